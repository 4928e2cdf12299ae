package battle

import "github.com/lineuplab/muster/internal/mechanics"

func (f *fight) distance(a, b *unit) uint8 {
	return f.board.Distance[a.cell%mechanics.Cells][b.cell%mechanics.Cells]
}

// reaches reports whether another unit is alive and in u's range.
func (u *unit) reaches(other *unit) bool { return u.zone&other.spot != 0 }

// within returns the cells at most radius moves from a cell.
func (f *fight) within(radius, cell uint8) uint64 {
	return f.board.Within[cell%mechanics.Cells][radius%(mechanics.MaxDistance+1)]
}

func (f *fight) unitAt(cell uint8) *unit { return &f.units[f.at[cell%mechanics.Cells]%slots] }

// acquire makes the nearest enemy u's target, and reports whether it is in
// range. The target is dead only if no enemy is left.
func (f *fight) acquire(u *unit) (target *unit, inRange bool) {
	enemies := f.cells[(1-u.side)%2]
	if f.hidden != 0 {
		if enemies = f.visible(enemies); u.engaged() && enemies&u.target.spot != 0 {
			return u.target, true
		}
	}
	target = &f.nobody
	if enemies != 0 {
		target = f.unitAt(f.nearest(enemies, u.cell, u.side))
	}
	u.target = target
	// The nearest is in range if any is, and the processor knows that much sooner.
	return target, enemies&u.zone != 0
}

// engaged reports whether u's target is alive and in range.
func (u *unit) engaged() bool { return u.reaches(u.target) }

// visible drops hidden units from a set of cells, unless all are hidden.
func (f *fight) visible(cells uint64) uint64 {
	seen := cells
	for rest := f.hidden; rest != 0; rest &= rest - 1 {
		if u := f.firstOf(rest); u.alive() && f.has(u, mechanics.Hidden) {
			seen &^= u.spot
		} else {
			f.hidden &^= u.bit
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
	if taunter := f.unit(u.taunter); f.has(u, mechanics.Taunt) && taunter.alive() && taunter.side != u.side {
		u.target = taunter
		return taunter, false
	}
	if u.engaged() && f.hidden == 0 {
		return u.target, false
	}
	target, _ = f.acquire(u)
	return target, false
}

// nearest returns the cell of a non-empty set that is fewest moves from origin,
// and of those the closest.
func (f *fight) nearest(cells uint64, origin, side uint8) uint8 {
	return f.board.Nearest[side%2][origin%mechanics.Cells].First(cells)
}

// ring returns the cells of a non-empty set that are next to origin or, if
// there are none, fewest moves from it.
func (f *fight) ring(cells uint64, origin uint8) uint64 {
	rings := &f.board.Within[origin%mechanics.Cells]
	for _, within := range rings[1:] {
		if near := within & cells; near != 0 {
			return near
		}
	}
	return 0
}

// closest returns the cell of a non-empty set that is nearest to origin in a
// straight line. Both sides break a tie alike, each from its own point of view.
func (f *fight) closest(cells uint64, origin, side uint8) uint8 {
	return f.board.Closest[side%2][origin%mechanics.Cells].First(cells)
}
