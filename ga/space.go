package ga

import (
	"cmp"
	"math"
	"slices"

	"github.com/lineuplab/muster/game"
)

// unlimited stands for a limit that was not set, with room to add to it.
const unlimited = math.MaxInt32 / 2

// space is the set of lineups that some constraints allow, with the tables that
// a search of it needs. It is never empty, and never changes once built.
type space struct {
	game        *game.Game
	constraints game.Constraints
	limit       price

	required   []game.PieceID // Without repeats.
	needs      []need         // One for each required trait.
	candidates []*candidate   // The pieces that are free to choose, cheapest for a slot first.
	codes      []code         // Every star of every candidate that is in reach.
	large      []code         // Those of them that fill several slots.
	carriers   [][]code       // The same codes, by trait.
	kinds      [][]code       // The same codes, grouped where the constraints cannot tell them apart.
	prices     []price        // By code.
	witness    genome         // One legal lineup.
}

// need is the range that a required trait's count must lie in.
type need struct {
	trait       game.TraitID
	least, most int
	// densest is the most that any piece counts for the trait, per slot that it fills.
	densest struct{ count, slots int }
}

// fewestSlots returns a lower bound on the slots that it takes to raise the trait's count by missing.
func (n *need) fewestSlots(missing int) int {
	return (missing*n.densest.slots + n.densest.count - 1) / n.densest.count
}

// candidate is a piece as the constraints see it.
type candidate struct {
	piece     game.PieceID
	slots     int
	price     price // At one star.
	slotPrice price // For each slot, rounded down.
	serves    []int // Indexes of the needs whose trait it has, rising.
	counts    []int // What it adds to each of them.
}

// newSpace returns the space of c, or a *ConstraintError if it would be empty.
func newSpace(g *game.Game, c game.Constraints) (*space, error) {
	if err := checkForm(g, c); err != nil {
		return nil, err
	}
	s := layOut(g, c)
	err := s.checkCounts()
	verdict := impossible
	if err == nil {
		s.witness, verdict = newSolver(s).prove(c.Size, s.limit)
	}
	switch {
	case verdict == possible:
		return s, nil
	case c.Reach != nil && verdict == impossible:
		return nil, s.explainReach()
	case err != nil:
		return nil, err
	}
	return nil, s.explain(verdict)
}

// layOut returns a space with all its tables, which may yet be empty.
func layOut(g *game.Game, c game.Constraints) *space {
	s := &space{
		game:        g,
		constraints: c,
		limit:       price{gold: min(cmp.Or(c.Gold, unlimited), unlimited), rarity: unlimited},
		required:    slices.Compact(slices.Sorted(slices.Values(c.With))),
		needs:       needsOf(g, c.Traits),
	}
	if c.Reach != nil {
		s.limit.rarity = c.Reach.Limit
	}
	s.listPieces()
	return s
}

// needsOf merges the entries that name one trait.
func needsOf(g *game.Game, traits []game.TraitCount) []need {
	var needs []need
	for _, want := range traits {
		if i := slices.IndexFunc(needs, func(n need) bool { return n.trait == want.Trait }); i >= 0 {
			needs[i].least = max(needs[i].least, want.Count)
		} else {
			needs = append(needs, newNeed(g, want))
		}
	}
	return needs
}

func newNeed(g *game.Game, want game.TraitCount) need {
	n := need{trait: want.Trait, least: want.Count, most: cmp.Or(g.Traits[want.Trait].MaxCount, unlimited)}
	n.densest.count, n.densest.slots = 1, 1
	for i := range g.Pieces {
		count, slots := g.Pieces[i].Count(n.trait), g.Pieces[i].Slots()
		if count*n.densest.slots > n.densest.count*slots {
			n.densest.count, n.densest.slots = count, slots
		}
	}
	return n
}

func (s *space) listPieces() {
	s.prices = make([]price, len(s.game.Pieces)<<starBits)
	s.carriers = make([][]code, len(s.game.Traits))
	for i := range s.game.Pieces {
		piece := game.PieceID(i)
		free := !slices.Contains(s.required, piece) && !slices.Contains(s.constraints.Without, piece)
		for star := 1; star <= s.game.MiningStar(piece); star++ {
			c := newCode(piece, star)
			s.prices[c] = price{s.game.Pieces[piece].Gold(star), s.constraints.Reach.Rarity(piece, star)}
			if !free || s.prices[c].rarity > s.limit.rarity {
				continue
			}
			s.addCode(c)
			if star == 1 {
				s.candidates = append(s.candidates, s.newCandidate(piece))
			}
		}
	}
	slices.SortStableFunc(s.candidates, func(a, b *candidate) int { return a.slotPrice.gold - b.slotPrice.gold })
}

// sameKind reports whether two candidates' codes have one star, one price and one
// size, and serve the needs alike.
func (s *space) sameKind(a, b code) bool {
	x, y := &s.game.Pieces[a.piece()], &s.game.Pieces[b.piece()]
	differs := func(n need) bool { return x.Count(n.trait) != y.Count(n.trait) }
	return a.star() == b.star() && s.prices[a] == s.prices[b] && x.Slots() == y.Slots() &&
		!slices.ContainsFunc(s.needs, differs)
}

func (s *space) addCode(c code) {
	s.codes = append(s.codes, c)
	if s.slots(c) > 1 {
		s.large = append(s.large, c)
	}
	for _, trait := range s.game.Pieces[c.piece()].Traits {
		s.carriers[trait] = append(s.carriers[trait], c)
	}
	if i := slices.IndexFunc(s.kinds, func(kind []code) bool { return s.sameKind(kind[0], c) }); i >= 0 {
		s.kinds[i] = append(s.kinds[i], c)
	} else {
		s.kinds = append(s.kinds, []code{c})
	}
}

func (s *space) newCandidate(piece game.PieceID) *candidate {
	p := &s.game.Pieces[piece]
	r := &candidate{piece: piece, slots: p.Slots(), price: s.prices[newCode(piece, 1)]}
	r.slotPrice = price{r.price.gold / r.slots, r.price.rarity / r.slots}
	for i, need := range s.needs {
		if count := p.Count(need.trait); count > 0 {
			r.serves, r.counts = append(r.serves, i), append(r.counts, count)
		}
	}
	return r
}

func (s *space) carries(piece game.PieceID, trait game.TraitID) bool {
	return slices.Contains(s.game.Pieces[piece].Traits, trait)
}

func (s *space) slots(c code) int { return s.game.Pieces[c.piece()].Slots() }

func (s *space) isRequired(c code) bool { return slices.Contains(s.required, c.piece()) }
