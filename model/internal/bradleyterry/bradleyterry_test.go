package bradleyterry

import (
	"context"
	"errors"
	"math"
	"testing"

	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/floats"

	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/testkit"
)

var loosePrior = Prior{Parts: []float64{3, 3, 3, 2}, Of: [][]uint32{{0}, {1, 3}, {2, 3}}, Values: []float64{3}}

// duels are decided by the model itself, with the given weights.
func duels(count int, truth Weights) [][]Entry {
	r := rng.New(1)
	contests := make([][]Entry, count)
	for i := range contests {
		pair := make([]Entry, 2)
		for j := range pair {
			pair[j].Values = []float64{r.Float64()}
			for range r.IntN(4) {
				pair[j].Inputs = append(pair[j].Inputs, uint32(r.IntN(len(truth.Inputs))))
			}
		}
		if r.Float64() < 1/(1+math.Exp(truth.Score(pair[1])-truth.Score(pair[0]))) {
			pair[1].Place = 1
		} else {
			pair[0].Place = 1
		}
		contests[i] = pair
	}
	return contests
}

func TestFitRecoversKnownWeights(t *testing.T) {
	truth := Weights{Inputs: []float64{1, -0.5, 0}, Values: []float64{2}}
	got := testkit.Must(Fit(t.Context(), duels(20_000, truth), loosePrior))
	// Standard errors are about 0.02, and 0.05 for the dense weight.
	if !floats.EqualApprox(got.Inputs, truth.Inputs, 0.07) || !floats.EqualApprox(got.Values, truth.Values, 0.08) {
		t.Errorf("got %v, want %v", got, truth)
	}
}

func TestGradientMatchesFiniteDifferences(t *testing.T) {
	contests := duels(30, Weights{Inputs: []float64{1, 0, 0}, Values: []float64{1}})
	contests[0] = append(contests[0], contests[1]...) // Four entries, with ties.
	p, x := newPosterior(contests, loosePrior), []float64{0.3, -0.2, 0.1, 0.4, -0.5}
	want := fd.Gradient(nil, p.loss, x, &fd.Settings{Formula: fd.Central})
	p.loss(x)
	if !floats.EqualApprox(p.gradient, want, 1e-6) {
		t.Errorf("got %v, want %v", p.gradient, want)
	}
}

func TestFitStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	entries := duels(10, Weights{Inputs: []float64{1, 0, 0}, Values: []float64{1}})
	if _, err := Fit(ctx, entries, loosePrior); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
