package advisor

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/lobby/inventory"
)

// set is a set of candidates, with a bit for each. A state has at most one for
// each unit and offer, which is 42.
type set uint64

func only(i int) set         { return 1 << i }
func (s set) has(i int) bool { return s>>i&1 != 0 }
func (s set) size() int      { return bits.OnesCount64(uint64(s)) }

func (s set) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for s != 0 && yield(bits.TrailingZeros64(uint64(s))) {
			s &= s - 1
		}
	}
}

// candidate is a unit that the player could field: one that they own, or what a
// purchase would leave them with.
type candidate struct {
	unit  game.Unit
	slots int
	// copies is how many must be bought for it.
	copies int
	// weight is their price, and what the owned units in it would have sold for.
	weight int
	// parts are the candidates that merge into it.
	parts set
	// It cannot be fielded with any of conflicts, nor without all of needs.
	conflicts, needs set
}

// choice turns buying, selling and fielding into a knapsack. Whatever is not
// fielded may be sold, so the player can afford a set of candidates exactly if
// its weight is within their gold and the selling price of all that they own.
type choice struct {
	game       *game.Game
	candidates []candidate
	// owned are the first of the candidates, and every is all of them.
	owned, every set
	budget       int
	// size is the most slots to fill.
	size int
}

func (c *choice) reset(g *game.Game, owned []game.Unit, shop []game.PieceID, gold, size int) {
	*c = choice{game: g, candidates: c.candidates[:0], budget: gold, size: size}
	for _, u := range owned {
		c.budget += g.SellPrice(u)
		c.add(candidate{unit: u, weight: g.SellPrice(u)}, c.every)
	}
	c.owned = c.every
	held := c.owned // What the player would hold after the purchases so far.
	for _, piece := range shop {
		held = c.buy(piece, held)
	}
}

// add adds a candidate. It needs each held one that is just the same, so that
// no lineup can be spelled in two ways.
func (c *choice) add(next candidate, held set) set {
	for i := range held.all() {
		if inventory.Same(c.candidates[i].unit, next.unit) {
			next.needs |= only(i)
		}
	}
	next.slots = c.game.Pieces[next.unit.Piece].Slots()
	bit := only(len(c.candidates))
	for i := range next.parts.all() {
		c.candidates[i].conflicts |= bit
	}
	next.conflicts = next.parts
	c.candidates, c.every = append(c.candidates, next), c.every|bit
	return held | bit
}

// buy adds what one more copy of a piece would become, and returns what is then held.
func (c *choice) buy(piece game.PieceID, held set) set {
	next := candidate{unit: game.Unit{Piece: piece, Star: 1}, copies: 1, weight: c.game.Pieces[piece].Cost}
	for i := range (held &^ c.owned).all() {
		if c.candidates[i].unit.Piece == piece { // That copy was bought first.
			next.needs |= only(i)
		}
	}
	for int(next.unit.Star) < c.game.Pieces[piece].MaxStar {
		var alike []int
		for i := range held.all() {
			if inventory.Alike(c.candidates[i].unit, next.unit) {
				alike = append(alike, i)
			}
		}
		if len(alike) < inventory.MergeCount-1 {
			break
		}
		for _, i := range alike {
			part := &c.candidates[i]
			next.copies += part.copies
			next.weight += part.weight
			next.parts |= part.parts | only(i)
		}
		first, second := c.candidates[alike[0]].unit, c.candidates[alike[1]].unit
		next.unit = inventory.Merged(c.game, [...]game.Unit{first, second, next.unit})
		held &^= next.parts
	}
	next.needs &^= next.parts
	return c.add(next, held)
}

// allows reports whether the player can field a set.
func (c *choice) allows(s set) bool {
	if s.size() > c.size { // Each fills a slot at least.
		return false
	}
	weight, slots := 0, 0
	for i := range s.all() {
		member := &c.candidates[i]
		weight, slots = weight+member.weight, slots+member.slots
		if member.conflicts&s != 0 || member.needs&^s != 0 {
			return false
		}
	}
	return weight <= c.budget && slots <= c.size
}

// slots returns how many a set fills.
func (c *choice) slots(s set) (slots int) {
	for i := range s.all() {
		slots += c.candidates[i].slots
	}
	return slots
}

// additions returns the candidates that could join a set.
func (c *choice) additions(s set) (fitting set) {
	if s.size() == c.size {
		return 0
	}
	for i := range (c.every &^ s).all() {
		if c.allows(s | only(i)) {
			fitting |= only(i)
		}
	}
	return fitting
}

// units appends a set's units to dst.
func (c *choice) units(dst []game.Unit, s set) []game.Unit {
	at := len(dst)
	dst = slices.Grow(dst, s.size())[:at+s.size()]
	for i := range s.all() {
		dst[at] = c.candidates[i].unit // Quicker than append, which copies it twice.
		at++
	}
	return dst
}

// find returns as many of units as are candidates and can be fielded together.
func (c *choice) find(units []game.Unit) (s set) {
	for _, u := range units {
		for i := range (c.every &^ s).all() {
			if inventory.Same(c.candidates[i].unit, u) && c.allows(s|only(i)) {
				s |= only(i)
				break
			}
		}
	}
	return s
}

// purchases returns the copies that a set needs, those that merge first.
func (c *choice) purchases(s set) (merging []game.PieceID) {
	var plain []game.PieceID
	for i := range s.all() {
		member := &c.candidates[i]
		copies := slices.Repeat([]game.PieceID{member.unit.Piece}, member.copies)
		if member.parts != 0 {
			merging = append(merging, copies...)
		} else {
			plain = append(plain, copies...)
		}
	}
	return append(merging, plain...)
}

// benched returns the owned units that a set neither fields nor merges.
func (c *choice) benched(s set) set {
	rest := c.owned &^ s
	for i := range s.all() {
		rest &^= c.candidates[i].parts
	}
	return rest
}
