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
	for cells != 0 && len(picked) < int(to.Count) {
		cell := f.first(to, s, cells, center)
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

// first returns the cell that comes first in a selector's order. Ties go to
// the nearest.
func (f *fight) first(to *mechanics.Selector, s *scene, cells uint64, center uint8) uint8 {
	switch to.Pick {
	case mechanics.Nearest:
		return f.nearest(cells, center, s.self.side)
	case mechanics.Random:
		skip, _ := bits.Mul64(s.self.draw(), uint64(bits.OnesCount64(cells)))
		for range skip {
			cells &= cells - 1
		}
		return uint8(bits.TrailingZeros64(cells))
	}
	best, tied := fixed(math.MinInt64), uint64(0)
	for ; cells != 0; cells &= cells - 1 {
		cell := uint8(bits.TrailingZeros64(cells))
		if score := f.score(to, s, f.unitAt(cell), center); score > best {
			best, tied = score, 1<<cell
		} else if score == best {
			tied |= 1 << cell
		}
	}
	return f.closest(tied, center, s.self.side)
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
