package advisor

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/lobby/inventory"
)

// reason says in a few words how an option differs from the board.
func reason(g *game.Game, board game.Lineup, o Option) string {
	joining, leaving := inventory.Without(o.Lineup.Units, board.Units), inventory.Without(board.Units, o.Lineup.Units)
	switch {
	case len(o.Lineup.Units) == 0:
		return "there is nothing to field"
	case len(joining)+len(leaving) == 0:
		return "keeps the board as it is"
	}
	var gains []string
	for _, u := range joining {
		if u.Star > 1 && slices.Contains(o.Buy, u.Piece) {
			gains = append(gains, fmt.Sprintf("merges a %d-star %s", u.Star, g.Pieces[u.Piece].Name))
		}
	}
	if tiers := tiersGained(g, board, o.Lineup); tiers != nil {
		gains = append(gains, "completes "+list(tiers))
	}
	if gains == nil {
		gains = append(gains, swap(g, joining, leaving))
	}
	text := strings.Join(gains, ", ")
	if tiers := tiersGained(g, o.Lineup, board); tiers != nil {
		text += ", but gives up " + list(tiers)
	}
	return text
}

// tiersGained names the tiers that to has above those of from.
func tiersGained(g *game.Game, from, to game.Lineup) (tiers []string) {
	var before game.TraitCounts
	g.CountTraits(from, &before)
	for _, active := range g.ActiveTraits(to) {
		trait := &g.Traits[active.Trait]
		if tier := trait.Tier(active.Count); tier > trait.Tier(int(before[active.Trait])) {
			tiers = append(tiers, fmt.Sprintf("%d %s", trait.Tiers[tier-1], trait.Name))
		}
	}
	return tiers
}

func swap(g *game.Game, joining, leaving []game.Unit) string {
	names := func(units []game.Unit) string {
		texts := make([]string, len(units))
		for i, u := range units {
			texts[i] = g.Format(game.Lineup{Units: []game.Unit{{Piece: u.Piece, Star: u.Star}}})
		}
		return list(texts)
	}
	switch {
	case len(leaving) == 0:
		return "adds " + names(joining)
	case len(joining) == 0:
		return "benches " + names(leaving)
	}
	return "fields " + names(joining) + " for " + names(leaving)
}

// list joins words, of which there is at least one, as in "a, b and c".
func list(words []string) string {
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + " and " + words[last]
}
