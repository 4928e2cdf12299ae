package study

import (
	"context"
	"fmt"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/parallel"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/model"
)

// The labels and the training of strength against boards of each player level. The
// names of its files and seeds say "stage" for a level, and stored studies hold them.

// levelPlan says how a study learns strength against boards of each level.
type levelPlan struct {
	// These are for each level. Each reference is rated on two fights a round.
	pool, rounds, test int
	training           labelling
	epochs             int
}

func (p levelPlan) cost(levels int) int {
	return levels * ((p.rounds+p.test)*p.pool + p.training.lineups*p.training.fights)
}

// fitLevels leaves them out if each would get only a handful of boards.
func fitLevels(b *budget) {
	const leastLineups = 85
	p, levels := &b.levels, b.game.TeamSize
	p.pool, p.training.fights = min(p.pool, b.poolSize/4), 4
	p.rounds = b.afford(0.01, levels*p.pool, 1, p.rounds)
	p.test = b.afford(0.005, levels*p.pool, 1, p.test)
	p.training.lineups = b.afford(0.05, levels*p.training.fights, 0, p.training.lineups)
	if p.training.lineups < leastLineups {
		*p = levelPlan{}
	}
}

const (
	levelPoolFile = "stage-pool.parquet"
	levelTestFile = "stage-test.parquet"
)

func levelFile(level int) string { return fmt.Sprintf("stages/level-%02d.parquet", level) }

// levelFiles names none if the plan leaves the levels out.
func levelFiles(s *Study) []string {
	if s.plan.levels == (levelPlan{}) {
		return nil
	}
	names := []string{levelPoolFile, levelTestFile}
	for level := 1; level <= s.Game.TeamSize; level++ {
		names = append(names, levelFile(level))
	}
	return names
}

// labelLevels makes a pool for each level, and labels a test set and a training set against it.
func (s *Study) labelLevels(ctx context.Context, pool []dataset.Row) error {
	if s.has(levelFiles(s)...) {
		return nil
	}
	plan, levels, sampler := s.plan.levels, s.Game.TeamSize, s.sampler(nil)
	s.Progress.Start("Labelling boards of each level", plan.cost(levels))

	pools, tests := make([]dataset.Row, levels*plan.pool), make([]dataset.Row, levels*plan.test)
	err := parallel.For(ctx, min(2, parallel.Workers(s.Workers)), levels, func(_, job int) error {
		level, fights := job+1, new(judge.Budget)
		seed := func(purpose string) uint64 { return s.Seed(purpose, uint64(level)) }
		boards, test := sampler.AtLevel(level, pool), tests[job*plan.test:][:plan.test]
		references := boards.Pool(plan.pool, seed("stage pool"))
		labeller := s.Labeller(nil, fights)
		if err := labeller.Rate(ctx, references, plan.rounds, seed("stage rate")); err != nil {
			return err
		}
		copy(pools[job*plan.pool:], references)

		copy(test, boards.Pool(plan.test, seed("stage test")))
		if err := labeller.Label(ctx, test, plan.pool, s.Seed("stage test fights")); err != nil {
			return err
		}
		// Small boards are few. What their repeats would have cost buys more fights for each.
		rows := s.sampleLevel(boards, plan.training.lineups, seed("stage lineups"))
		each := plan.training.lineups * plan.training.fights / len(rows)
		if err := labeller.Label(ctx, rows, each, seed("stage fights")); err != nil {
			return err
		}
		return s.putRows(levelFile(level), rows, fights.Spent())
	})
	if err != nil {
		return err
	}
	if err := s.putRows(levelPoolFile, pools, 0); err != nil {
		return err
	}
	return s.putRows(levelTestFile, tests, 0)
}

// sampleLevel draws count boards, and drops the repeats.
func (s *Study) sampleLevel(boards *dataset.LevelSampler, count int, seed uint64) (rows []dataset.Row) {
	seen := newLineupSet(s.Game, nil)
	for i := range uint64(count) {
		if entry := boards.Sample(rng.At(seed, i)); seen.add(entry.Lineup) {
			rows = append(rows, dataset.Row{Entry: entry})
		}
	}
	return rows
}

// withLevels teaches a model the labels of every level.
func (s *Study) withLevels(ctx context.Context, m *model.Model) (*model.Model, error) {
	if levelFiles(s) == nil {
		return m, nil
	}
	examples := model.NewLevelExamples(s.Game)
	for level := 1; level <= s.Game.TeamSize; level++ {
		rows, err := s.rows(levelFile(level))
		if err != nil {
			return nil, err
		}
		for _, row := range rows {
			examples.Add(row.Lineup, level, model.Label(row.Label))
		}
	}
	return model.TrainLevels(ctx, examples, model.TrainOptions{
		Seed: s.Seed("stages"), From: m, Epochs: s.plan.levels.epochs,
		Workers: s.Workers, Progress: s.track("Training on boards of each level"),
	})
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
