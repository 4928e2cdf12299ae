// Package bradleyterry fits a linear score to the order in which contests ended.
//
// The model is Bradley and Terry's: of two entries in a contest, the chance
// that one places better is the logistic of the difference in their scores.
// Every weight has a normal prior, so a few contests move it little.
package bradleyterry

import (
	"context"
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"
)

const maxIterations = 500

// Entry is one contestant.
type Entry struct {
	// Inputs lists its sparse inputs, each as often as it counts.
	Inputs []uint32
	// Values holds its dense inputs.
	Values []float64
	// Place is lower for a better result. Equal places say nothing.
	Place int
}

// Prior says how large weights are expected to be, as standard deviations.
type Prior struct {
	// A sparse input's weight is the sum of the Parts that it lists in Of, so
	// inputs with a part in common learn from one another.
	Parts []float64
	Of    [][]uint32
	// Values is for the weights of the dense inputs.
	Values []float64
}

// Weights are those of the sparse and the dense inputs.
type Weights struct{ Inputs, Values []float64 }

// Score returns an entry's score.
func (w Weights) Score(e Entry) float64 {
	score := floats.Dot(w.Values, e.Values)
	for _, input := range e.Inputs {
		score += w.Inputs[input]
	}
	return score
}

// Fit returns the most probable weights.
func Fit(ctx context.Context, contests [][]Entry, prior Prior) (Weights, error) {
	p := newPosterior(contests, prior)
	result, err := optimize.Minimize(optimize.Problem{
		Func:   p.loss,
		Grad:   func(gradient, x []float64) { p.loss(x); copy(gradient, p.gradient) },
		Status: func() (optimize.Status, error) { return optimize.NotTerminated, ctx.Err() },
	}, make([]float64, len(p.gradient)), &optimize.Settings{
		MajorIterations: maxIterations,
		Converger:       &optimize.FunctionConverge{Relative: 1e-7, Iterations: 5},
	}, &optimize.LBFGS{})
	// The loss is convex, so a line search fails only where rounding hides any gain.
	if ctx.Err() != nil {
		return Weights{}, ctx.Err()
	} else if result == nil || math.IsNaN(result.F) || math.IsInf(result.F, 0) {
		return Weights{}, fmt.Errorf("the fit to placements failed: %w", err)
	}
	p.unpack(result.X)
	return p.weights, nil
}

// posterior is the negative log posterior, over variables that are the parts
// and then the dense weights, each in units of its prior's deviation.
type posterior struct {
	Prior
	contests [][]Entry
	// The rest holds the last evaluation, and its scratch space.
	at, gradient    []float64
	value           float64
	weights, slopes Weights
	scores, pulls   []float64
}

func newPosterior(contests [][]Entry, prior Prior) *posterior {
	zero := func() Weights { return Weights{make([]float64, len(prior.Of)), make([]float64, len(prior.Values))} }
	return &posterior{
		Prior: prior, contests: contests, weights: zero(), slopes: zero(),
		gradient: make([]float64, len(prior.Parts)+len(prior.Values)),
	}
}

func (p *posterior) unpack(x []float64) {
	for input, parts := range p.Of {
		p.weights.Inputs[input] = 0
		for _, part := range parts {
			p.weights.Inputs[input] += p.Parts[part] * x[part]
		}
	}
	floats.MulTo(p.weights.Values, p.Values, x[len(p.Parts):])
}

// loss returns the value at x, and leaves its gradient in p.gradient.
func (p *posterior) loss(x []float64) float64 {
	if floats.Equal(x, p.at) {
		return p.value
	}
	p.unpack(x)
	clear(p.slopes.Inputs)
	clear(p.slopes.Values)
	p.at, p.value = append(p.at[:0], x...), floats.Dot(x, x)/2
	for _, contest := range p.contests {
		p.add(contest)
	}
	copy(p.gradient, x)
	for input, parts := range p.Of {
		for _, part := range parts {
			p.gradient[part] += p.Parts[part] * p.slopes.Inputs[input]
		}
	}
	for i, slope := range p.slopes.Values {
		p.gradient[len(p.Parts)+i] += p.Values[i] * slope
	}
	return p.value
}

// add adds a contest's loss and slopes. Its n entries make n(n-1)/2 pairs but
// only n-1 independent comparisons, so each pair weighs 2/n.
func (p *posterior) add(contest []Entry) {
	p.scores, p.pulls = p.scores[:0], p.pulls[:0]
	for _, entry := range contest {
		p.scores, p.pulls = append(p.scores, p.weights.Score(entry)), append(p.pulls, 0)
	}
	weight := 2 / float64(len(contest))
	for better := range contest {
		for worse := range contest {
			if contest[better].Place < contest[worse].Place {
				loss, slope := logLoss(p.scores[better] - p.scores[worse])
				p.value += weight * loss
				p.pulls[better] += weight * slope
				p.pulls[worse] -= weight * slope
			}
		}
	}
	for i, entry := range contest {
		for _, input := range entry.Inputs {
			p.slopes.Inputs[input] += p.pulls[i]
		}
		floats.AddScaled(p.slopes.Values, p.pulls[i], entry.Values)
	}
}

// logLoss returns ln(1 + e^-lead) and its slope, without overflow.
func logLoss(lead float64) (loss, slope float64) {
	small := math.Exp(-math.Abs(lead))
	if lead < 0 {
		return math.Log1p(small) - lead, -1 / (1 + small)
	}
	return math.Log1p(small), -small / (1 + small)
}
