package dataset

import (
	"slices"

	"github.com/lineuplab/muster/game"
)

// WithoutItems returns a copy of a lineup in which no unit holds an item. What
// emblems added to its trait counts becomes surplus, so the counts stay the same.
func WithoutItems(g *game.Game, l game.Lineup) game.Lineup {
	bare := l.Clone()
	for i := range bare.Units {
		bare.Units[i].Items = build{}
	}
	return withCountsOf(g, l, bare)
}

// WithoutAugments returns a copy of a lineup that holds no augment, and whose units
// bring only their default numbers, since no network has inputs for either. What
// augments added to its trait counts becomes surplus, so the counts stay the same.
func WithoutAugments(g *game.Game, l game.Lineup) game.Lineup {
	bare := game.Lineup{Units: slices.Clone(l.Units)}
	for i := range bare.Units {
		clear(bare.Units[i].Brings[:])
	}
	return withCountsOf(g, l, bare)
}

// withCountsOf returns bare, sorted, with the surplus that gives it the trait counts of whole.
func withCountsOf(g *game.Game, whole, bare game.Lineup) game.Lineup {
	var before, after game.TraitCounts
	bare.Surplus = nil
	g.CountTraits(whole, &before)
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
