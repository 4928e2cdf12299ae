package study

import (
	"cmp"
	"context"
	"errors"
	"math"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/study/store"
	"github.com/lineuplab/muster/model"
)

// labelsModelFile is no part of a run: only TrainOn makes it.
const labelsModelFile = "labels-model.muster"

const (
	minOwnLineups = 20
	// One lineup in ownTestEvery, up to ownTestMost, is kept to test on.
	ownTestEvery = 10
	ownTestMost  = 1000
	// ownFights is what a label is taken to rest on, if its file does not say.
	ownFights = 100
	// A small set needs more passes, to get about ownSamples samples of training.
	ownSamples    = 400_000
	ownMostEpochs = 200
)

// Taught says what came of a user's own labels.
type Taught struct {
	Labels int
	// Accuracy is on lineups that were kept out of training.
	Accuracy model.Accuracy
}

// TrainOn trains the labels model on a file of a user's own labels, starting
// from the simulated network if there is one. It leaves the other models alone.
func (s *Study) TrainOn(ctx context.Context, path string) (Taught, error) {
	rows, notes, err := dataset.ReadLabels(s.Game, path)
	if err != nil {
		return Taught{}, err
	}
	for _, note := range notes {
		s.Progress.Notice(note)
	}
	examples, test := s.splitOwn(rows)
	if len(test) < minOwnLineups/ownTestEvery {
		return Taught{}, fault.Inputf("%s has too few different lineups to learn from: "+
			"it takes at least %d, and thousands to learn well", path, minOwnLineups)
	}
	from, err := s.simulatedModel()
	if err != nil && !errors.Is(err, store.ErrMissing) {
		return Taught{}, err
	}
	m, err := model.Train(ctx, examples, model.TrainOptions{
		Seed: s.Seed("own"), Epochs: min(max(s.preset.epochs, ownSamples/examples.Len()), ownMostEpochs), From: from,
		Workers: s.Workers, Progress: s.track("Training on your labels"),
	})
	if err != nil {
		return Taught{}, err
	}
	return Taught{len(rows), findings.Score(s.Game, trials(m, test)).All}, s.putModel(labelsModelFile, m, nil)
}

// splitOwn keeps some lineups to test on, and makes examples of the others.
func (s *Study) splitOwn(rows []dataset.Row) (examples *model.Examples, test []dataset.Row) {
	seen := new(game.Set)
	for _, row := range rows {
		if seen.Add(row.Lineup) {
			test = append(test, row)
		}
	}
	r := rng.New(s.Seed("own test"))
	rng.Shuffle(&r, test)
	test = test[:min(len(test)/ownTestEvery, ownTestMost)]

	examples = model.NewExamples(s.Game)
	heldOut := game.NewSet(dataset.Lineups(test)...)
	for _, row := range rows {
		row.Fights = cmp.Or(row.Fights, ownFights)
		if math.IsNaN(row.Margin) {
			row.Margin = 2*row.Strength - 1
		}
		if !heldOut.Has(row.Lineup) {
			examples.Add(row.Lineup, model.Label(row.Label))
		}
	}
	return examples, test
}
