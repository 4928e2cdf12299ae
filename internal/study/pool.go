package study

import (
	"cmp"
	"context"
	"slices"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/mining"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/model"
)

// Pool chooses and rates the reference lineups: the most played of history, filled up
// with generated ones if there are too few, or else generated ones hardened with mined ones.
var Pool = &Stage{
	Name:    "pool",
	Purpose: "Start a study: choose and rate the reference lineups",
	withFights: work{
		makes:  files(poolFile).and(changesFiles),
		run:    (*Study).ratePool,
		again:  (*Study).keepPool,
		gather: (*Study).gatherStart,
	},
	withoutFights: work{makes: files(poolFile), run: (*Study).listPool},
	fit: func(b *budget) { // The pool shrinks, since every test lineup and finalist must meet it whole.
		b.poolSize = b.afford(0.1, 100, 12, b.poolSize)
		b.poolRounds = b.afford(0.02, b.poolSize, 2, b.poolRounds)
		b.draftLineups = b.afford(0.03, labelFights, 20, b.draftLineups)
	},
	cost: func(p *preset, _ *game.Game) int {
		return p.poolSize*(draftRounds+p.poolRounds) + p.draftLineups*labelFights
	},
}

const poolFile = "pool.parquet"

const (
	// hardShare is the most of a generated pool that mined lineups replace.
	hardShare = 0.3
	// The draft network needs only to point the search the right way.
	draftRounds = 4
	draftEpochs = 6
)

// Pool returns the reference lineups.
func (s *Study) Pool() ([]game.Lineup, error) {
	rows, err := s.rows(poolFile)
	return dataset.Lineups(rows), err
}

func (s *Study) mostPlayed() []dataset.Row {
	return dataset.MostPlayed(s.Game, s.playedBoards(), s.preset.poolSize)
}

func (s *Study) listPool(context.Context) error { return s.putRows(poolFile, s.mostPlayed(), 0) }

func (s *Study) ratePool(ctx context.Context) error {
	rows, fights := s.mostPlayed(), new(judge.Budget)
	rows = append(rows, dataset.NewSampler(s.Game, nil, nil).Distinct(s.preset.poolSize-len(rows), s.Seed("pool"))...)
	if s.History == nil {
		if err := s.harden(ctx, rows, fights); err != nil {
			return err
		}
	}
	s.Progress.Start("Rating the pool", len(rows)*s.preset.poolRounds)
	if err := s.Labeller(nil, fights).Rate(ctx, rows, s.preset.poolRounds, s.Seed("rate")); err != nil {
		return err
	}
	return s.putRows(poolFile, rows, fights.Spent())
}

// keepPool rates the earlier study's pool again.
func (s *Study) keepPool(ctx context.Context, e *earlier) error {
	rows, err := e.carriedRows(poolFile)
	if err != nil {
		return err
	}
	fights := new(judge.Budget)
	s.Progress.Start("Rating the pool", len(rows)*s.preset.poolRounds)
	if err := s.Labeller(nil, fights).Rerate(ctx, rows, s.preset.poolRounds, s.Seed("rate")); err != nil {
		return err
	}
	return cmp.Or(s.putChanges(e.patch.Changes), s.putRows(poolFile, rows, fights.Spent()))
}

// harden replaces some of a generated pool with mined lineups. Without them,
// every good lineup beats nearly the whole pool, and they cannot be ranked.
func (s *Study) harden(ctx context.Context, pool []dataset.Row, fights *judge.Budget) error {
	draft, err := s.draftModel(ctx, pool, fights)
	if err != nil {
		return err
	}
	miner := s.Miner(mining.Models{Fights: draft}, dataset.Lineups(pool))
	search := func(purpose, title string, levels []game.Level, top int) ([]ga.Search, error) {
		size := ga.Options{Population: 16, Generations: 20, Restarts: 1, Top: top}
		return miner.Sweep(ctx, levels, miner.Options(size, purpose), s.track(title))
	}
	atLevels, err := search("harden", "Hardening the pool", s.Game.Mining.Levels, 1)
	if err != nil {
		return err
	}
	// Teams with no gold limit give the best of every level something to lose to.
	unlimited, err := search("harden top", "Hardening the top of the pool", []game.Level{{Size: s.Game.TeamSize}}, 5)
	if err != nil {
		return err
	}
	mined := newFinds(game.NewSet(miner.Pool...), slices.Concat(atLevels, unlimited))
	r := rng.New(s.Seed("replace"))
	rng.Shuffle(&r, mined)
	rng.Shuffle(&r, pool)
	copy(pool[:int(hardShare*float64(len(pool)))], dataset.Rows(dataset.Mined, mined...))
	return nil
}

func (s *Study) draftModel(ctx context.Context, pool []dataset.Row, fights *judge.Budget) (*model.Model, error) {
	s.Progress.Start("Drafting a pool", len(pool)*draftRounds+s.preset.draftLineups*labelFights)
	labeller := s.Labeller(nil, fights)
	if err := labeller.Rate(ctx, pool, draftRounds, s.Seed("draft rate")); err != nil {
		return nil, err
	}
	rows := sample(dataset.NewSampler(s.Game, nil, nil), s.preset.draftLineups, s.Seed("draft lineups"), new(game.Set))
	results, err := labeller.Practise(ctx, rows, labelFights, s.Seed("draft fights"))
	if err != nil {
		return nil, err
	}
	lessons := model.NewFights(s.Game)
	lessons.Add(results)
	return model.TrainMatchups(ctx, lessons, model.Boards{Pool: labeller.Pool}, model.TrainOptions{
		Seed: s.Seed("draft"), Epochs: draftEpochs, Workers: s.Workers,
	})
}
