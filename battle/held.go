package battle

import (
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/mechanics"
)

// grantAugments hands out what a lineup's augments give, in the order of the game file.
func (t *team) grantAugments(tables *mechanics.Tables, held []game.AugmentID) {
	ordered := append(make([]game.AugmentID, 0, game.MaxAugments), held...)
	slices.Sort(ordered)
	for _, id := range ordered {
		t.grant(tables.Augments[id].Grants, tables.Augments[id].Trait)
	}
}

// bring puts the numbers that a lineup gives to unit in place of its form's defaults.
func (m *member) bring(unit *game.Unit) {
	for i, brought := range unit.Brings {
		if number, given := brought.Number(); given {
			m.brings[i] = fixed(number) * one
		}
	}
}
