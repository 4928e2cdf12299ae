package advisor

import (
	"slices"

	"github.com/lineuplab/muster/game"
)

// seedTiers visits a board for each trait tier that is two or more swaps away
// from the best so far, since no single swap towards it shows any gain.
func (se *search) seedTiers(best set) {
	var counts game.TraitCounts
	se.lineup.Units = se.units(se.lineup.Units[:0], best)
	se.game.CountTraits(se.lineup, &counts)
	for id := range se.game.Traits {
		kept, joining := se.members(best, game.TraitID(id))
		for _, tier := range se.game.Traits[id].Tiers {
			missing := tier - int(counts[id])
			if missing < 2 {
				continue
			}
			core := kept
			for _, i := range joining {
				if missing > 0 {
					core |= only(i)
					missing -= max(se.game.Pieces[se.candidates[i].unit.Piece].Count(game.TraitID(id)), 1)
				}
			}
			if missing <= 0 {
				se.visitAround(core, best)
			}
		}
	}
}

// members returns the members of a trait in a set, and the candidates outside it
// that would each add to it, the dearest first.
func (se *search) members(s set, trait game.TraitID) (inside set, outside []int) {
	for i := range se.every.all() {
		if !se.game.HasTrait(&se.candidates[i].unit, trait) {
			continue
		}
		if s.has(i) {
			inside |= only(i)
		} else {
			outside = append(outside, i)
		}
	}
	slices.SortStableFunc(outside, func(a, b int) int { return se.candidates[b].weight - se.candidates[a].weight })
	seen := game.Lineup{Units: se.units(nil, inside)}
	return inside, slices.DeleteFunc(outside, func(i int) bool {
		repeat := seen.Has(se.candidates[i].unit.Piece)
		seen.Units = append(seen.Units, se.candidates[i].unit)
		return repeat
	})
}

// visitAround visits core, filled up with whatever adds most of another board.
func (se *search) visitAround(core, other set) {
	if !se.allows(core) {
		return
	}
	for additions := se.additions(core) & other; additions != 0; additions = se.additions(core) & other {
		core = se.bestAddition(core, additions)
	}
	se.visit(core)
}
