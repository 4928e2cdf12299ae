package stat

import (
	"iter"
	"math"

	"gonum.org/v1/gonum/mat"
	gonumstat "gonum.org/v1/gonum/stat"
)

// Batches is how many replicates a regression gives.
const Batches = 160

// Regress fits a ridge regression within groups, as Ridge does, and says how much the fit would
// vary. Each group comes with a number, which deals it to one of the Batches.
//
// The first fit is the estimate, b. Each of the others is a replicate, b + √Batches A⁻¹ s, where A
// is the penalised normal matrix and s sums column × residual over one batch. Their spread is the
// cluster-robust one, so it assumes nothing of the residuals, and any figure that is computed from
// every fit in turn gets its standard error from Spread.
func Regress(penalties []float64, groups iter.Seq2[int, []Observation]) ([][]float64, error) {
	columns := len(penalties)
	ridge := NewRidge(columns)
	for _, group := range groups {
		ridge.Add(group)
	}
	inverse, estimate, err := ridge.invert(penalties)
	if err != nil {
		return nil, err
	}
	fits, scores := [][]float64{estimate.RawVector().Data}, mat.NewDense(Batches, columns, nil)
	var residuals []float64
	for number, group := range groups {
		residuals = residuals[:0]
		for _, o := range group {
			residuals = append(residuals, o.residual(fits[0]))
		}
		score, level := scores.RawRowView(number%Batches), gonumstat.Mean(residuals, nil)
		for i, o := range group {
			for _, term := range o.Terms {
				score[term.Column] += term.Value * (residuals[i] - level)
			}
		}
	}
	var shifts mat.Dense
	shifts.Mul(scores, inverse)
	for batch := range Batches {
		replicate := shifts.RawRowView(batch)
		for i, shift := range replicate {
			replicate[i] = fits[0][i] + math.Sqrt(Batches)*shift
		}
		fits = append(fits, replicate)
	}
	return fits, nil
}

func (o Observation) residual(coefficients []float64) float64 {
	residual := o.Outcome
	for _, term := range o.Terms {
		residual -= term.Value * coefficients[term.Column]
	}
	return residual
}

// Spread returns a figure with its standard error, from its value in each fit of Regress.
func Spread(values []float64) Measure { return Measure{values[0], gonumstat.StdDev(values[1:], nil)} }
