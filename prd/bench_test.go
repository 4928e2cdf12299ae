package prd

import (
	"testing"
	"time"

	"github.com/lineuplab/muster/internal/testkit"
)

// BenchmarkBatch rolls 4,096 units of mixed chances in three ways by turns, so
// that a busy machine slows all alike: with Roller.Roll in a loop, with the
// batch's portable code, and with Batch.Roll.
func BenchmarkBatch(b *testing.B) {
	const units, rounds = 4096, 2000
	rollers, hits := mixedRollers(b, units), make([]bool, units)
	batch, twin := NewBatch(rollers), NewBatch(rollers)
	var scalar, portable, vector time.Duration
	clock := func(total *time.Duration, roll func()) {
		start := testkit.CPUTime()
		for range rounds {
			roll()
		}
		*total += testkit.CPUTime() - start
	}
	for b.Loop() {
		clock(&scalar, func() {
			for i := range rollers {
				hits[i] = rollers[i].Roll()
			}
		})
		clock(&portable, func() {
			twin.lanes.rollPortable(twin.rolls, twin.hits, 0)
			twin.rolls++
		})
		clock(&vector, func() { batch.Roll() })
	}
	rolls := float64(b.N) * units * rounds
	b.ReportMetric(float64(scalar)/rolls, "scalar-cpu-ns/roll")
	b.ReportMetric(float64(portable)/rolls, "portable-cpu-ns/roll")
	b.ReportMetric(float64(vector)/rolls, "batch-cpu-ns/roll")
	b.ReportMetric(float64(scalar)/float64(vector), "x-scalar")
}
