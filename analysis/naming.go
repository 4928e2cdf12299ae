package analysis

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/lineuplab/muster/game"
)

// nameArchetypes gives each archetype that has none the shortest of its names that is not yet taken.
func (l *Lab) nameArchetypes(archetypes []Archetype) {
	taken := map[string]bool{}
	for _, a := range archetypes {
		taken[a.Name] = true
	}
	for i := range archetypes {
		if archetypes[i].Name != "" {
			continue
		}
		names := l.names(archetypes[i].Builds[0].Lineup)
		name := names[len(names)-1]
		if at := slices.IndexFunc(names, func(name string) bool { return !taken[name] }); at >= 0 {
			name = names[at]
		}
		for base, number := name, 2; taken[name]; number++ {
			name = base + " #" + strconv.Itoa(number)
		}
		archetypes[i].Name, taken[name] = name, true
	}
}

// names returns what a lineup might be called, in rising order of detail.
func (l *Lab) names(lineup game.Lineup) []string {
	carries := l.carries(lineup)
	active := l.Game.ActiveTraits(lineup)
	slices.SortStableFunc(active, func(a, b game.TraitCount) int {
		return cmp.Or(cmp.Compare(b.Count, a.Count), l.carryFirst(&carries[0], a.Trait, b.Trait))
	})
	name := func(traitCount, pieceCount int) string {
		var traits, pieces []string
		for _, t := range active[:min(traitCount, len(active))] {
			traits = append(traits, fmt.Sprintf("%d %s", t.Count, l.Game.Traits[t.Trait].Name))
		}
		for _, unit := range carries[:min(pieceCount, len(carries))] {
			pieces = append(pieces, l.Game.Pieces[unit.Piece].Name)
		}
		if traits == nil {
			return strings.Join(pieces, " & ")
		}
		return strings.Join(traits, " ") + " (" + strings.Join(pieces, " & ") + ")"
	}
	names := []string{name(1, 1), name(2, 1), name(2, 2)}
	if len(active) > 0 && 2*active[0].Count < len(lineup.Units) {
		return names[1:] // One trait says too little of a lineup that mostly lacks it.
	}
	return names
}

// carryFirst orders two traits so that one which the carry has comes first.
func (l *Lab) carryFirst(carry *game.Unit, a, b game.TraitID) int {
	switch hasA, hasB := l.Game.HasTrait(carry, a), l.Game.HasTrait(carry, b); {
	case hasA == hasB:
		return 0
	case hasA:
		return -1
	default:
		return 1
	}
}

// carries returns a lineup's units by how much is staked on them: items, then
// gold, then any predicted strength that the lineup would lose without them.
func (l *Lab) carries(lineup game.Lineup) []game.Unit {
	gold := func(u game.Unit) int { return l.Game.Pieces[u.Piece].Gold(int(u.Star)) }
	without := func(u game.Unit) float64 {
		if l.Model == nil {
			return 0
		}
		rest := slices.DeleteFunc(slices.Clone(lineup.Units), func(v game.Unit) bool { return v == u })
		return l.Model.Strength(game.Lineup{Units: rest})
	}
	return slices.SortedStableFunc(slices.Values(lineup.Units), func(a, b game.Unit) int {
		return cmp.Or(
			cmp.Compare(len(b.Held()), len(a.Held())),
			cmp.Compare(gold(b), gold(a)),
			cmp.Compare(without(a), without(b)),
		)
	})
}
