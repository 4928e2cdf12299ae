package battle

import (
	"math"
	"math/bits"

	"github.com/lineuplab/muster/internal/mechanics"
)

// pick appends to picked the slots of the units that a selector takes, in order.
func (f *fight) pick(to *mechanics.Selector, s *scene, picked []uint8) []uint8 {
	center := s.self.cell
	if to.AroundTarget || to.Shape == mechanics.Chain {
		center = s.target.cell
	}
	cells := f.candidates(to, s, center)
	if to.Pick == mechanics.All {
		for ; cells != 0; cells &= cells - 1 {
			picked = append(picked, f.at[bits.TrailingZeros64(cells)%mechanics.Cells])
		}
		return picked
	}
	if to.Pick != mechanics.Nearest && to.Pick != mechanics.Random {
		return f.pickByScore(to, s, cells, center, picked)
	}
	for cells != 0 && len(picked) < int(to.Count) {
		var cell uint8
		if to.Pick == mechanics.Random {
			cell = randomCell(cells, s.self.draw())
		} else {
			cell = f.nearest(cells, center, s.self.side)
		}
		if to.Shape == mechanics.Chain {
			if f.board.Distance[center][cell] > to.Within {
				break
			}
			center = cell
		}
		picked = append(picked, f.at[cell%mechanics.Cells])
		cells &^= 1 << cell
	}
	return picked
}

// candidates returns the cells of the living units that a selector may take.
func (f *fight) candidates(to *mechanics.Selector, s *scene, center uint8) uint64 {
	self := s.self
	cells := f.cells[self.side%2]
	switch to.Who {
	case mechanics.Enemies:
		cells = f.cells[(1-self.side)%2]
	case mechanics.OtherAllies:
		cells &^= cellOf(self)
	case mechanics.Others:
		cells = (f.cells[0] | f.cells[1]) &^ cellOf(self)
	}
	if to.SkipTarget {
		cells &^= cellOf(s.target)
	}
	switch to.Shape {
	case mechanics.Line:
		cells &= f.board.Line[self.cell][s.target.cell]
	case mechanics.Cone:
		cells &= f.board.Cone[self.cell][s.target.cell]
	case mechanics.Row:
		cells &= (1<<mechanics.MaxSide - 1) << (center &^ (mechanics.MaxSide - 1))
	}
	if to.Shape != mechanics.Chain {
		cells &= f.within(to.Within, center)
	}
	if to.Trait < 0 && to.Where == nil {
		return cells
	}
	for rest := cells; rest != 0; rest &= rest - 1 {
		u := f.unitAt(uint8(bits.TrailingZeros64(rest)))
		if to.Trait >= 0 && !u.member.hasTrait(to.Trait) || !f.holds(to.Where, s, u) {
			cells &^= 1 << u.cell
		}
	}
	return cells
}

// cellOf returns u's cell as a set. A dead unit's cell may be another's by now.
func cellOf(u *unit) uint64 {
	if !u.alive() {
		return 0
	}
	return 1 << u.cell
}

func randomCell(cells, random uint64) uint8 {
	skip, _ := bits.Mul64(random, uint64(bits.OnesCount64(cells)))
	for range skip {
		cells &= cells - 1
	}
	return uint8(bits.TrailingZeros64(cells))
}

// pickByScore takes the units with the highest scores. Ties go to the nearest.
func (f *fight) pickByScore(to *mechanics.Selector, s *scene, cells uint64, center uint8, picked []uint8) []uint8 {
	// A rank holds a score above a tie-break, so that one comparison orders both.
	const tieBits = 16
	ranks, flip := f.ranks[:0], viewpoint(s.self.side)
	for ; cells != 0; cells &= cells - 1 {
		cell := uint8(bits.TrailingZeros64(cells)) % mechanics.Cells
		tie := ^uint16(uint32(f.board.Span[center%mechanics.Cells][cell])<<8 | (uint32(cell) ^ flip))
		ranks = append(ranks, f.score(to, s, f.unitAt(cell), center)<<tieBits|int64(tie))
	}
	for last := int64(math.MaxInt64); len(picked) < min(int(to.Count), len(ranks)); {
		best := int64(math.MinInt64)
		for _, rank := range ranks {
			if rank < last {
				best = max(best, rank)
			}
		}
		last = best
		picked = append(picked, f.at[(^uint8(best)^uint8(flip))%mechanics.Cells])
	}
	return picked
}

func (f *fight) score(to *mechanics.Selector, s *scene, u *unit, center uint8) fixed {
	switch to.Pick {
	case mechanics.Farthest:
		return fixed(f.board.Distance[center][u.cell])
	case mechanics.Crowded: // A neighbour counts double, a unit two cells off once.
		friends := f.cells[u.side%2]
		return fixed(bits.OnesCount64(friends&f.within(1, u.cell)) + bits.OnesCount64(friends&f.within(2, u.cell)))
	case mechanics.Lowest:
		return -f.evaluate(&to.By, s, u)
	default:
		return f.evaluate(&to.By, s, u)
	}
}
