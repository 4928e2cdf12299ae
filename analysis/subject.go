package analysis

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/rng"
)

// Kind is a kind of thing that a designer balances.
type Kind string

// The kinds.
const (
	Piece Kind = "piece"
	Trait Kind = "trait"
	Item  Kind = "item"
	// Cost is all the pieces of one price, and Star all of them at one star, which a Part gives.
	Cost Kind = "cost"
	Star Kind = "star"
)

// Subject is something that a designer balances. ID is its game.PieceID, TraitID or ItemID, or a price.
type Subject struct {
	Kind Kind
	ID   int
}

// FindSubject looks a subject up by name.
func FindSubject(g *game.Game, kind Kind, name string) (Subject, error) {
	switch kind {
	case Piece:
		id, err := g.FindPiece(name)
		return Subject{kind, int(id)}, err
	case Trait:
		id, err := g.FindTrait(name)
		return Subject{kind, int(id)}, err
	case Item:
		id, err := g.FindItem(name)
		return Subject{kind, int(id)}, err
	case Cost, Star:
		for _, piece := range g.Pieces {
			if s := (Subject{kind, piece.Cost}); strings.EqualFold(s.Name(g), name) {
				return s, nil
			}
		}
		return Subject{}, fault.Inputf("%.40q is no cost of the game, such as \"cost %d\"", name, g.Pieces[0].Cost)
	default:
		return Subject{}, fault.Inputf("%q is no kind of subject; use piece, trait, item, cost or star", kind)
	}
}

// Name returns the subject's name in a game.
func (s Subject) Name(g *game.Game) string {
	switch s.Kind {
	case Piece:
		return g.Pieces[s.ID].Name
	case Trait:
		return g.Traits[s.ID].Name
	case Item:
		return g.Item(game.ItemID(s.ID)).Name
	default:
		return "Cost " + strconv.Itoa(s.ID)
	}
}

// Compare orders subjects by kind, and then as the game lists them.
func (s Subject) Compare(other Subject) int {
	return cmp.Or(cmp.Compare(s.Kind, other.Kind), cmp.Compare(s.ID, other.ID))
}

// Subjects returns a lineup's pieces, items and active traits, each once.
func Subjects(g *game.Game, l game.Lineup) (subjects []Subject) {
	for i := range l.Units {
		subjects = append(subjects, Subject{Piece, int(l.Units[i].Piece)})
		for _, item := range l.Units[i].Held() {
			subjects = append(subjects, Subject{Item, int(item)})
		}
	}
	for _, active := range g.ActiveTraits(l) {
		subjects = append(subjects, Subject{Trait, int(active.Trait)})
	}
	slices.SortFunc(subjects, Subject.Compare)
	return slices.Compact(subjects)
}

// Part is a piece or a cost at one star, or a trait at one tier. With a Step of zero it
// is the subject as a whole.
type Part struct {
	Subject
	Step int
}

// Name returns that of its subject or, for a Star, such as "Cost 2 at 3 stars".
func (p Part) Name(g *game.Game) string {
	switch {
	case p.Kind != Star:
		return p.Subject.Name(g)
	case p.Step == 1:
		return p.Subject.Name(g) + " at 1 star"
	default:
		return fmt.Sprintf("%s at %d stars", p.Subject.Name(g), p.Step)
	}
}

// IsPrice reports whether it is that of a cost or a star, which have no entry in a game file.
func (k Kind) IsPrice() bool { return k == Cost || k == Star }

func (p Part) keys() []uint64 { return []uint64{rng.Key(string(p.Kind)), uint64(p.ID), uint64(p.Step)} }

// in reports whether a lineup has the part. It has a tier if it has a higher one.
func (p Part) in(g *game.Game, l game.Lineup) bool {
	if p.Kind == Trait {
		return tierOf(g, l, game.TraitID(p.ID)) >= max(p.Step, 1)
	}
	for i := range l.Units {
		if p.concerns(g, &l.Units[i]) {
			return true
		}
	}
	return false
}

func tierOf(g *game.Game, l game.Lineup, trait game.TraitID) int {
	var counts game.TraitCounts
	g.CountTraits(l, &counts)
	return g.Traits[trait].Tier(int(counts[trait]))
}

// places returns the indexes of the units that are the part, hold it, or are members of it.
func (p Part) places(g *game.Game, l game.Lineup) (places []int) {
	for i := range l.Units {
		if p.concerns(g, &l.Units[i]) {
			places = append(places, i)
		}
	}
	return places
}

func (p Part) concerns(g *game.Game, u *game.Unit) bool {
	atStar := p.Step == 0 || int(u.Star) == p.Step
	switch p.Kind {
	case Piece:
		return int(u.Piece) == p.ID && atStar
	case Trait:
		return g.HasTrait(u, game.TraitID(p.ID))
	case Item:
		return slices.Contains(u.Held(), game.ItemID(p.ID))
	default:
		return g.Pieces[u.Piece].Cost == p.ID && atStar
	}
}
