package study

import (
	"context"
	"slices"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/internal/parallel"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/model"
)

// Train trains the first network on the training set, and fits the history model to the
// placements, if there are any.
var Train = &Stage{
	Name:    "train",
	Purpose: "Train the network on the labels, and a second model on real placements",
	withFights: work{
		needs:  partFiles,
		makes:  files(firstModelFile).and(placementFiles),
		run:    (*Study).train,
		gather: (*Study).gatherAgreement,
	},
	withoutFights: work{
		makes:  files(placementsFile, historyModelFile),
		run:    (*Study).learnPlacements,
		gather: (*Study).gatherAgreement,
	},
}

const firstModelFile = "first-model.muster"

// FirstModel returns the network from before the sweep, or nil if nothing can be simulated.
func (s *Study) FirstModel() (*model.Model, error) { return s.model(firstModelFile) }

// FirstAccuracy returns the accuracy of that network, or nil if there is none.
func (s *Study) FirstAccuracy() (*model.Accuracy, error) {
	m, err := s.FirstModel()
	if m == nil {
		return nil, err
	}
	test, err := s.rows(testFile)
	return new(findings.Score(s.Game, trials(m, test)).All), err
}

// trials holds a network against lineups that it has not seen.
func trials(m *model.Model, test []dataset.Row) []findings.Trial {
	trials := make([]findings.Trial, len(test))
	for i, row := range test {
		trials[i] = findings.Trial{Lineup: row.Lineup, Predicted: m.Strength(row.Lineup), Simulated: row.Strength}
	}
	return trials
}

func (s *Study) train(ctx context.Context) error {
	if !s.has(firstModelFile) {
		if err := s.readExamples(ctx); err != nil {
			return err
		}
		m, err := model.Train(ctx, s.examples, model.TrainOptions{
			Seed: s.Seed("train"), Epochs: s.plan.epochs, Workers: s.Workers, Progress: s.track("Training the network"),
		})
		if err != nil {
			return err
		}
		if err := s.putModel(firstModelFile, m, nil); err != nil {
			return err
		}
	}
	return s.learnPlacements(ctx)
}

// readExamples fills s.examples, unless an earlier stage has. It decodes a few
// parts at a time, so that only the compact examples are ever all in memory.
func (s *Study) readExamples(ctx context.Context) error {
	if s.examples != nil {
		return nil
	}
	examples := model.NewExamples(s.Game)
	for names := range slices.Chunk(partFiles(s), min(parallel.Workers(s.Workers), 8)) {
		parts := make([][]dataset.Row, len(names))
		err := parallel.For(ctx, s.Workers, len(parts), func(_, i int) (err error) {
			parts[i], err = s.rows(names[i])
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
