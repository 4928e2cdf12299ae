// Package equilibrium solves symmetric games of two players, in which one's
// win is the other's loss.
//
// It avoids gonum's sums and dot products, whose last bit depends on where in memory a slice lies.
package equilibrium

import (
	"math"

	"gonum.org/v1/gonum/blas/blas32"
	"gonum.org/v1/gonum/floats"
)

// Table is a game. Rates[i*Size+j] is how often strategy i beats strategy j, and Rates[j*Size+i] is the rest.
type Table struct {
	Size  int
	Rates []float32
}

// NewTable returns a table of zeros.
func NewTable(size int) Table { return Table{size, make([]float32, size*size)} }

// Row returns the win rates of one strategy, to read or to fill in.
func (t Table) Row(i int) []float32 { return t.Rates[i*t.Size:][:t.Size] }

// Against returns each strategy's win rate against a mix.
func (t Table) Against(shares []float64) []float64 {
	losses := blas32.Vector{N: t.Size, Inc: 1, Data: make([]float32, t.Size)}
	for i, share := range shares {
		if share > tiny {
			blas32.Axpy(float32(share), blas32.Vector{N: t.Size, Inc: 1, Data: t.Row(i)}, losses)
		}
	}
	rates := make([]float64, t.Size)
	for i, loss := range losses.Data {
		rates[i] = 1 - float64(loss)
	}
	return rates
}

const (
	// tiny is a share that counts as none, since subnormal numbers are slow.
	tiny = 1e-12
	// stride is the step of Soften. Its proof allows up to 1/(temperature + 2 × ½), for
	// win rates within ½ of a half.
	stride = 0.9
	// restless is the movement in a step, in the sum of the shares' changes, at which Soften goes on.
	restless = 5e-5
)

// Soften returns the logit equilibrium: the one mix in which each strategy's share is in
// proportion to exp(its win rate against the mix / temperature). A strategy that wins by
// one temperature less than another is thus played 1/e as much. Unlike an exact
// equilibrium, it moves little when the win rates move little.
//
// It is the extragradient method of Cen, Wei and Chi (2021), whose error falls by a
// fixed share at each step.
func (t Table) Soften(temperature float64) []float64 {
	step := min(stride, 0.5/temperature)
	logs := make([]float64, t.Size)
	advance := func(rates []float64) []float64 {
		for i := range rates {
			rates[i] = float64((1-step*temperature)*logs[i]) + float64(step*rates[i])
		}
		return rates
	}
	shares := softmax(logs)
	for range int(10 / (step * temperature)) {
		ahead := softmax(advance(t.Against(shares)))
		logs = advance(t.Against(ahead))
		before := shares
		if shares = softmax(logs); floats.Distance(shares, before, 1) < restless {
			break
		}
	}
	return shares
}

func softmax(logs []float64) []float64 {
	shares, top, total := make([]float64, len(logs)), floats.Max(logs), 0.0
	for i, log := range logs {
		shares[i] = math.Exp(log - top)
		total += shares[i]
	}
	floats.Scale(1/total, shares)
	return shares
}

// Effective returns the number of equal shares that are as concentrated as the
// given ones: 1 / Σ share². It runs from 1 to len(shares).
func Effective(shares []float64) float64 {
	squares := 0.0
	for _, share := range shares {
		squares += float64(share * share)
	}
	return 1 / squares
}
