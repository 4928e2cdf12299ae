package study

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/parallel"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/model"
)

// The fights and the test of strength against boards of each player level. The
// names of its files and seeds say "stage" for a level, and stored studies hold them.

// levelPlan says how a study learns strength against boards of each level.
type levelPlan struct {
	// These are for each level. Each reference is rated on two fights a round.
	pool, rounds, test, training int
}

// levelFights is how many each training board of a level starts.
const levelFights = 3

func (p levelPlan) cost(levels int) int {
	return levels * ((p.rounds+p.test)*p.pool + p.training*levelFights)
}

// fitLevels leaves them out if each would get only a handful of boards.
func fitLevels(b *budget) {
	const leastLineups = 85
	p, levels := &b.levels, b.game.TeamSize
	p.pool = min(p.pool, b.poolSize/4)
	p.rounds = b.afford(0.01, levels*p.pool, 1, p.rounds)
	p.test = b.afford(0.005, levels*p.pool, 1, p.test)
	p.training = b.afford(0.04, levels*levelFights, 0, p.training)
	if p.training < leastLineups {
		*p = levelPlan{}
	}
}

const (
	levelPoolFile = "stage-pool.parquet"
	levelTestFile = "stage-test.parquet"
)

// levelTestFiles, levelLedgers and levelFightFiles name none if the plan leaves the levels out.
func levelTestFiles(s *Study) []string {
	if s.preset.levels == (levelPlan{}) {
		return nil
	}
	return []string{levelPoolFile, levelTestFile}
}

func levelLedgers(s *Study) []string {
	if s.preset.levels == (levelPlan{}) {
		return nil
	}
	return []string{levelTestLedger}
}

func levelFightFiles(s *Study) (names []string) {
	for level := 1; level <= s.Game.TeamSize && s.preset.levels != (levelPlan{}); level++ {
		names = append(names, fmt.Sprintf("fights/level-%02d.parquet", level))
	}
	return names
}

// labelLevels makes a pool for each level and labels a test set against it. Other boards
// of the level fight one another, but for those that are held out.
func (s *Study) labelLevels(ctx context.Context, pool []dataset.Row, heldOut *game.Set) error {
	names := levelFightFiles(s)
	if s.has(slices.Concat(names, levelTestFiles(s), levelLedgers(s))...) {
		return nil
	}
	plan, levels, sampler := s.preset.levels, s.Game.TeamSize, s.sampler(nil)
	s.Progress.Start("Fighting boards of each level", plan.cost(levels))

	pools, tests := make([]dataset.Row, levels*plan.pool), make([]dataset.Row, levels*plan.test)
	rated := new(judge.Budget)
	err := parallel.For(ctx, min(2, parallel.Workers(s.Workers)), levels, func(_, job int) error {
		level := job + 1
		seed := func(purpose string) uint64 { return s.Seed(purpose, uint64(level)) }
		boards := sampler.AtLevel(level, pool)
		references := boards.Pool(plan.pool, seed("stage pool"))
		if err := s.Labeller(nil, rated).Rate(ctx, references, plan.rounds, seed("stage rate")); err != nil {
			return err
		}
		copy(pools[job*plan.pool:], references)
		copy(tests[job*plan.test:], boards.Pool(plan.test, seed("stage test")))

		var lineups []game.Lineup
		for i := range uint64(plan.training) {
			if l := boards.Sample(rng.At(seed("stage lineups"), i)).Lineup; !heldOut.Has(l) {
				lineups = append(lineups, l)
			}
		}
		results, err := s.Labeller(nil, new(judge.Budget)).Spar(ctx, lineups, levelFights, seed("stage fights"))
		if err != nil {
			return err
		}
		return s.putResults(names[job], results, len(results.Fights))
	})
	if err != nil {
		return err
	}
	return s.testLevels(ctx, pools, tests, rated)
}

// testLevels labels each level's test boards against its rated pool, and writes both.
func (s *Study) testLevels(ctx context.Context, pools, tests []dataset.Row, fights *judge.Budget) error {
	keeper, err := s.keeping(levelTestLedger, fights)
	if err != nil {
		return err
	}
	plan := s.preset.levels
	for level := range s.Game.TeamSize {
		labeller := s.labellerOf(dataset.Lineups(pools[level*plan.pool:][:plan.pool]), keeper)
		err := labeller.Label(ctx, tests[level*plan.test:][:plan.test], plan.pool, s.Seed("stage test fights"))
		if err != nil {
			return err
		}
	}
	return cmp.Or(putTable(s, levelTestLedger, keeper.Ledger(), 0),
		s.putRows(levelPoolFile, pools, 0), s.putRows(levelTestFile, tests, fights.Spent()))
}

// levelAccuracy holds a model against the test boards of every level.
func (s *Study) levelAccuracy(m *model.Model) (model.Accuracy, error) {
	if !m.HasLevels() {
		return model.Accuracy{}, nil
	}
	test, err := s.rows(levelTestFile)
	predicted, simulated := make([]float64, len(test)), make([]float64, len(test))
	for i, row := range test {
		predicted[i], simulated[i] = m.LevelStrength(row.Lineup, m.Game().Size(row.Lineup)), row.Strength
	}
	return model.Score(predicted, simulated), err
}
