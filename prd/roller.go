package prd

import "github.com/lineuplab/muster/internal/rng"

// The keys of the random streams under a seed.
const (
	rollStream uint64 = iota
	startStream
	quantityStream
)

// Roller rolls one chance of one unit. A copy goes on independently, with the
// same results. It is not safe for concurrent use.
type Roller struct {
	chance        Chance
	stream        uint64
	tries, misses uint64
}

// NewRoller returns a roller that starts as if it had just succeeded, and so
// gives less than the rate over its first few tries.
func NewRoller(chance Chance, seed uint64) Roller {
	return Roller{chance: chance, stream: rng.Derive(seed, rollStream)}
}

// NewSteadyRoller returns a roller that starts as if it had been rolling for
// long, and so has the rate from its first try.
func NewSteadyRoller(chance Chance, seed uint64) Roller {
	r, start := NewRoller(chance, seed), rng.New(seed, startStream)
	r.misses = chance.steadyMisses(start.Float64())
	return r
}

// Roll makes a try, and reports whether it succeeded.
func (r *Roller) Roll() bool {
	missed := miss(rng.At(r.stream, r.tries), r.chance.step*(r.misses+1), r.misses, r.chance.sureAfter())
	r.tries, r.misses = r.tries+1, (r.misses+1)&missed
	return missed == 0
}

// miss settles a try, and returns all ones if it misses and zero if not. It
// reads the signs of two differences, as a branch on luck is often mispredicted.
func miss(random, threshold, misses, sureAfter uint64) uint64 {
	return uint64(int64(^(random>>1-threshold)&(misses-sureAfter)) >> 63)
}

// SetChance changes the chance from the next try on. The misses so far still
// count, so a player keeps their progress towards a pity cap.
func (r *Roller) SetChance(chance Chance) { r.chance = chance }

// Chance returns the chance that is being rolled.
func (r *Roller) Chance() Chance { return r.chance }

// Tries returns how many tries have been made.
func (r *Roller) Tries() uint64 { return r.tries }

// Misses returns the current streak of misses.
func (r *Roller) Misses() uint64 { return r.misses }
