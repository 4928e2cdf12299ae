package prd

import (
	"slices"
	"testing"

	"github.com/lineuplab/muster/internal/rng"
)

// mixedRollers returns rollers of ordinary chances and of those at the edges,
// with and without a pity cap, that have made different numbers of tries.
func mixedRollers(t testing.TB, count int) []Roller {
	t.Helper()
	kinds := []struct {
		rate float64
		pity int
	}{{0.25, 0}, {0.05, 0}, {0.05, 25}, {0.5, 0}, {0.1, 9}, {0.33, 0}, {0.9, 0}, {0, 0}, {1, 0}, {1e-7, 0}, {0.2, 0}}
	rollers, random := make([]Roller, count), rng.New(1)
	for i := range rollers {
		kind := rng.Pick(&random, kinds)
		chance, err := NewChance(kind.rate, kind.pity)
		if err != nil {
			t.Fatal(err)
		}
		rollers[i] = NewSteadyRoller(chance, uint64(i))
		for range random.IntN(5) {
			rollers[i].Roll()
		}
	}
	return rollers
}

func TestABatchRollsAsItsRollersWouldAlone(t *testing.T) {
	for _, units := range []int{0, 1, 7, 8, 9, 16, 1003} {
		rollers, others := mixedRollers(t, units), mixedRollers(t, 200)
		batch := NewBatch(rollers)
		for round := range 600 {
			if round%3 == 0 && units > 0 { // A chance changes, or another unit comes.
				i := round % units
				rollers[i].SetChance(others[round/3].chance)
				if round%2 == 0 {
					rollers[i] = others[round/3]
				}
				batch.Set(i, rollers[i])
			}
			for i, hit := range batch.Roll() {
				if want := rollers[i].Roll(); hit != want || batch.Roller(i) != rollers[i] {
					t.Fatalf("unit %d of %d, round %d: got %v and %+v, want %v and %+v",
						i, units, round, hit, batch.Roller(i), want, rollers[i])
				}
			}
		}
	}
}

// Random thresholds would not notice an error in the low bits of a random
// number, so here each lies right at its number, or one above.
func TestVectorCodeMatchesPortableCodeToTheLastBit(t *testing.T) {
	const units = 512
	rollers := mixedRollers(t, units)
	vector, portable := NewBatch(rollers), NewBatch(rollers)
	for round := range uint64(50) {
		for i := range units {
			edge := rng.At(vector.lanes.streams[i], round)>>1 + uint64(i%2)
			vector.lanes.thresholds[i], portable.lanes.thresholds[i] = edge, edge
		}
		portable.lanes.rollPortable(round, portable.hits, 0)
		if !slices.Equal(vector.Roll(), portable.hits) ||
			!slices.Equal(vector.lanes.misses, portable.lanes.misses) ||
			!slices.Equal(vector.lanes.thresholds, portable.lanes.thresholds) {
			t.Fatalf("they differ in round %d", round)
		}
	}
}

func TestRollingABatchAllocatesNothing(t *testing.T) {
	batch := NewBatch(mixedRollers(t, 100))
	if allocations := testing.AllocsPerRun(10, func() { batch.Roll() }); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
