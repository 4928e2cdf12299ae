package mechanics

import (
	"math/bits"
	"slices"
)

// cellBits is the number of bits in a cell's number, and in its rank.
const cellBits = 6

// Order ranks the cells of a board. Word i is the set of cells whose rank has
// bit i clear. That form finds the first cell of any set in a fixed number
// of steps, with no branch for the processor to mispredict.
type Order [cellBits]uint64

// newOrder ranks cells by a cost. Both sides break a tie alike, each from its
// own point of view.
func newOrder(side uint8, cost func(cell uint8) int) Order {
	var keys [Cells]int
	for cell := range uint8(Cells) {
		keys[cell] = cost(cell)<<cellBits | int(cell^Viewpoint(side))
	}
	slices.Sort(keys[:])
	var order Order
	for rank, key := range keys {
		cell := uint8(key&(Cells-1)) ^ Viewpoint(side)
		for bit := range order {
			order[bit] |= uint64(^rank>>bit&1) << cell
		}
	}
	return order
}

// Viewpoint returns what to XOR a cell with, so that cells order alike for both sides.
func Viewpoint(side uint8) uint8 { return side * (Cells - 1) }

// First returns the cell of a non-empty set that ranks first. The loop over
// bits is written out, because every choice of a target or a step runs it. Inlined
// by a profile, it would get branches after all, because its result goes into an address.
//
//go:noinline
func (o *Order) First(cells uint64) uint8 {
	cells = prefer(prefer(prefer(cells, o[5]), o[4]), o[3])
	cells = prefer(prefer(prefer(cells, o[2]), o[1]), o[0])
	return uint8(bits.TrailingZeros64(cells))
}

// Last returns the cell of a non-empty set that ranks last.
func (o *Order) Last(cells uint64) uint8 {
	for bit := cellBits - 1; bit >= 0; bit-- {
		cells = prefer(cells, ^o[bit])
	}
	return uint8(bits.TrailingZeros64(cells))
}

// prefer narrows a set to the cells that are wanted, if it has any.
func prefer(cells, wanted uint64) uint64 {
	if both := cells & wanted; both != 0 {
		return both
	}
	return cells
}
