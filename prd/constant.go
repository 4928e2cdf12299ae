package prd

import (
	"math"
	"sync/atomic"

	"github.com/lineuplab/muster/internal/rng"
)

const (
	// tiny is the chance below which a series gives C to nine digits or more.
	tiny = 1e-5
	// negligible is the chance of a streak at which sums over streaks stop.
	negligible = 1e-18
)

// Constant returns C for a chance from 0 to 1: the root of 1 / E[tries] = chance.
func Constant(chance float64) (float64, error) {
	c, err := NewChance(chance, 0)
	return c.Constant(), err
}

// solution is a constant, with what it was solved for.
type solution struct {
	rate, constant float64
	pity           int
}

// solutions is a cache in which a newcomer takes its place from whatever was
// there. So it needs no lock, and a server that meets endless chances does not grow.
var solutions [4096]atomic.Pointer[solution]

func cachedConstant(rate float64, pity int) float64 {
	place := &solutions[rng.Derive(math.Float64bits(rate), uint64(pity))%uint64(len(solutions))]
	if known := place.Load(); known != nil && known.rate == rate && known.pity == pity {
		return known.constant
	}
	constant := solve(rate)
	if pity > 0 && float64(pity+1)*constant < 1 { // A cap adds successes, so it can only lower C.
		constant = bisect(rate, 0, constant, float64(pity+1))
	}
	place.Store(&solution{rate, constant, pity})
	return constant
}

// solve returns C without a pity cap.
func solve(chance float64) float64 {
	if chance == 1 { // Bisection would stop a rounding error short.
		return 1
	} else if chance < tiny { // E[tries] tends to sqrt(pi / 2C) - 1/3.
		root := chance / (1 + chance/3)
		return math.Pi / 2 * root * root
	}
	return bisect(chance, chance*chance/2, min(chance, 2*chance*chance), math.Inf(1))
}

// bisect finds C between two bounds, given that E[tries] falls as C rises.
func bisect(chance, low, high, lastTry float64) float64 {
	for range 52 {
		if middle := (low + high) / 2; meanTries(middle, lastTry)*chance > 1 {
			low = middle
		} else {
			high = middle
		}
	}
	return high
}

// meanTries sums the chance of missing n times in a row over every n. The
// conversions forbid fused arithmetic, so every platform finds the same C.
func meanTries(c, lastTry float64) float64 {
	sum := 0.0
	for n, streak := 1.0, 1.0; streak > negligible && n <= lastTry; n++ {
		sum += streak
		streak = float64(streak * (1 - float64(c*n)))
	}
	return sum
}
