package study

import (
	"context"
	"errors"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/mining"
	"github.com/lineuplab/muster/model"
)

// Sweep mines every level and trait twice. The first sweep scouts where the network is
// most hopeful, and so most wrong; the network is retrained on fights from there, and from
// the field of each level as that is solved; and the finds of the second sweep are fought on fresh
// seeds. A game that cannot be simulated is mined once, with the history model.
var Sweep = &Stage{
	Name:    "sweep",
	Purpose: "Mine every trait and level, retrain, and re-fight the finds",
	withFights: work{
		needs: files(poolFile, firstModelFile, testFile).and(trainingFiles).and(levelTestFiles),
		makes: files(scoutedFile, scoutedFightsFile, fieldsFile, fieldFightsFile,
			minedFile, minedLedger, rivalsFile, generationsFile, ModelFile),
		run:    (*Study).sweepTwice,
		again:  (*Study).sweepAgain,
		gather: (*Study).gatherFought,
	},
	withoutFights: work{
		needs:  files(poolFile, historyModelFile),
		makes:  files(minedFile, rivalsFile, generationsFile, ModelFile),
		run:    (*Study).sweepOnce,
		gather: (*Study).gatherPredicted,
	},
	fit: func(b *budget) {
		levels, searches := len(b.game.Mining.Levels), searchesOf(b.game)
		b.findFights = b.afford(0.005, searches, 1, b.findFights)
		b.scout.Top = b.afford(0.005, searches*b.findFights, 1, b.scout.Top)
		b.neighbours = b.afford(0.04, searches*b.scout.Top*b.findFights, 1, 1+b.neighbours) - 1
		b.fields.Fights = b.afford(0.08, levels*b.fields.Rounds, 0, b.fields.Fights)
		b.sweep.Top = b.afford(0.03, searches*b.sweptFights, 1, b.sweep.Top)
		b.sweptFights = b.afford(0.03, searches*b.sweep.Top, 1, min(b.sweptFights, b.poolSize))
		b.finalists = b.afford(0.03, levels*b.poolSize, 1, b.finalists)
		b.rivals = b.afford(0.01, levels*b.poolSize, 0, b.rivals)
	},
	cost: func(p *preset, g *game.Game) int {
		eachSearch := p.scout.Top*(1+p.neighbours)*p.findFights + p.sweep.Top*p.sweptFights
		eachLevel := p.fields.Rounds*p.fields.Fights + (p.finalists+1+p.rivals)*p.poolSize
		return searchesOf(g)*eachSearch + len(g.Mining.Levels)*eachLevel
	},
}

const (
	minedFile       = "mined.parquet"
	rivalsFile      = "rivals.parquet"
	generationsFile = "generations.parquet"
	// ModelFile holds the network that the study ends with.
	ModelFile = "model.muster"
)

// searchesOf returns how many searches a sweep of the game has.
func searchesOf(g *game.Game) int { return len(g.Mining.Levels) * (1 + len(g.Traits)) }

// FinalModel returns the network that the study ends with.
func (s *Study) FinalModel() (*model.Model, error) { return s.model(ModelFile) }

func (s *Study) sweepTwice(ctx context.Context) error {
	scouted, err := s.scout(ctx)
	if err != nil {
		return err
	}
	return s.sweep(ctx, fieldwork{starts: scouted, plan: s.preset.fields, seed: s.Seed("fields")}, nil)
}

// sweepAgain needs no scout, since the earlier study knows where the strong lineups are.
func (s *Study) sweepAgain(ctx context.Context, e *earlier) error {
	scene, err := e.Scene(ctx)
	if err != nil {
		return err
	}
	work, err := s.keepFieldwork(ctx, e, scene)
	if err != nil {
		return err
	}
	return s.sweep(ctx, work, e.patch.CarriedFinds(scene.Finds))
}

// sweep solves the fields, and mines each level. Known are the finds of an earlier study, if there is one.
func (s *Study) sweep(ctx context.Context, work fieldwork, known []analysis.Find) error {
	pool, err := s.rows(poolFile)
	if err != nil {
		return err
	}
	m, err := s.retrain(ctx, dataset.Lineups(pool), work)
	if err != nil {
		return err
	}
	finds, err := s.mineLevels(ctx, s.Miner(mining.Models{Fights: m}, dataset.Lineups(pool)), known)
	if err != nil {
		return err
	}
	if err := s.confirm(ctx, finds, dataset.Lineups(pool)); err != nil {
		return err
	}
	if err := s.refightRivals(ctx, finds, pool); err != nil {
		return err
	}
	return s.putModel(ModelFile, m, s.carried(finds))
}

func (s *Study) sweepOnce(ctx context.Context) error {
	pool, err := s.Pool()
	if err != nil {
		return err
	}
	m, err := s.model(historyModelFile)
	if err != nil {
		return err
	}
	finds, err := s.mineLevels(ctx, s.Miner(mining.Models{History: m}, pool), nil)
	if err != nil {
		return err
	}
	if err := errors.Join(s.putFinds(minedFile, finds, 0), s.putRows(rivalsFile, nil, 0)); err != nil {
		return err
	}
	return s.putModel(ModelFile, m, s.carried(finds))
}

// carried returns the finds that go with the model: the finalists, and then the
// best of each search, which give a player of any trait something to aim for.
func (s *Study) carried(finds []analysis.Find) (carried []model.Find) {
	var chosen []analysis.Find
	for _, level := range s.Game.Mining.Levels {
		chosen = append(chosen, analysis.Finalists(finds, level)...)
	}
	for i, find := range finds {
		opensSearch := i == 0 || find.Level != finds[i-1].Level || !slices.Equal(find.Forced, finds[i-1].Forced)
		if find.Origin == analysis.Swept && opensSearch {
			chosen = append(chosen, find)
		}
	}
	seen := new(game.Set)
	for _, f := range chosen {
		if seen.Add(f.Lineup) {
			carried = append(carried, model.Find{Lineup: f.Lineup, Strength: f.Strength(), Fights: f.Simulated.Fights})
		}
	}
	return carried
}
