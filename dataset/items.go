package dataset

import "github.com/lineuplab/muster/game"

// WithoutItems returns a copy of a lineup in which no unit holds an item. What
// emblems added to its trait counts becomes surplus, so the counts stay the same.
func WithoutItems(g *game.Game, l game.Lineup) game.Lineup {
	bare := game.Lineup{Units: make([]game.Unit, len(l.Units))}
	for i, unit := range l.Units {
		bare.Units[i] = game.Unit{Piece: unit.Piece, Star: unit.Star, Cell: unit.Cell}
	}
	var before, after game.TraitCounts
	g.CountTraits(l, &before)
	g.CountTraits(bare, &after)
	for trait := range g.Traits {
		if lost := int(before[trait]) - int(after[trait]); lost > 0 {
			surplus := game.TraitCount{Trait: game.TraitID(trait), Count: min(lost, game.MaxSurplus)}
			bare.Surplus = append(bare.Surplus, surplus)
		}
	}
	bare.Sort()
	return bare
}
