package model

import (
	"bytes"
	"context"
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

func knownAccuracy(m *Model) Accuracy {
	random := rng.New(6)
	var predicted, known []float64
	for range 1000 {
		l := randomLineup(m.Game(), &random, 1+random.IntN(6))
		predicted, known = append(predicted, m.Strength(l)), append(known, knownStrength(m.Game(), l))
	}
	return Score(predicted, known)
}

func TestTrainLearnsAKnownFunctionFromNoisyLabels(t *testing.T) {
	examples := knownExamples(parseGame(t, smallGame), 20_000, 6)
	m := mustTrain(t, examples, TrainOptions{Epochs: 8, Workers: 1})
	// A single label is off by about 0.1.
	cold := knownAccuracy(m)
	if cold.Within006 < 0.98 || cold.MAE > 0.015 || cold.LabelSD < 0.2 {
		t.Errorf("got %+v", cold)
	}
	got := m.Training()
	if got.Examples != examples.Len() || got.Epochs != 8 || !within(got.ValidationLoss, 0.1, math.Ln2) {
		t.Errorf("got %+v", got)
	}

	t.Run("and a warm start adds to it", func(t *testing.T) {
		surprise := parseLineup(t, m.Game(), "Ash*3, Ash*3, Ash*3, Ash*3, Flint*3, Flint*3")
		for range 20 {
			examples.Add(surprise, Label{Strength: 0.5, Fights: 1000})
		}
		warm := mustTrain(t, examples, TrainOptions{Epochs: 3, Workers: 1, From: m})
		if before, after := m.Strength(surprise), warm.Strength(surprise); before < 0.8 || after > 0.65 {
			t.Errorf("a lineup labelled 0.5 went from %v to %v", before, after)
		}
		if got := knownAccuracy(warm); got.MAE > cold.MAE+0.005 {
			t.Errorf("accuracy went from %+v to %+v", cold, got)
		}
	})
}

func TestLabelsWeighByTheirFights(t *testing.T) {
	g := parseGame(t, smallGame)
	l, examples := parseLineup(t, g, "Ash"), NewExamples(g)
	for range 200 {
		examples.Add(l, Label{Strength: 0, Fights: 8})
		examples.Add(l, Label{Strength: 1, Fights: 1000})
	}
	if got := mustTrain(t, examples, TrainOptions{}).Strength(l); !within(got, 0.75, 0.99) {
		t.Errorf("got %v, want most of the way to the surer label", got)
	}
}

func TestOneExampleIsEnough(t *testing.T) {
	g := parseGame(t, smallGame)
	l, examples := parseLineup(t, g, "Ash"), NewExamples(g)
	examples.Add(l, Label{Strength: 0.9, Margin: 0.5, Fights: 8})
	if got := mustTrain(t, examples, TrainOptions{Epochs: 100}).Strength(l); !within(got, 0.7, 1) {
		t.Errorf("got %v, want near 0.9", got)
	}
}

func TestOnlyTheSeedChangesTheModel(t *testing.T) {
	examples := knownExamples(parseGame(t, smallGame), 2000, 6)
	file := func(seed uint64, workers int) []byte {
		return fileOf(t, mustTrain(t, examples, TrainOptions{Seed: seed, Epochs: 2, Workers: workers}))
	}
	want := file(1, 1)
	for _, workers := range []int{1, 2, 7} {
		if !bytes.Equal(file(1, workers), want) {
			t.Errorf("%d workers gave another model", workers)
		}
	}
	if bytes.Equal(file(2, 1), want) {
		t.Error("another seed gave the same model")
	}
}

func TestWarmStartIsTheSameFromAFile(t *testing.T) {
	m := roughModel(t)
	before := fileOf(t, m)
	reread, err := Read(bytes.NewReader(before))
	if err != nil {
		t.Fatal(err)
	}
	examples := knownExamples(m.Game(), 1000, 6)
	fromMemory := mustTrain(t, examples, TrainOptions{Epochs: 1, From: m})
	fromFile := mustTrain(t, examples, TrainOptions{Epochs: 1, From: reread})
	if !bytes.Equal(fileOf(t, fromMemory), fileOf(t, fromFile)) {
		t.Error("the two models differ")
	}
	if !bytes.Equal(fileOf(t, m), before) {
		t.Error("training changed the model that it started from")
	}
}

func TestTrainStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	epochs := 0
	_, err := Train(ctx, knownExamples(parseGame(t, smallGame), 500, 6), TrainOptions{
		Progress: func(done, _ int) { epochs = done; cancel() },
	})
	if !errors.Is(err, context.Canceled) || epochs != 1 {
		t.Errorf("got error %v after %d epochs", err, epochs)
	}
}

func TestTrainRefuses(t *testing.T) {
	g := parseGame(t, smallGame)
	ash, good := parseLineup(t, g, "Ash"), Label{Strength: 0.5, Fights: 8}
	second := func(l game.Lineup, label Label) *Examples {
		examples := NewExamples(g)
		examples.Add(ash, good)
		examples.Add(l, label)
		examples.Add(ash, good)
		return examples
	}
	other := parseGame(t, strings.Replace(smallGame, "Flint", "Slate", 1))
	for _, c := range []struct {
		examples *Examples
		options  TrainOptions
		want     string
	}{
		{NewExamples(g), TrainOptions{}, "no examples"},
		{second(game.Lineup{Units: []game.Unit{{Piece: 99, Star: 1}}}, good), TrainOptions{}, "example 2: "},
		{second(ash, Label{Strength: math.NaN(), Fights: 8}), TrainOptions{}, "example 2: strength is NaN"},
		{second(ash, Label{Margin: -2, Fights: 8}), TrainOptions{}, "example 2: margin is -2"},
		{second(ash, Label{}), TrainOptions{}, "example 2: fights is 0"},
		{second(ash, good), TrainOptions{Epochs: -1}, "epochs is -1"},
		{knownExamples(other, 10, 6), TrainOptions{From: roughModel(t)}, "other pieces"},
	} {
		if _, err := Train(t.Context(), c.examples, c.options); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got error %v, want %q", err, c.want)
		}
	}
}
