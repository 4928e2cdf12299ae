package battle

import (
	"math/bits"

	"github.com/lineuplab/muster/internal/mechanics"
)

func (f *fight) distance(a, b *unit) uint8 {
	return f.board.Distance[a.cell%mechanics.Cells][b.cell%mechanics.Cells]
}

func (f *fight) inRange(u, target *unit) bool { return f.distance(u, target) <= u.reach }

// within returns the cells at most radius moves from a cell.
func (f *fight) within(radius, cell uint8) uint64 {
	return f.board.Within[radius%(mechanics.MaxDistance+1)][cell%mechanics.Cells]
}

func (f *fight) unitAt(cell uint8) *unit { return &f.units[f.at[cell%mechanics.Cells]%slots] }

// acquire makes the nearest enemy u's target, unless the one that it has will
// do. The result is dead only if no enemy is left.
func (f *fight) acquire(u *unit) *unit {
	enemies := f.cells[(1-u.side)%2]
	if f.hidden != 0 {
		enemies = f.visible(enemies)
	}
	switch {
	case enemies == 0:
		u.target = &f.nobody
	case u.target.alive() && enemies>>u.target.cell&1 != 0 && f.inRange(u, u.target):
	default:
		u.target = f.unitAt(f.nearest(enemies, u.cell, u.side))
	}
	return u.target
}

// visible drops hidden units from a set of cells, unless all are hidden.
func (f *fight) visible(cells uint64) uint64 {
	seen := cells
	for rest := f.hidden; rest != 0; rest &= rest - 1 {
		if u := &f.units[bits.TrailingZeros64(rest)%slots]; u.alive() && f.has(u, mechanics.Hidden) {
			seen &^= 1 << u.cell
		} else {
			f.hidden &^= 1 << u.slot
		}
	}
	if seen == 0 {
		return cells
	}
	return seen
}

// forcedTarget is acquire for a unit that may be taunted or confused.
func (f *fight) forcedTarget(u *unit) (target *unit, confused bool) {
	if f.has(u, mechanics.Confuse) {
		if allies := f.cells[u.side] &^ (1 << u.cell); allies != 0 {
			return f.unitAt(f.nearest(allies, u.cell, u.side)), true
		}
		return &f.nobody, true
	}
	if taunter := &f.units[u.taunter%slots]; f.has(u, mechanics.Taunt) && taunter.alive() && taunter.side != u.side {
		u.target = taunter
		return taunter, false
	}
	return f.acquire(u), false
}

// nearest returns the cell of a non-empty set that is fewest moves from origin.
func (f *fight) nearest(cells uint64, origin, side uint8) uint8 {
	radius := uint8(1)
	for f.within(radius, origin)&cells == 0 {
		radius++
	}
	return f.closest(f.within(radius, origin)&cells, origin, side)
}

// closest returns the cell of a non-empty set that is nearest to origin in a
// straight line. Both sides break a tie alike, each from its own point of view.
func (f *fight) closest(cells uint64, origin, side uint8) uint8 {
	spans, flip := &f.board.Span[origin%mechanics.Cells], viewpoint(side)
	best := ^uint32(0)
	for ; cells != 0; cells &= cells - 1 {
		cell := uint32(bits.TrailingZeros64(cells)) % mechanics.Cells
		best = min(best, uint32(spans[cell])<<8|(cell^flip))
	}
	return uint8(best ^ flip)
}

// viewpoint returns what to XOR a cell with, so that cells order alike for both sides.
func viewpoint(side uint8) uint32 { return uint32(side) * (mechanics.Cells - 1) }
