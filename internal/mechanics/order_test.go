package mechanics

import (
	"cmp"
	"slices"
	"testing"

	"github.com/lineuplab/muster/internal/rng"
)

func TestOrderAgreesWithSorting(t *testing.T) {
	r := rng.New(1)
	for trial := range 1000 {
		var costs [Cells]int
		for cell := range costs {
			costs[cell] = r.IntN(9) - 4 // Few values, so that ties are common.
		}
		side, set := uint8(trial%2), r.Uint64()>>r.IntN(Cells)|1<<r.IntN(Cells)
		var sorted []uint8
		for cell := range uint8(Cells) {
			if set>>cell&1 != 0 {
				sorted = append(sorted, cell)
			}
		}
		slices.SortFunc(sorted, func(a, b uint8) int {
			return cmp.Or(cmp.Compare(costs[a], costs[b]), cmp.Compare(a^Viewpoint(side), b^Viewpoint(side)))
		})
		order := newOrder(side, func(cell uint8) int { return costs[cell] })
		if first, last := order.First(set), order.Last(set); first != sorted[0] || last != sorted[len(sorted)-1] {
			t.Fatalf("trial %d: first and last are %d and %d, but the order is %v", trial, first, last, sorted)
		}
	}
}
