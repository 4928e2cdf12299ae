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
	// These are for each level. Each reference is rated on twice so many rounds.
	pool, rounds, test int
	training           labelling
	epochs             int
}

func (p stagePlan) cost(levels int) int {
	return levels * ((p.rounds+p.test)*p.pool + p.training.lineups*p.training.fights)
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
		labeller := s.labeller(nil, &fought)
		if err := labeller.Rate(ctx, references, plan.rounds, s.seed("stage rate", uint64(level))); err != nil {
			return err
		}
		copy(pools[job*plan.pool:], references)

		copy(test, stage.Pool(plan.test, s.seed("stage test", uint64(level))))
		if err := labeller.Label(ctx, test, plan.pool, s.seed("stage test fights")); err != nil {
			return err
		}
		// Small boards are few. What their repeats would have cost buys more fights for each.
		rows := s.sampleStage(stage, plan.training.lineups, s.seed("stage lineups", uint64(level)))
		if err := labeller.Label(ctx, rows, plan.training.lineups*plan.training.fights/len(rows), s.seed("stage fights", uint64(level))); err != nil {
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

// sampleStage draws so many boards, and drops the repeats.
func (s *Study) sampleStage(stage *dataset.Stage, count int, seed uint64) (rows []dataset.Row) {
	seen := s.newLineupSet(nil)
	for i := range uint64(count) {
		if entry := stage.Sample(rng.At(seed, i)); !seen.has(entry.Lineup) {
			seen.add(entry.Lineup)
			rows = append(rows, dataset.Row{Entry: entry})
		}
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
	m, err := s.model(modelFile)
	if err != nil || !m.HasStages() {
		return model.Accuracy{}, err
	}
	test, err := s.rows(stageTestFile)
	predicted, simulated := make([]float64, len(test)), make([]float64, len(test))
	for i, row := range test {
		predicted[i], simulated[i] = m.StageStrength(row.Lineup, len(row.Lineup.Units)), row.Strength
	}
	return model.Score(predicted, simulated), err
}
