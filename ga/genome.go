package ga

import (
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

// code is a piece at a star: the position of one bit of a genome. Codes are
// ordered by piece, then by star.
type code uint16

const starBits = 3

func newCode(piece game.PieceID, star int) code { return code(piece)<<starBits | code(star) }

func (c code) piece() game.PieceID { return game.PieceID(c >> starBits) }
func (c code) star() int           { return int(c & (1<<starBits - 1)) }

// genome is a string of bits, one for each code. It is stored as the rising
// positions of its set bits, so its cost does not grow with the game. No
// operation sets two bits of one piece, and the rest of set is zero.
type genome struct {
	set  [game.MaxUnits]code
	size uint8
}

// oneStarGenome returns the genome of distinct pieces, each at one star.
func oneStarGenome(pieces []game.PieceID) genome {
	g := genome{size: uint8(len(pieces))}
	for i, piece := range pieces {
		g.set[i] = newCode(piece, 1)
	}
	slices.Sort(g.codes())
	return g
}

func (g *genome) codes() []code { return g.set[:g.size] }

// exchange clears the bit out and sets the bit in. It does nothing and reports
// false if out is not set, or if in would repeat a piece.
func (g *genome) exchange(out, in code) bool {
	codes, slot := g.codes(), -1
	for i, held := range codes {
		if held == out {
			slot = i
		} else if held.piece() == in.piece() {
			return false
		}
	}
	if slot < 0 {
		return false
	}
	for ; slot > 0 && codes[slot-1] > in; slot-- {
		codes[slot] = codes[slot-1]
	}
	for ; slot+1 < len(codes) && codes[slot+1] < in; slot++ {
		codes[slot] = codes[slot+1]
	}
	codes[slot] = in
	return true
}

// add sets the bit in. It does nothing and reports false if that would repeat a
// piece, or if the genome is full.
func (g *genome) add(in code) bool {
	if g.size == game.MaxUnits || g.has(in.piece()) {
		return false
	}
	at, _ := slices.BinarySearch(g.codes(), in)
	g.size++
	copy(g.set[at+1:g.size], g.set[at:])
	g.set[at] = in
	return true
}

// remove clears the bit out, if it is set.
func (g *genome) remove(out code) {
	if at := slices.Index(g.codes(), out); at >= 0 {
		g.size = uint8(len(slices.Delete(g.codes(), at, at+1)))
	}
}

func (g *genome) has(piece game.PieceID) bool {
	return slices.ContainsFunc(g.codes(), func(held code) bool { return held.piece() == piece })
}

// joined returns the genome of head and then tail, whose pieces must all come later.
func joined(head, tail []code) (g genome) {
	g.size = uint8(copy(g.set[:], head) + copy(g.set[len(head):], tail))
	return g
}

// swapTails crosses two genomes at a random cut before which both fill the same
// number of slots. Cuts fall between pieces, so no child repeats a piece.
// Parents with no such cut stay as they are.
func (s *space) swapTails(a, b *genome, random *rng.Stream) {
	type cut struct{ headA, headB uint8 }
	cuts := make([]cut, 0, game.MaxUnits)
	headB, lead := uint8(0), 0 // How many more slots a's head fills than b's.
	for headA := uint8(1); headA < a.size; headA++ {
		for lead += s.slots(a.set[headA-1]); lead > 0; headB++ {
			lead -= s.slots(b.set[headB])
		}
		if lead == 0 && max(a.set[headA-1], b.set[headB-1]).piece() < min(a.set[headA], b.set[headB]).piece() {
			cuts = append(cuts, cut{headA, headB})
		}
	}
	if len(cuts) == 0 {
		return
	}
	at := rng.Pick(random, cuts)
	*a, *b = joined(a.set[:at.headA], b.codes()[at.headB:]), joined(b.set[:at.headB], a.codes()[at.headA:])
}

func (g *genome) fingerprint() uint64 {
	var hash uint64
	for i := 0; i < int(g.size); i += 4 {
		hash = rng.At(hash, uint64(g.set[i])|uint64(g.set[i+1])<<16|uint64(g.set[i+2])<<32|uint64(g.set[i+3])<<48)
	}
	return hash
}

// distance counts the pieces of the longer genome that the shorter lacks, whatever their stars.
func (g *genome) distance(other *genome) int {
	lacking, rest := 0, other.codes()
	for _, held := range g.codes() {
		for len(rest) > 0 && rest[0].piece() < held.piece() {
			rest = rest[1:]
		}
		if len(rest) == 0 || rest[0].piece() != held.piece() {
			lacking++
		}
	}
	return lacking + max(0, int(other.size)-int(g.size))
}

// decode writes the genome's lineup into units, in the order of Lineup.Sort.
func (g *genome) decode(units []game.Unit) game.Lineup {
	units = units[:g.size]
	for i, held := range g.codes() {
		units[i] = game.Unit{Piece: held.piece(), Star: uint8(held.star())}
	}
	return game.Lineup{Units: units}
}
