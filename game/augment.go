package game

import (
	"slices"

	"github.com/lineuplab/muster/internal/fault"
)

// AugmentID is an index into Game.Augments.
type AugmentID uint16

// Augment is something that a whole lineup holds.
type Augment struct {
	Name string
	// Counts holds what it adds to the counts of traits.
	Counts []TraitCount
}

// FindAugment looks an augment up as FindPiece does a piece.
func (g *Game) FindAugment(name string) (AugmentID, error) {
	id, err := g.compiled.Augments.Find("augment", lineupName(name))
	return AugmentID(id), err
}

func (g *Game) checkAugments(held []AugmentID) error {
	if len(held) > MaxAugments {
		return fault.Inputf("the lineup has %d augments, but the limit is %d", len(held), MaxAugments)
	}
	for i, id := range held {
		if int(id) >= len(g.Augments) {
			return fault.Inputf("the game has no augment number %d", id)
		}
		if slices.Contains(held[:i], id) {
			return fault.Inputf("a lineup can hold the augment %s only once", g.Augments[id].Name)
		}
	}
	return nil
}
