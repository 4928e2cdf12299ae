package lint

import (
	"fmt"
	"slices"

	"github.com/lineuplab/muster/game"
)

// inTiers finds the tiers that no team can reach.
func inTiers(g *game.Game) (found []Warning) {
	for id, trait := range g.Traits {
		isOwn := func(a game.Approximation) bool { return a.Kind == "trait" && a.Name == trait.Name }
		if slices.ContainsFunc(g.Approximated, isOwn) { // Its author has said that it differs.
			continue
		}
		most := mostCount(g, game.TraitID(id))
		if at := slices.IndexFunc(trait.Tiers, func(count int) bool { return count > most }); at >= 0 {
			found = append(found, Warning{"trait." + trait.Name + ".tiers",
				fmt.Sprintf("Nothing reaches its tier of %d: a team can count at most %d.", trait.Tiers[at], most)})
		}
	}
	return found
}

// mostCount returns a count of a trait that no team passes.
func mostCount(g *game.Game, id game.TraitID) int {
	members, extra := len(g.Traits[id].Pieces), 0
	hasEmblem := func(item game.Item) bool { return slices.Contains(item.Emblems, id) }
	if g.ItemSlots() > 0 && slices.ContainsFunc(g.Items, hasEmblem) {
		members = g.TeamSize
	}
	for _, piece := range g.Traits[id].Pieces {
		extra += g.Pieces[piece].Count(id) - 1
	}
	for _, augment := range g.Augments {
		for _, count := range augment.Counts {
			if count.Trait == id {
				extra += count.Count
			}
		}
	}
	return min(members, g.TeamSize) + extra
}
