package study

import (
	"context"
	"slices"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/model"
)

const (
	// hardShare is the most of a generated pool that mined lineups replace.
	hardShare = 0.3
	// The draft network needs only to point the search the right way.
	draftRounds = 4
	draftFights = 4
	draftEpochs = 6
)

// Pool chooses and rates the reference lineups: the most played of history,
// filled up with generated ones if there are too few, or else generated ones
// hardened with mined ones.
func (s *Study) Pool(ctx context.Context) error {
	if s.done(poolFile) {
		return nil
	}
	rows := dataset.MostPlayed(s.Game, s.history.Lineups(), s.plan.poolSize)
	if s.Game.HistoryOnly {
		return s.putRows(poolFile, rows, 0)
	}
	fought := 0
	rows = append(rows, dataset.NewSampler(s.Game, nil, nil).Distinct(s.plan.poolSize-len(rows), s.seed("pool"))...)
	if s.history == nil {
		if err := s.harden(ctx, rows, &fought); err != nil {
			return err
		}
	}
	s.progress.Start("Rating the pool", len(rows)*s.plan.poolRounds)
	if err := s.labeller(nil, &fought).Rate(ctx, rows, s.plan.poolRounds, s.seed("rate")); err != nil {
		return err
	}
	return s.putRows(poolFile, rows, fought)
}

// harden replaces some of a generated pool with mined lineups. Without them,
// every good lineup beats nearly the whole pool, and they cannot be ranked.
func (s *Study) harden(ctx context.Context, pool []dataset.Row, fought *int) error {
	draft, err := s.draftModel(ctx, pool, fought)
	if err != nil {
		return err
	}
	search := func(purpose, title string, levels []game.Level, top int) ([]ga.Search, error) {
		options := s.search(ga.Options{Population: 16, Generations: 20, Restarts: 1, Top: top}, purpose)
		return s.sweep(ctx, draft, levels, dataset.Lineups(pool), options, title)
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
	mined := s.distinctFinds(slices.Concat(atLevels, unlimited), dataset.Lineups(pool))
	r := rng.New(s.seed("replace"))
	rng.Shuffle(&r, mined)
	rng.Shuffle(&r, pool)
	copy(pool[:int(hardShare*float64(len(pool)))], dataset.Rows(dataset.Mined, mined...))
	return nil
}

func (s *Study) draftModel(ctx context.Context, pool []dataset.Row, fought *int) (*model.Model, error) {
	s.progress.Start("Drafting a pool", len(pool)*draftRounds+s.plan.draftLineups*draftFights)
	labeller := s.labeller(nil, fought)
	if err := labeller.Rate(ctx, pool, draftRounds, s.seed("draft rate")); err != nil {
		return nil, err
	}
	rows := s.sample(dataset.NewSampler(s.Game, nil, nil), s.plan.draftLineups, s.seed("draft lineups"), nil)
	if err := labeller.Label(ctx, rows, draftFights, s.seed("draft fights")); err != nil {
		return nil, err
	}
	examples := model.NewExamples(s.Game)
	addExamples(examples, rows)
	return model.Train(ctx, examples, model.TrainOptions{Seed: s.seed("draft"), Epochs: draftEpochs, Workers: s.workers})
}
