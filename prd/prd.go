// Package prd computes the pseudo-random distribution that games use for
// critical hits and other procs.
//
// The nth try since the last success succeeds with chance min(1, C x n). C is
// chosen so that the long-run rate is the stated chance, while streaks of
// either kind are much shorter than under plain chance.
package prd

import (
	"fmt"
	"math"
	"sync/atomic"
)

const (
	// basisPoints is the number of steps between chance 0 and chance 1.
	basisPoints = 10_000
	// precision is the number of fractional bits that Odds keep of a chance.
	precision = 40
	certain   = 1 << precision
	// tiny is the chance below which a series gives C to nine digits or more.
	tiny = 1e-5
)

// Constant returns C for a chance from 0 to 1: the root of 1 / E[tries] = chance.
func Constant(chance float64) (float64, error) {
	if !(chance >= 0 && chance <= 1) {
		return 0, fmt.Errorf("a chance runs from 0 to 1, not %v", chance)
	}
	return solve(chance), nil
}

func solve(chance float64) float64 {
	if chance < tiny { // E[tries] tends to sqrt(pi / 2C) - 1/3.
		root := chance / (1 + chance/3)
		return math.Pi / 2 * root * root
	}
	// C lies between these, and E[tries] falls as C rises.
	low, high := chance*chance/2, min(chance, 2*chance*chance)
	for range 52 {
		if middle := (low + high) / 2; meanTries(middle)*chance > 1 {
			low = middle
		} else {
			high = middle
		}
	}
	return high
}

// meanTries sums the chance of missing n times in a row over every n. The
// conversions forbid fused arithmetic, so every platform finds the same C.
func meanTries(c float64) float64 {
	sum := 0.0
	for n, streak := 1.0, 1.0; streak > 1e-18; n++ {
		sum += streak
		streak = float64(streak * (1 - float64(c*n)))
	}
	return sum
}

// Odds is a chance made ready for rolling in whole numbers.
// The zero value never succeeds.
type Odds struct{ step, chance uint64 }

// steps caches each chance's constant. Zero is one not yet solved.
var steps [basisPoints + 1]atomic.Uint64

// OddsOf returns the odds for a chance in basis points, held to the range 0 to
// 10,000. Each constant is solved once and cached.
func OddsOf(points int) Odds {
	points = min(max(points, 0), basisPoints)
	step := steps[points].Load()
	if step == 0 {
		step = uint64(math.Round(solve(float64(points)/basisPoints) * certain))
		steps[points].Store(step)
	}
	return Odds{step, uint64(points) * certain / basisPoints}
}

// Hits reports whether a try succeeds after so many misses in a row, given 64
// uniform random bits.
func (o Odds) Hits(misses uint32, random uint64) bool {
	const ample = 1 << 23 // More misses than any chance allows; it keeps the product in range.
	return random>>(64-precision) < o.step*uint64(min(misses, ample)+1)
}

// SteadyMisses draws a count of misses from its long-run distribution, given
// 64 uniform random bits. A counter that starts there succeeds at the stated
// rate from its first try, while one that starts at zero under-delivers.
func (o Odds) SteadyMisses(random uint64) uint32 {
	const half = precision / 2
	left, misses := random>>(64-precision), uint32(0)
	// A counter stands at n for the share chance x P(n misses in a row) of tries.
	for share := o.chance; left >= share; {
		hit := o.step * uint64(misses+1)
		if hit >= certain || share == 0 {
			break
		}
		left -= share
		misses++
		share = share * ((certain - hit) >> half) >> half
	}
	return misses
}
