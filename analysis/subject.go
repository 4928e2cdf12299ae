package analysis

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/game"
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

func (s Subject) compare(other Subject) int {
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
	slices.SortFunc(subjects, Subject.compare)
	return slices.Compact(subjects)
}
