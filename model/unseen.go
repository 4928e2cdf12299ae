package model

import (
	"slices"

	"github.com/lineuplab/muster/game"
)

// Unseen names what a valid lineup holds that changes its fights but no prediction:
// augments that do more than add to trait counts, and the numbers given to its units.
func Unseen(g *game.Game, l game.Lineup) (names []string) {
	for _, id := range l.Augments {
		if g.Judged || len(g.Tables.Augments[id].Grants) > 0 || len(g.Augments[id].Counts) == 0 {
			names = append(names, g.Augments[id].Name)
		}
	}
	for _, unit := range l.Units {
		for number := range g.Numbers(unit) {
			names = append(names, g.Pieces[unit.Piece].Name+"'s "+number)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
