package study

import (
	"cmp"
	"context"
	"errors"
	"math"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/study/store"
	"github.com/lineuplab/muster/model"
)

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

// StartOrResume resumes the study in the request's folder, or starts one if there is none.
func StartOrResume(ctx context.Context, req Request) (*Study, error) {
	if folder, err := store.Open(req.Dir); err != nil {
		return nil, err
	} else if folder.Exists() {
		return reopen(ctx, req)
	}
	return start(ctx, req, func(*Study) error { return nil })
}

// TrainOn trains the labels model on a file of a user's own labels, starting
// from the simulated network if there is one. It leaves the other models alone.
func (s *Study) TrainOn(ctx context.Context, path string) (Taught, error) {
	rows, notes, err := dataset.ReadLabels(s.Game, path)
	if err != nil {
		return Taught{}, err
	}
	for _, note := range notes {
		s.progress.Notice(note)
	}
	examples, test := s.splitOwn(rows)
	if len(test) < minOwnLineups/ownTestEvery {
		return Taught{}, fault.Inputf("%s has too few different lineups to learn from: it takes at least %d, and thousands to learn well", path, minOwnLineups)
	}
	from, err := s.simulatedModel()
	if err != nil && !errors.Is(err, store.ErrMissing) {
		return Taught{}, err
	}
	m, err := model.Train(ctx, examples, model.TrainOptions{
		Seed: s.seed("own"), Epochs: min(max(s.plan.epochs, ownSamples/examples.Len()), ownMostEpochs), From: from,
		Workers: s.workers, Progress: s.track("Training on your labels"),
	})
	if err != nil {
		return Taught{}, err
	}
	predicted, given := make([]float64, len(test)), make([]float64, len(test))
	for i, row := range test {
		predicted[i], given[i] = m.Strength(row.Lineup), row.Strength
	}
	return Taught{len(rows), model.Score(predicted, given)}, s.putModel(labelsModelFile, m, nil)
}

// splitOwn keeps some lineups to test on, and makes examples of the others.
func (s *Study) splitOwn(rows []dataset.Row) (examples *model.Examples, test []dataset.Row) {
	seen := s.newLineupSet(nil)
	for _, row := range rows {
		if !seen.has(row.Lineup) {
			seen.add(row.Lineup)
			test = append(test, row)
		}
	}
	r := rng.New(s.seed("own test"))
	rng.Shuffle(&r, test)
	test = test[:min(len(test)/ownTestEvery, ownTestMost)]

	examples = model.NewExamples(s.Game)
	heldOut := s.newLineupSet(dataset.Lineups(test))
	for _, row := range rows {
		if row.Fights = cmp.Or(row.Fights, ownFights); math.IsNaN(row.Margin) {
			row.Margin = 2*row.Strength - 1
		}
		if !heldOut.has(row.Lineup) {
			examples.Add(row.Lineup, model.Label(row.Label))
		}
	}
	return examples, test
}
