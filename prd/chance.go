package prd

import (
	"iter"
	"math"

	"github.com/lineuplab/muster/internal/fault"
)

// MaxPity is the highest pity cap.
const MaxPity = 1_000_000

// whole is a chance of 1 in the whole numbers that rolls compare.
const whole = 1 << 63

// Chance is a long-run rate with its constant solved. The zero value never succeeds.
type Chance struct {
	rate, constant float64
	pity           int
	step           uint64 // The constant, as a share of whole.
	lastTry        uint64 // The try that cannot miss, or zero if none can be reached.
}

// NewChance returns the chance whose long-run rate is as given, from 0 to 1.
// Unless pity is zero, the try after pity misses in a row always succeeds,
// and the constant is lowered to keep the rate. Constants are cached.
func NewChance(rate float64, pity int) (Chance, error) {
	switch {
	case !(rate >= 0 && rate <= 1):
		return Chance{}, fault.Inputf("a chance runs from 0 to 1, not %v", rate)
	case pity < 0 || pity > MaxPity:
		return Chance{}, fault.Inputf("a pity cap runs from 1 to %d misses, or is 0 for none, not %d", MaxPity, pity)
	case pity > 0 && rate < 1/float64(pity+1):
		return Chance{}, fault.Inputf("a pity cap of %d alone succeeds once in %d tries, "+
			"which is more than a chance of %v; raise the cap or the chance", pity, pity+1, rate)
	}
	rate = math.Abs(rate) // There is a negative zero.
	c := Chance{rate: rate, constant: cachedConstant(rate, pity), pity: pity}
	c.step = uint64(c.constant * whole)
	if misses := c.MaxMisses(); misses < whole {
		c.lastTry = uint64(misses) + 1
	}
	return c, nil
}

// Rate returns the share of tries that succeed in the long run.
func (c Chance) Rate() float64 { return c.rate }

// Constant returns C, the chance of the first try after a success.
func (c Chance) Constant() float64 { return c.constant }

// Pity returns the pity cap, or zero for none.
func (c Chance) Pity() int { return c.pity }

// MaxMisses returns the longest possible streak of misses. It is a whole
// number, and infinite for a chance of zero.
func (c Chance) MaxMisses() float64 {
	const slack = 1e-9 // For a chance of 2/3, C is a half but for rounding.
	misses := math.Ceil(1/c.constant-slack) - 1
	if c.pity > 0 {
		return min(misses, float64(c.pity))
	}
	return misses
}

// After returns the chance of the try that follows the given misses in a row.
func (c Chance) After(misses uint64) float64 {
	if misses >= c.sureAfter() {
		return 1
	}
	return float64(c.constant * float64(misses+1))
}

// sureAfter returns the misses from which success is certain. Where there are
// none, the subtraction wraps round to a count that nothing reaches.
func (c Chance) sureAfter() uint64 { return min(c.lastTry-1, math.MaxInt64) }

// Gaps yields n = 1, 2, 3 and so on, each with the chance that the next success
// takes exactly n tries. It ends when the rest is negligible, after
// about 7 / rate numbers.
func (c Chance) Gaps() iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		for misses, streak := 0, 1.0; streak > negligible && c.constant > 0; misses++ {
			hit := c.After(uint64(misses))
			if !yield(misses+1, streak*hit) {
				return
			}
			streak *= 1 - hit
		}
	}
}

// steadyMisses returns the count of misses below which a counter stands for
// some share of its tries, in the long run.
func (c Chance) steadyMisses(share float64) uint64 {
	if c.step == 0 && c.pity == 0 {
		return 0
	} else if c.rate < tiny && c.pity == 0 { // The walk below would be long, and its limit is half-normal.
		return uint64(math.Sqrt(2/c.constant) * math.Erfinv(share))
	}
	// A counter stands at n for the share rate x P(n misses in a row) of tries.
	misses := uint64(0)
	for here := c.rate; share >= here && here > negligible && misses < c.sureAfter(); misses++ {
		share, here = share-here, float64(here*(1-c.After(misses)))
	}
	return misses
}
