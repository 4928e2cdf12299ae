package study

import (
	"context"
	"fmt"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/internal/parallel"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/model"
)

// stagePlan says how a study learns strength against boards of each level.
type stagePlan struct {
	// pool and test are sizes for each level, and training is for the last one.
	// Smaller boards are simpler, and get fewer.
	pool, test int
	training   labelling
	epochs     int
}

// lineups returns the size of a level's training set.
func (p stagePlan) lineups(level, levels int) int {
	return p.training.lineups * (levels + 2*level) / (3 * levels)
}

func (p stagePlan) cost(levels int) (fights int) {
	for level := 1; level <= levels; level++ {
		fights += p.test*p.pool + p.lineups(level, levels)*p.training.fights
	}
	return fights
}

// staged reports whether the study learns boards of each level.
func (s *Study) staged() bool { return !s.Game.HistoryOnly && s.plan.stages != stagePlan{} }

func stageFile(level int) string { return fmt.Sprintf("stages/level-%02d.parquet", level) }

func (s *Study) stageFiles() []string {
	names := []string{stagePoolFile, stageTestFile}
	for level := 1; level <= s.Game.TeamSize; level++ {
		names = append(names, stageFile(level))
	}
	return names
}

// labelStages makes a pool for each player level, and labels a test set and a
// training set against it.
func (s *Study) labelStages(ctx context.Context, pool []dataset.Row) error {
	if !s.staged() || s.done(s.stageFiles()...) {
		return nil
	}
	plan, levels, sampler := s.plan.stages, s.Game.TeamSize, s.sampler(nil)
	s.progress.Start("Labelling boards of each level", plan.cost(levels))

	pools, tests := make([]dataset.Row, levels*plan.pool), make([]dataset.Row, levels*plan.test)
	err := parallel.For(ctx, min(2, parallel.Workers(s.workers)), levels, func(_, job int) error {
		level, fought := job+1, 0
		stage, test := sampler.Stage(level, pool), tests[job*plan.test:][:plan.test]
		references := stage.Pool(plan.pool, s.seed("stage pool", uint64(level)))
		copy(pools[job*plan.pool:], references)
		labeller := s.labeller(dataset.Lineups(references), &fought)

		copy(test, stage.Pool(plan.test, s.seed("stage test", uint64(level))))
		if err := labeller.Label(ctx, test, plan.pool, s.seed("stage test fights")); err != nil {
			return err
		}
		rows := s.sampleStage(stage, plan.lineups(level, levels), s.seed("stage lineups", uint64(level)))
		if err := labeller.Label(ctx, rows, plan.training.fights, s.seed("stage fights", uint64(level))); err != nil {
			return err
		}
		return s.putRows(stageFile(level), rows, fought)
	})
	if err != nil {
		return err
	}
	if err := s.putRows(stagePoolFile, pools, 0); err != nil {
		return err
	}
	return s.putRows(stageTestFile, tests, 0)
}

func (s *Study) sampleStage(stage *dataset.Stage, count int, seed uint64) []dataset.Row {
	rows := make([]dataset.Row, count)
	for i := range rows {
		rows[i].Entry = stage.Sample(rng.At(seed, uint64(i)))
	}
	return rows
}

// withStages teaches a model the labels of every level.
func (s *Study) withStages(ctx context.Context, m *model.Model) (*model.Model, error) {
	if !s.staged() {
		return m, nil
	}
	examples := model.NewStageExamples(s.Game)
	for level := 1; level <= s.Game.TeamSize; level++ {
		rows, err := s.rows(stageFile(level))
		if err != nil {
			return nil, err
		}
		for _, row := range rows {
			examples.Add(row.Lineup, level, model.Label(row.Label))
		}
	}
	return model.TrainStages(ctx, examples, model.TrainOptions{
		Seed: s.seed("stages"), From: m, Epochs: s.plan.stages.epochs, Workers: s.workers, Progress: s.track("Training on boards of each level"),
	})
}

// stageAccuracy holds the final model against the test boards of every level.
func (s *Study) stageAccuracy() (model.Accuracy, error) {
	if !s.staged() {
		return model.Accuracy{}, nil
	}
	m, err := s.model(modelFile)
	if err != nil {
		return model.Accuracy{}, err
	}
	test, err := s.rows(stageTestFile)
	predicted, simulated := make([]float64, len(test)), make([]float64, len(test))
	for i, row := range test {
		predicted[i], simulated[i] = m.StageStrength(row.Lineup, len(row.Lineup.Units)), row.Strength
	}
	return model.Score(predicted, simulated), err
}
