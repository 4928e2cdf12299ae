package battle

import (
	"math"
	"math/bits"

	"github.com/lineuplab/muster/internal/mechanics"
)

// picks lists the slots of the units that a selector has taken, in order.
type picks struct {
	slots [mechanics.Cells]uint8
	count int32
}

func (p *picks) add(slot uint8) {
	p.slots[uint32(p.count)%mechanics.Cells] = slot
	p.count++
}

func (p *picks) list() []uint8 { return p.slots[:p.count] }

// pickOne returns the unit that a selector names, or the first that it takes outside some cells, or nil.
func (f *fight) pickOne(to *mechanics.Selector, s *scene, except uint64) *unit {
	switch to.Who {
	case mechanics.Self:
		return s.self
	case mechanics.Target:
		return s.target
	}
	var picked picks
	f.pickOutside(except, to, s, &picked)
	if picked.count == 0 {
		return nil
	}
	return f.unit(picked.slots[0])
}

// pick adds to picked the units that a selector takes.
func (f *fight) pick(to *mechanics.Selector, s *scene, picked *picks) {
	f.pickOutside(0, to, s, picked)
}

func (f *fight) pickOutside(except uint64, to *mechanics.Selector, s *scene, picked *picks) {
	cells, center := f.candidates(to, s)
	cells &^= except
	if to.Shape == mechanics.Chain {
		f.pickChain(to, s, cells, center, picked)
		return
	}
	switch to.Pick {
	case mechanics.All:
		for ; cells != 0; cells &= cells - 1 {
			picked.add(f.at[bits.TrailingZeros64(cells)%mechanics.Cells])
		}
	case mechanics.Nearest, mechanics.Farthest, mechanics.Random:
		f.pickInTurn(to, s, cells, center, picked)
	default:
		f.pickByScore(to, s, cells, center, picked)
	}
}

// pickInTurn takes units one by one, by their distance or at random.
func (f *fight) pickInTurn(to *mechanics.Selector, s *scene, cells uint64, center uint8, picked *picks) {
	for cells != 0 && picked.count < to.Count {
		var cell uint8
		switch to.Pick {
		case mechanics.Random:
			cell = randomCell(cells, s.self.draw())
		case mechanics.Farthest:
			cell = f.board.Farthest[center%mechanics.Cells][s.self.side%2].First(cells)
		default:
			cell = f.nearest(cells, center, s.self.side)
		}
		picked.add(f.at[cell%mechanics.Cells])
		cells &^= 1 << (cell % mechanics.Cells)
	}
}

// pickChain goes from unit to unit, starting with the one at center if it is among cells.
func (f *fight) pickChain(to *mechanics.Selector, s *scene, cells uint64, center uint8, picked *picks) {
	for open := cells; picked.count < to.Count; {
		near := open & f.within(to.Within, center)
		switch {
		case near == 0:
			return
		case to.Pick == mechanics.Random && near>>center&1 == 0:
			center = randomCell(near, s.self.draw())
		default:
			center = f.nearest(near, center, s.self.side)
		}
		picked.add(f.at[center%mechanics.Cells])
		open &^= 1 << (center % mechanics.Cells)
	}
}

// candidates returns the cells of the living units that a selector may take, and the centre of its area.
func (f *fight) candidates(to *mechanics.Selector, s *scene) (cells uint64, center uint8) {
	self := s.self
	from, through := self.cell, s.target.cell
	if to.Ground {
		pinned := s.pinned()
		from, through = pinned.self-1, pinned.target-1
	}
	center = from
	if to.AroundTarget || to.Shape == mechanics.Chain {
		center = through
	}
	cells = f.cells[self.side%2]
	switch to.Who {
	case mechanics.Enemies:
		cells = f.enemiesOf(self)
	case mechanics.OtherAllies:
		cells &^= self.spot
	case mechanics.Others:
		cells = (f.cells[0] | f.cells[1]) &^ self.spot
	}
	for rest := f.newborn; rest != 0; rest &= rest - 1 {
		cells &^= f.firstOf(rest).spot
	}
	if to.SkipTarget {
		cells &^= s.target.spot
	}
	if to.Shape == mechanics.Circle {
		cells &= f.within(to.Within, center)
	} else if to.Shape != mechanics.Chain {
		cells &= f.within(to.Within, center) & f.outline(to, from, through, center)
	}
	if to.Trait >= 0 || to.Where != nil {
		cells = f.filter(to, s, cells)
	}
	return cells, center
}

// outline returns the cells of a line or a cone from one cell through another, or of the centre's row.
func (f *fight) outline(to *mechanics.Selector, from, through, center uint8) (cells uint64) {
	switch to.Shape {
	case mechanics.Line:
		cells = f.board.Line[from][through]
	case mechanics.Cone:
		cells = f.board.Cone[from][through]
	default:
		cells = (1<<mechanics.MaxSide - 1) << (center &^ (mechanics.MaxSide - 1))
	}
	for range to.Width {
		cells = f.board.Grow(cells)
	}
	return cells
}

// filter keeps the cells whose units have a selector's trait and meet its condition.
func (f *fight) filter(to *mechanics.Selector, s *scene, cells uint64) uint64 {
	for rest := cells; rest != 0; rest &= rest - 1 {
		u := f.unitAt(uint8(bits.TrailingZeros64(rest)))
		if to.Trait >= 0 && !u.member.hasTrait(to.Trait) || !f.holds(to.Where, s, u) {
			cells &^= u.spot
		}
	}
	return cells
}

func randomCell(cells, random uint64) uint8 {
	skip, _ := bits.Mul64(random, uint64(bits.OnesCount64(cells)))
	for range skip {
		cells &= cells - 1
	}
	return uint8(bits.TrailingZeros64(cells))
}

// pickByScore takes the units with the highest scores. Ties go to the nearest.
func (f *fight) pickByScore(to *mechanics.Selector, s *scene, cells uint64, center uint8, picked *picks) {
	ranks, best := f.rank(to, s, cells, center)
	for left := min(int(to.Count), len(ranks)); left > 0; left-- {
		picked.add(f.at[(^uint8(best)^mechanics.Viewpoint(s.self.side))%mechanics.Cells])
		if left > 1 {
			best = highestBelow(best, ranks)
		}
	}
}

// highestBelow is kept from being inlined, which would turn its max into a branch.
//
//go:noinline
func highestBelow(limit int64, ranks []int64) int64 {
	best := int64(math.MinInt64)
	for _, rank := range ranks {
		if rank >= limit {
			rank = math.MinInt64
		}
		best = max(best, rank)
	}
	return best
}

// rank returns the rank of the unit on each cell of a set, and the best of them.
// The next call overwrites the ranks.
func (f *fight) rank(to *mechanics.Selector, s *scene, cells uint64, center uint8) (ranks []int64, best int64) {
	r := ranking{spans: &f.board.Span[center%mechanics.Cells], flip: mechanics.Viewpoint(s.self.side), sign: 1}
	if to.Pick == mechanics.Lowest {
		r.sign = -1
	}
	ranks, best = f.ranks[:bits.OnesCount64(cells)], math.MinInt64
	if to.By.IsGauge() && f.flags&refereed == 0 {
		return ranks, f.rankByGauge(to.By.Factor, r, cells, ranks)
	}
	for i := range ranks {
		cell := uint8(bits.TrailingZeros64(cells)) % mechanics.Cells
		cells &= cells - 1
		var score fixed
		switch u := f.unitAt(cell); to.Pick {
		case mechanics.Crowded:
			score = f.crowding(u)
		case mechanics.Covering:
			score = f.coverage(to.Cover, s, u)
		default:
			score = f.evaluate(&to.By, s, u)
		}
		ranks[i] = r.of(score, cell)
		best = max(best, ranks[i])
	}
	return ranks, best
}

// rankByGauge is the loop of rank for the commonest scores. With no call in it, it stays in
// registers. Like highestBelow, it must not be inlined.
//
//go:noinline
func (f *fight) rankByGauge(gauge mechanics.Factor, r ranking, cells uint64, ranks []int64) (best int64) {
	best = math.MinInt64
	for i := range ranks {
		cell := uint8(bits.TrailingZeros64(cells)) % mechanics.Cells
		cells &= cells - 1
		ranks[i] = r.of(f.unitAt(cell).gauge(gauge), cell)
		best = max(best, ranks[i])
	}
	return best
}

// ranking turns scores into ranks.
type ranking struct {
	spans *[mechanics.Cells]uint8 // From the centre.
	sign  fixed                   // Negative if the lowest score is best.
	flip  uint8                   // The picker's viewpoint.
}

// of puts a score above a tie-break that ends in the cell, so that one comparison orders both.
func (r ranking) of(score fixed, cell uint8) int64 {
	const tieBits = 16
	return r.sign*score<<tieBits | int64(^(uint16(r.spans[cell])<<8 | uint16(cell^r.flip)))
}

// coverage counts the units in an area that is aimed at u.
func (f *fight) coverage(area *mechanics.Selector, s *scene, u *unit) fixed {
	aimed := s.at(u)
	covered, _ := f.candidates(area, &aimed)
	return fixed(bits.OnesCount64(covered))
}

// crowding counts a neighbouring friend of u double, and one two cells off once.
func (f *fight) crowding(u *unit) fixed {
	friends := f.cells[u.side%2]
	return fixed(bits.OnesCount64(friends&f.within(1, u.cell)) + bits.OnesCount64(friends&f.within(2, u.cell)))
}
