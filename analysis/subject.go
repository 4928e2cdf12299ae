package analysis

import (
	"cmp"
	"slices"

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
)

// Subject is a piece, trait or item. ID is its game.PieceID, TraitID or ItemID.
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
	default:
		return Subject{}, fault.Inputf("%q is no kind of subject; use piece, trait or item", kind)
	}
}

// Name returns the subject's name in a game.
func (s Subject) Name(g *game.Game) string {
	switch s.Kind {
	case Piece:
		return g.Pieces[s.ID].Name
	case Trait:
		return g.Traits[s.ID].Name
	default:
		return g.Item(game.ItemID(s.ID)).Name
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

// Part is a piece at one star, or a trait at one tier. With a Step of zero it
// is the piece or trait as a whole.
type Part struct {
	Subject
	Step int
}

func (p Part) keys() []uint64 { return []uint64{rng.Key(string(p.Kind)), uint64(p.ID), uint64(p.Step)} }

// in reports whether a lineup has the part. It has a tier if it has a higher one.
func (p Part) in(g *game.Game, l game.Lineup) bool {
	if p.Kind == Piece {
		return slices.ContainsFunc(l.Units, func(u game.Unit) bool {
			return int(u.Piece) == p.ID && (p.Step == 0 || int(u.Star) == p.Step)
		})
	}
	var counts game.TraitCounts
	g.CountTraits(l, &counts)
	return g.Traits[p.ID].Tier(int(counts[p.ID])) >= max(p.Step, 1)
}
