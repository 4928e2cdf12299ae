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
	goldLimit   int

	required   []game.PieceID // Without repeats.
	needs      []need         // One for each required trait.
	candidates []*candidate   // The pieces that are free to choose, cheapest for a slot first.
	codes      []code         // Every star of every candidate.
	large      []code         // Those of them that fill several slots.
	carriers   [][]code       // The same codes, by trait.
	kinds      [][]code       // The same codes, grouped where the constraints cannot tell them apart.
	prices     []int          // Gold by code.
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
	piece       game.PieceID
	cost, slots int
	slotCost    int   // Its cost for each slot, rounded down.
	serves      []int // Indexes of the needs whose trait it has, rising.
	counts      []int // What it adds to each of them.
}

// newSpace returns the space of c, or a *ConstraintError if it would be empty.
func newSpace(g *game.Game, c game.Constraints) (*space, error) {
	if err := checkForm(g, c); err != nil {
		return nil, err
	}
	s := &space{
		game:        g,
		constraints: c,
		goldLimit:   min(cmp.Or(c.Gold, unlimited), unlimited),
		required:    slices.Compact(slices.Sorted(slices.Values(c.With))),
		needs:       needsOf(g, c.Traits),
	}
	s.listPieces()
	if err := s.checkCounts(); err != nil {
		return nil, err
	}
	witness, verdict := newSolver(s).prove(c.Size, s.goldLimit)
	if verdict != possible {
		return nil, s.explain(verdict)
	}
	s.witness = witness
	return s, nil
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
	s.prices = make([]int, len(s.game.Pieces)<<starBits)
	s.carriers = make([][]code, len(s.game.Traits))
	for i := range s.game.Pieces {
		piece := game.PieceID(i)
		stars := s.game.MiningStar(piece)
		free := stars > 0 && !slices.Contains(s.required, piece) && !slices.Contains(s.constraints.Without, piece)
		if free {
			s.candidates = append(s.candidates, s.newCandidate(piece))
		}
		for star := 1; star <= stars; star++ {
			s.prices[newCode(piece, star)] = s.game.Pieces[piece].Gold(star)
			if free {
				s.addCode(newCode(piece, star))
			}
		}
	}
	slices.SortStableFunc(s.candidates, func(a, b *candidate) int { return cmp.Compare(a.slotCost, b.slotCost) })
}

// sameKind reports whether two candidates' codes have one star, one cost and one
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
	r := &candidate{piece: piece, cost: p.Cost, slots: p.Slots(), slotCost: p.Cost / p.Slots()}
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

func (s *space) gold(g *genome) int {
	gold := 0
	for _, held := range g.codes() {
		gold += s.prices[held]
	}
	return gold
}

// spareGold is negative for a lineup that is over the limit.
func (s *space) spareGold(g *genome) int { return s.goldLimit - s.gold(g) }
