package prd

import (
	"slices"

	"github.com/lineuplab/muster/internal/rng"
)

// Batch rolls many rollers at once, each with its own chance and seed, and with
// the results that each would give alone. It uses AVX2 where there is that. It
// is not safe for concurrent use.
type Batch struct {
	// rollers have the tries that they would have had before the batch's first
	// roll. Their misses are in lanes.
	rollers []Roller
	lanes   lanes
	rolls   uint64
	hits    []bool
}

// lanes holds what a roll touches, as a list for each field, which is how
// vector code reads.
type lanes struct {
	streams, steps, sureAfter []uint64
	// A threshold is step x (misses + 1). AVX2 is slow to multiply such numbers.
	misses, thresholds []uint64
}

// NewBatch returns a batch of copies of some rollers.
func NewBatch(rollers []Roller) *Batch {
	list := func() []uint64 { return make([]uint64, len(rollers)) }
	b := &Batch{
		rollers: slices.Clone(rollers), hits: make([]bool, len(rollers)),
		lanes: lanes{list(), list(), list(), list(), list()},
	}
	for i, r := range rollers {
		b.Set(i, r)
	}
	return b
}

// Len returns the number of rollers.
func (b *Batch) Len() int { return len(b.rollers) }

// Roller returns a copy of roller i as it stands, to save or to change.
func (b *Batch) Roller(i int) Roller {
	r := b.rollers[i]
	r.tries, r.misses = r.tries+b.rolls, b.lanes.misses[i]
	return r
}

// Set replaces roller i.
func (b *Batch) Set(i int, r Roller) {
	r.tries -= b.rolls // It may wrap round, and adding the rolls undoes that.
	b.rollers[i] = r
	l := &b.lanes
	l.streams[i], l.steps[i], l.sureAfter[i] = rng.Skip(r.stream, r.tries), r.chance.step, r.chance.sureAfter()
	l.misses[i], l.thresholds[i] = r.misses, r.chance.step*(r.misses+1)
}

// Roll makes a try with every roller, and reports which succeeded. The next
// call overwrites the result.
func (b *Batch) Roll() []bool {
	done := b.lanes.rollVector(b.rolls, b.hits)
	b.lanes.rollPortable(b.rolls, b.hits, done)
	b.rolls++
	return b.hits
}

// rollPortable makes roll number n in the lanes from first on.
func (l *lanes) rollPortable(n uint64, hits []bool, first int) {
	for i := first; i < len(hits); i++ {
		missed := miss(rng.At(l.streams[i], n), l.thresholds[i], l.misses[i], l.sureAfter[i])
		l.misses[i], l.thresholds[i] = (l.misses[i]+1)&missed, l.thresholds[i]&missed+l.steps[i]
		hits[i] = missed == 0
	}
}
