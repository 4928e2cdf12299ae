package forecast

import (
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
)

// Family is a sort of part, whose members are estimated together.
type Family int

// The families, each with what its places are gained over.
const (
	Pieces Family = iota // Others of its cost. A piece has its traits' help.
	Stars                // Others of its cost and star.
	Tiers                // The same pieces with no tier of the trait.
	Items                // Other items.
)

// Families lists them in the order of the rows.
var Families = []Family{Pieces, Stars, Tiers, Items}

// FamilyOf returns the family of a row's part.
func FamilyOf(part analysis.Part) Family {
	switch {
	case part.Kind == analysis.Trait:
		return Tiers
	case part.Kind == analysis.Item:
		return Items
	case part.Step > 0:
		return Stars
	default:
		return Pieces
	}
}

func newPart(kind analysis.Kind, id, step int) analysis.Part {
	return analysis.Part{Subject: analysis.Subject{Kind: kind, ID: id}, Step: step}
}

// parts returns the family's members in a game.
func (f Family) parts(g *game.Game) (parts []analysis.Part) {
	add := func(kind analysis.Kind, id, firstStep, lastStep int) {
		for step := firstStep; step <= lastStep; step++ {
			parts = append(parts, newPart(kind, id, step))
		}
	}
	for id, piece := range g.Pieces {
		add(analysis.Piece, id, 0, piece.MaxStar)
	}
	for id, trait := range g.Traits {
		add(analysis.Trait, id, 1, len(trait.Tiers))
	}
	for i := range g.Items {
		add(analysis.Item, i+1, 0, 0)
	}
	return slices.DeleteFunc(parts, func(part analysis.Part) bool { return FamilyOf(part) != f })
}

// partsOn returns the parts that a lineup has: an item once for each copy, and the others
// once. Of a trait it has only the tier that it reaches.
func partsOn(g *game.Game, l game.Lineup) (parts []analysis.Part) {
	for _, unit := range l.Units {
		for _, step := range []int{0, int(unit.Star)} {
			if part := newPart(analysis.Piece, int(unit.Piece), step); !slices.Contains(parts, part) {
				parts = append(parts, part)
			}
		}
		for _, item := range unit.Held() {
			parts = append(parts, newPart(analysis.Item, int(item), 0))
		}
	}
	for _, active := range g.ActiveTraits(l) {
		parts = append(parts, newPart(analysis.Trait, int(active.Trait), g.Traits[active.Trait].Tier(active.Count)))
	}
	return parts
}
