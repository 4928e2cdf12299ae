package study

import (
	"context"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/internal/parallel"
	"github.com/lineuplab/muster/model"
)

// Train trains the first network on the training set, and then fits the
// history model to the placements, if there are any.
func (s *Study) Train(ctx context.Context) error {
	if err := s.checkTeachable(); err != nil {
		return err
	}
	if err := s.trainNetwork(ctx); err != nil {
		return err
	}
	return s.learn(ctx)
}

func (s *Study) trainNetwork(ctx context.Context) error {
	if s.Game.HistoryOnly || s.done(firstModelFile) {
		return nil
	}
	if err := s.readExamples(ctx); err != nil {
		return err
	}
	m, err := model.Train(ctx, s.examples, model.TrainOptions{
		Seed: s.seed("train"), Epochs: s.plan.epochs, Workers: s.workers, Progress: s.track("Training the network"),
	})
	if err != nil {
		return err
	}
	return s.putModel(firstModelFile, m, nil)
}

// readExamples fills s.examples, unless an earlier stage has. It decodes a few
// parts at a time, so that only the compact examples are ever all in memory.
func (s *Study) readExamples(ctx context.Context) error {
	if s.examples != nil {
		return nil
	}
	examples, together := model.NewExamples(s.Game), min(parallel.Workers(s.workers), 8)
	for first := 0; first < s.parts(); first += together {
		parts := make([][]dataset.Row, min(together, s.parts()-first))
		err := parallel.For(ctx, s.workers, len(parts), func(_, i int) (err error) {
			parts[i], err = s.rows(partFile(first + i))
			return err
		})
		if err != nil {
			return err
		}
		for _, rows := range parts {
			addExamples(examples, rows)
		}
	}
	s.examples = examples
	return nil
}

func addExamples(examples *model.Examples, rows []dataset.Row) {
	for _, row := range rows {
		examples.Add(row.Lineup, model.Label(row.Label))
	}
}
