package battle

import "github.com/lineuplab/muster/internal/mechanics"

func (f *fight) distance(a, b *unit) uint8 {
	return f.board.Distance[a.cell%mechanics.Cells][b.cell%mechanics.Cells]
}

// enemiesOf returns the cells of u's living enemies.
func (f *fight) enemiesOf(u *unit) uint64 { return f.cells[(u.side^1)%2] }

// reaches reports whether another unit is alive and in u's range.
func (u *unit) reaches(other *unit) bool { return u.zone&other.spot != 0 }

// within returns the cells at most radius moves from a cell.
func (f *fight) within(radius, cell uint8) uint64 {
	return f.board.Within[radius%(mechanics.MaxDistance+1)][cell%mechanics.Cells]
}

func (f *fight) unitAt(cell uint8) *unit { return f.units[f.at[cell%mechanics.Cells]%slots] }

// acquire makes the nearest enemy u's target, and reports whether it is in
// range. The target is dead only if no enemy is left.
func (f *fight) acquire(u *unit) (target *unit, inRange bool) {
	enemies := f.enemiesOf(u)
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

// forcedTarget is acquire for a unit that may be taunted, confused or in pursuit.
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
	if quarry := f.unit(u.quarry); int32(u.pursues) > f.now && quarry.alive() && !f.has(quarry, mechanics.Hidden) {
		u.target = quarry
		return quarry, false
	}
	if u.engaged() && f.hidden == 0 {
		return u.target, false
	}
	target, _ = f.acquire(u)
	return target, false
}

// aim makes the enemy of u that an effect picks its target. With a time, u pursues it out of range too.
func (f *fight) aim(e *mechanics.Effect, s *scene, u, subject *unit) {
	quarry := f.pickOne(e.Toward, s, f.cells[u.side%2])
	if quarry == nil || !quarry.alive() || quarry.side == u.side || u.side != s.self.side && f.resists(u, s.self) {
		return
	}
	u.target, u.quarry, u.pursues = quarry, quarry.slot, 0
	if e.Lasts {
		u.pursues = f.after(f.duration(e, s, subject))
		u.controlled = max(u.controlled, u.pursues)
	}
	f.note(EventAim, u, quarry, 0, e.Origin.Label)
}

// noticeTarget fires u's retarget rules if it is about to act on a new target.
// One that they themselves give it does not fire them again.
func (f *fight) noticeTarget(u *unit) {
	target, confused := f.forcedTarget(u)
	if confused || !target.alive() || target.slot+1 == u.noticed {
		return
	}
	f.fire(mechanics.OnRetarget, &scene{self: u, target: target})
	target, _ = f.forcedTarget(u)
	u.noticed = target.slot + 1
}

// nearest returns the cell of a non-empty set that is fewest moves from origin,
// and of those the closest.
func (f *fight) nearest(cells uint64, origin, side uint8) uint8 {
	return f.board.Nearest[origin%mechanics.Cells][side%2].First(cells)
}

// ring returns the cells of a non-empty set that are next to origin or, if
// there are none, fewest moves from it.
func (f *fight) ring(cells uint64, origin uint8) uint64 {
	for radius := uint8(1); radius <= mechanics.MaxDistance; radius++ {
		if near := f.within(radius, origin) & cells; near != 0 {
			return near
		}
	}
	return 0
}

// closest returns the cell of a non-empty set that is nearest to origin in a
// straight line. Both sides break a tie alike, each from its own point of view.
func (f *fight) closest(cells uint64, origin, side uint8) uint8 {
	return f.board.Closest[origin%mechanics.Cells][side%2].First(cells)
}
