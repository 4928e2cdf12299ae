package prd

import (
	"math"
	"sync/atomic"
)

const (
	// basisPoints is the number of steps between chance 0 and chance 1.
	basisPoints = 10_000
	// precision is the number of fractional bits that Odds keep of a chance.
	precision = 40
	certain   = 1 << precision
)

// Odds is a chance in basis points, for an engine that keeps its own counters
// and random numbers, and cannot afford a [Roller] for each. The zero value
// never succeeds.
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

// Hits reports whether a try succeeds after the given misses in a row, given 64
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
