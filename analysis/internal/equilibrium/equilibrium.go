// Package equilibrium solves symmetric games of two players, in which one's
// win is the other's loss.
//
// A game is a square table of win rates: rates[i][j] is how often strategy i
// beats strategy j, and rates[j][i] is the rest. At an equilibrium, strategies
// are played in such shares that none wins more than half against the mix.
package equilibrium

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize/convex/lp"

	"github.com/lineuplab/muster/internal/rng"
)

const (
	// Tolerance is the most that any strategy gains against the shares of Solve.
	Tolerance = 1e-4
	// negligible is the share below which a strategy is taken to be unplayed.
	negligible = 1e-6
	// leastGain ends the simplex method before it chases rounding errors.
	leastGain = 1e-9
)

// nudges are the sizes of perturbation to try, the most exact first.
var nudges = []float64{1e-8, 1e-7, 1e-6, 1e-5}

// Solve returns each strategy's share at an equilibrium. Strategies with the
// same win rates get equal shares. Where there are still several equilibria,
// it returns one of them, and always the same one.
func Solve(rates [][]float64) ([]float64, error) {
	if err := check(rates); err != nil {
		return nil, err
	}
	var failure error
	for _, nudge := range nudges {
		shares, err := simplex(rates, nudge)
		if err == nil && Exploitability(rates, shares) <= Tolerance {
			return shares, nil
		}
		failure = cmp.Or(err, errors.New("the solution is inexact"))
	}
	return nil, fmt.Errorf("no equilibrium of %d strategies was found: %w", len(rates), failure)
}

// Exploitability returns how far above a half the best strategy wins against a mix.
func Exploitability(rates [][]float64, shares []float64) float64 {
	best := 0.0
	for _, row := range rates {
		best = max(best, floats.Dot(row, shares))
	}
	return best - 0.5
}

// Effective returns the number of equal shares that are as concentrated as the
// given ones: 1 / Σ share². It runs from 1 to len(shares).
func Effective(shares []float64) float64 { return 1 / floats.Dot(shares, shares) }

func check(rates [][]float64) error {
	if len(rates) == 0 {
		return errors.New("a game needs at least one strategy")
	}
	for i, row := range rates {
		if len(row) != len(rates) {
			return fmt.Errorf("strategy %d has %d win rates, but there are %d strategies", i+1, len(row), len(rates))
		}
		for j, rate := range row[:i+1] {
			if other := rates[j][i]; !(min(rate, other) >= 0 && math.Abs(rate+other-1) <= leastGain) {
				return fmt.Errorf("strategies %d and %d win %v and %v against each other, "+
					"which are not two shares that add up to 1",
					i+1, j+1, rate, other)
			}
		}
	}
	return nil
}

// simplex maximises Σ y subject to (rates + 1) y ≤ 1 and y ≥ 0. Scaled to add
// up to 1, y is then the mix against which the best strategy wins least.
//
// Ties between strategies make that program degenerate, and there lp.Simplex
// can give up, or pivot without end: its version of Bland's rule goes by
// position in the basis, and it has no limit on steps. So each bound is raised
// by its own random part of nudge, after which every pivot makes progress.
// Starting from the slack variables spares it the search for a first basis.
func simplex(rates [][]float64, nudge float64) ([]float64, error) {
	n, random := len(rates), rng.New(math.Float64bits(nudge))
	costs, bounds, slacks := make([]float64, 2*n), make([]float64, n), make([]int, n)
	constraints := mat.NewDense(n, 2*n, nil)
	for i, row := range rates {
		for j, rate := range row {
			constraints.Set(i, j, rate+1)
		}
		constraints.Set(i, n+i, 1)
		costs[i], bounds[i], slacks[i] = -1, 1+nudge*random.Float64(), n+i
	}
	_, solution, err := lp.Simplex(costs, constraints, bounds, leastGain, slacks)
	if err != nil {
		return nil, err
	}
	shares := splitAmongTwins(rates, solution[:n])
	total := floats.Sum(shares)
	for i := range shares {
		shares[i] /= total
	}
	return shares, nil
}

// splitAmongTwins evens out the weights of strategies that have the same win
// rates, of which the simplex method plays only one.
func splitAmongTwins(rates [][]float64, weights []float64) []float64 {
	split := make([]float64, len(weights))
	for i, row := range rates {
		twins := 0.0
		for j, other := range rates {
			if !slices.Equal(row, other) {
				continue
			}
			twins++
			if weights[j] >= negligible {
				split[i] += weights[j]
			}
		}
		split[i] /= twins
	}
	return split
}
