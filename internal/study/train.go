package study

import (
	"cmp"
	"context"
	"slices"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/model"
)

// Train trains the first network on the training set, and fits the history model to the
// placements, if there are any.
var Train = &Stage{
	Name:    "train",
	Purpose: "Train the network on the fights, and a second model on real placements",
	withFights: work{
		needs:  files(poolFile).and(trainingFiles).and(levelTestFiles),
		makes:  files(firstModelFile).and(placementFiles),
		run:    func(s *Study, ctx context.Context) error { return s.train(ctx, nil, s.preset.epochs) },
		again:  (*Study).trainFurther,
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

// trainFurther goes on from the earlier study's final network.
func (s *Study) trainFurther(ctx context.Context, e *earlier) error {
	from, err := e.FinalModel()
	if err != nil {
		return err
	}
	return s.train(ctx, from, teachingEpochs)
}

func (s *Study) train(ctx context.Context, from *model.Model, epochs int) error {
	if !s.has(firstModelFile) {
		fights, errFights := s.trainingFights(ctx)
		boards, errBoards := s.boards()
		if err := cmp.Or(errFights, errBoards); err != nil {
			return err
		}
		m, err := model.TrainMatchups(ctx, fights, boards, model.TrainOptions{
			Seed: s.Seed("train"), Epochs: epochsFor(fights.Len(), epochs), From: from,
			Workers: s.Workers, Progress: s.track("Training the network"),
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

// trainingFights reads the training set, unless an earlier stage has.
func (s *Study) trainingFights(ctx context.Context) (*model.Fights, error) {
	if s.fights == nil {
		fights := model.NewFights(s.Game)
		if err := s.readFights(ctx, fights, trainingFiles(s)); err != nil {
			return nil, err
		}
		s.fights = fights
	}
	return s.fights, nil
}

// boards returns the pool and the boards of each player level.
func (s *Study) boards() (boards model.Boards, err error) {
	if boards.Pool, err = s.Pool(); err != nil || levelTestFiles(s) == nil {
		return boards, err
	}
	rows, err := s.rows(levelPoolFile)
	boards.Levels = slices.Collect(slices.Chunk(dataset.Lineups(rows), s.preset.levels.pool))
	return boards, err
}

// epochsFor gives a small training set the passes that it needs to make enough steps.
func epochsFor(fights, usual int) int {
	const leastSeen = 40_000 // In each of the usual epochs.
	return usual * min(max(1, leastSeen/max(fights, 1)), 8)
}
