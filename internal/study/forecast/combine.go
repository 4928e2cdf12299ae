package forecast

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/stat"
)

// persistence is the share of what simulation misses that is taken to hold under the study's
// numbers. The rest belonged to the patch and the fashions of the matches. One patch's matches
// cannot measure it. At 1 many matches would silence simulation, and with it any change of numbers.
const persistence = 0.75

// fill sets the measures of a family's members, by empirical Bayes. In the matches, a part with
// the simulated score s gained
//
//	b·s + u places,  where b ≥ 0 and u ~ N(0, τ²)
//
// The slope b and the scatter τ² are fitted to the family. Given those, the posterior of every u,
// with mean û and variance v, is one ridge regression with the penalty σ²/τ², so that parts which
// are played together share their credit. With ρ for persistence,
//
//	forecast = b·s + ρ·û
//	variance = s²·Var(b) + ρ²·v + ρ(1-ρ)·τ²
//
// A part that was not simulated has s = 0, and one that was not played has û = 0 and v = τ².
func (r *regression) fill(members []Row, values map[analysis.Part]stat.Measure) error {
	if len(members) == 0 {
		return nil
	}
	placed, err := r.solve(r.observe(nil, nil), partPenalty)
	if err != nil {
		return err
	}
	scored := scores(members, values)
	prior, err := r.fitPrior(r.observe(scored, nil))
	if err != nil {
		return err
	}
	expected := make(map[analysis.Part]stat.Measure, len(scored))
	for part, score := range scored {
		expected[part] = stat.Measure{
			Value: prior.slope.Value * score.Value,
			Error: math.Hypot(prior.slope.Value*score.Error, prior.slope.Error*score.Value),
		}
	}
	misses, err := r.solve(r.observe(nil, expected), prior.penalty)
	if err != nil {
		return err
	}
	for i := range members {
		row, miss := &members[i], stat.Measure{Error: math.Sqrt(prior.scatter)}
		if column, fitted := r.parts[row.Part]; fitted {
			row.Placed, miss = &placed[column], misses[column]
		}
		if simulated, measured := expected[row.Part]; measured {
			row.Simulated = &simulated
		}
		variance := square(scored[row.Part].Value*prior.slope.Error) + square(persistence*miss.Error) +
			persistence*(1-persistence)*prior.scatter
		row.Forecast = stat.Measure{
			Value: expected[row.Part].Value + persistence*miss.Value, Error: math.Sqrt(variance),
		}
	}
	return nil
}

// prior is what a family's placements say of its simulated scores.
type prior struct {
	// slope is b, in places for a unit of score.
	slope stat.Measure
	// scatter is τ², and penalty is σ²/τ².
	scatter, penalty float64
}

// fitPrior finds the scatter by MacKay's fixed point, τ² = Σû² / Σ(1 - v/τ²). The divisor counts
// the parts that the matches determine. Two more, of the scatter that partPenalty implies, steady a
// small family. They are averaged in by logarithms, so that they cannot swamp a small scatter.
func (r *regression) fitPrior(ridge *stat.Ridge) (p prior, err error) {
	const rounds, imagined = 8, 2.0
	p.penalty = partPenalty
	for range rounds {
		fit, err := r.solve(ridge, p.penalty)
		if err != nil {
			return p, err
		}
		noise := square(fit[noiseColumn].Error)
		var squares, determined float64
		for _, miss := range fit[r.firstMember:] {
			squares += square(miss.Value)
			determined += 1 - square(miss.Error)*p.penalty/noise
		}
		p.slope, p.scatter = nonNegative(fit[slopeColumn]), noise/partPenalty
		if squares > 0 && determined > 0 {
			p.scatter *= math.Pow(squares/determined/p.scatter, determined/(determined+imagined))
		}
		p.penalty = noise / p.scatter
	}
	return p, nil
}

// nonNegative returns the mean and deviation of a normal posterior that is cut off below zero.
func nonNegative(m stat.Measure) stat.Measure {
	z := max(m.Value/m.Error, -20) // Further out, both terms of the ratio underflow.
	mills := distuv.UnitNormal.Prob(z) / distuv.UnitNormal.CDF(z)
	return stat.Measure{Value: m.Error * (z + mills), Error: m.Error * math.Sqrt(1-mills*(z+mills))}
}

func square(x float64) float64 { return x * x }
