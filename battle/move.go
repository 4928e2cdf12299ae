package battle

import (
	"cmp"
	"math/bits"

	"github.com/lineuplab/muster/internal/mechanics"
)

func (f *fight) free() uint64 { return f.board.All &^ f.occupied }

// occupy puts u on a free cell, and frees the one that it had, if any.
func (f *fight) occupy(u *unit, cell uint8) {
	spot := uint64(1) << (cell % mechanics.Cells)
	f.cells[u.side%2] ^= u.spot | spot
	f.occupied ^= u.spot | spot
	u.cell, u.spot, u.zone, f.at[cell%mechanics.Cells] = cell, spot, f.within(u.reach, cell), u.slot
}

// relocate moves a living unit to a free cell.
func (f *fight) relocate(u *unit, cell uint8, how string) {
	f.occupy(u, cell)
	f.note(EventMove, u, u, 0, how)
}

// walk takes one step along a shortest path to a cell from which u can attack
// its target or, if there is no such path, any enemy. Units block the way. A
// unit that is walled in waits.
func (f *fight) walk(u, target *unit) {
	if u.stride == 0 || !u.alive() {
		f.wait(u, idleSteps)
		return
	}
	next := f.firstSteps(u, f.within(u.reach, target.cell))
	if next == 0 {
		var goals uint64
		for enemies := f.enemiesOf(u); enemies != 0; enemies &= enemies - 1 {
			goals |= f.within(u.reach, uint8(bits.TrailingZeros64(enemies)))
		}
		if next = f.firstSteps(u, goals); next == 0 {
			f.wait(u, idleSteps)
			return
		}
	}
	f.relocate(u, f.closest(next, target.cell, u.side), "")
	u.arrives = f.after(int32(u.stride))
	f.scheduleTurn(u, int32(u.stride))
}

// firstSteps returns the cells next to u that start a shortest path to a free
// goal. It floods the free cells from the goals, a whole ring at a time.
func (f *fight) firstSteps(u *unit, goals uint64) uint64 {
	free := f.free()
	neighbours := f.within(1, u.cell) & free
	reached := goals & free
	for reached&neighbours == 0 {
		grown := f.board.Grow(reached) & free
		if grown == reached {
			return 0
		}
		reached = grown
	}
	return reached & neighbours
}

// leap moves u to a free cell chosen by its landing.
func (f *fight) leap(u, other *unit, e *mechanics.Effect) {
	if !u.alive() || f.has(u, mechanics.Root) {
		return
	}
	options := f.free() | 1<<u.cell
	var cell uint8
	switch e.Landing {
	case mechanics.Away:
		cell = f.farthest(options&f.within(e.Cells, u.cell), other.cell, u.side)
	case mechanics.Beside:
		cell = f.closest(f.ring(options, other.cell), u.cell, u.side)
	case mechanics.Behind:
		cell = f.farthest(f.ring(options, other.cell), u.cell, u.side)
	case mechanics.Through:
		beyond := f.board.Line[u.cell][other.cell] &^ f.within(f.distance(u, other), u.cell)
		beyond &= f.within(e.Cells, other.cell)
		cell = f.farthest(cmp.Or(options&beyond, f.ring(options, other.cell)), u.cell, u.side)
	}
	if e.Landing != mechanics.Away && other.side != u.side {
		u.target = other
	}
	if cell != u.cell {
		f.relocate(u, cell, "leaps")
	}
}

// displace is relocate by force, which interrupts a cast.
func (f *fight) displace(by, u *unit, cell uint8, how string) {
	f.relocate(u, cell, how)
	if by != u {
		f.interrupt(by, u)
	}
}

// throw moves u to the free cell nearest another unit that an effect picks, on u's side of it.
func (f *fight) throw(e *mechanics.Effect, s *scene, u *unit) {
	mark := f.pickOne(e.Toward, s, u.spot)
	if mark == nil || mark == u || f.resists(u, s.self) {
		return
	}
	if cell := f.closest(f.ring(f.free()|u.spot, mark.cell), u.cell, s.self.side); cell != u.cell {
		f.displace(s.self, u, cell, "is thrown")
	}
}

// pull brings u to the free cell nearest the puller, on u's side of it.
func (f *fight) pull(puller, u *unit) {
	if f.free() == 0 || f.resists(u, puller) {
		return
	}
	cell := f.closest(f.ring(f.free(), puller.cell), u.cell, puller.side)
	if f.board.Distance[puller.cell][cell] < f.distance(puller, u) {
		f.displace(puller, u, cell, "is pulled")
	}
}

// push drives u from the pusher, cell by cell, until something is in the way.
func (f *fight) push(pusher, u *unit, cells int64) {
	if f.resists(u, pusher) {
		return
	}
	cell := u.cell
	for range min(cells, mechanics.MaxDistance) {
		options := f.within(1, cell) & f.free() &^ f.within(f.board.Distance[pusher.cell][cell], pusher.cell)
		if straight := options & f.board.Line[pusher.cell][u.cell]; straight != 0 {
			options = straight
		} else if options == 0 {
			break
		}
		cell = f.closest(options, cell, pusher.side)
	}
	if cell != u.cell {
		f.displace(pusher, u, cell, "is pushed")
	}
}

// farthest is the opposite of closest.
func (f *fight) farthest(cells uint64, origin, side uint8) uint8 {
	return f.board.Closest[origin%mechanics.Cells][side%2].Last(cells)
}
