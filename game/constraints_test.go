package game_test

import (
	"testing"

	"github.com/lineuplab/muster/game"
)

func TestAllows(t *testing.T) {
	const elf, rival game.TraitID = 0, 1
	const ash, birch, cedar, drake, ember game.PieceID = 0, 1, 2, 3, 4
	g := &game.Game{
		Pieces: []game.Piece{
			ash:   {Cost: 1, MaxStar: 3, Traits: []game.TraitID{elf}},
			birch: {Cost: 1, MaxStar: 3, Traits: []game.TraitID{elf}},
			cedar: {Cost: 2, MaxStar: 3},
			drake: {Cost: 3, MaxStar: 3, Traits: []game.TraitID{rival}},
			ember: {Cost: 4, MaxStar: 3, Traits: []game.TraitID{rival}},
		},
		Traits: []game.Trait{elf: {Tiers: []int{2}}, rival: {Tiers: []int{1}, MaxCount: 1}},
		Items:  []game.Item{{Emblems: []game.TraitID{elf}}},
		Mining: game.Mining{
			Stars: game.StarRule{MaxByCost: []int{3, 3, 3, 2}, TopStar: 3, TopCount: 2, TopCheapest: true},
		},
	}
	at := func(piece game.PieceID, star uint8) game.Unit { return game.Unit{Piece: piece, Star: star} }
	pairWith := func(trait game.TraitID, count int) game.Constraints {
		return game.Constraints{Size: 2, Traits: []game.TraitCount{{Trait: trait, Count: count}}}
	}
	type units = []game.Unit
	one, two, three := game.Constraints{Size: 1}, game.Constraints{Size: 2}, game.Constraints{Size: 3}
	tests := []struct {
		name        string
		constraints game.Constraints
		units       units
		want        bool
	}{
		{"too few pieces", two, units{at(ash, 1)}, false},
		{"too many pieces", one, units{at(ash, 1), at(birch, 1)}, false},
		{"repeated piece", two, units{at(ash, 1), at(ash, 2)}, false},
		{"gold at the limit", game.Constraints{Size: 2, Gold: 7}, units{at(ash, 1), at(cedar, 2)}, true},
		{"gold over the limit", game.Constraints{Size: 2, Gold: 6}, units{at(ash, 1), at(cedar, 2)}, false},
		{"required piece", game.Constraints{Size: 1, With: []game.PieceID{ash}}, units{at(ash, 2)}, true},
		{"required piece missing", game.Constraints{Size: 1, With: []game.PieceID{ash}}, units{at(birch, 1)}, false},
		{"banned piece", game.Constraints{Size: 1, Without: []game.PieceID{ash}}, units{at(ash, 1)}, false},
		{"trait reached", pairWith(elf, 2), units{at(ash, 1), at(birch, 1)}, true},
		{"trait short", pairWith(elf, 2), units{at(ash, 1), at(cedar, 1)}, false},
		{"count below the first tier", pairWith(elf, 1), units{at(ash, 1), at(cedar, 1)}, true},
		{"trait at its most", pairWith(rival, 1), units{at(ash, 1), at(drake, 1)}, true},
		{"required trait switched off", pairWith(rival, 1), units{at(drake, 1), at(ember, 1)}, false},
		{"other trait switched off", two, units{at(drake, 1), at(ember, 1)}, true},
		{"no star", one, units{at(ash, 0)}, false},
		{"star above its cost's cap", one, units{at(ember, 3)}, false},
		{"two cheapest are rare", three, units{at(ash, 3), at(cedar, 3), at(drake, 2)}, true},
		{"rare piece ties for cheapest", two, units{at(ash, 1), at(birch, 3)}, true},
		{"rare piece is not cheapest", two, units{at(ash, 2), at(cedar, 3)}, false},
		{"three rare pieces", three, units{at(ash, 3), at(birch, 3), at(cedar, 3)}, false},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			var got bool
			lineup := game.Lineup{Units: test.units}
			allocations := testing.AllocsPerRun(10, func() { got = g.Allows(test.constraints, lineup) })
			if got != test.want || allocations > 0 {
				t.Errorf("Allows = %v with %v allocations, want %v with none", got, allocations, test.want)
			}
		})
	}
	t.Run("emblems and surplus count", func(t *testing.T) {
		holder := at(cedar, 1)
		holder.Items[0] = 1
		l := game.Lineup{Units: units{at(ash, 1), holder}, Surplus: []game.TraitCount{{Trait: elf, Count: 2}}}
		if !g.Allows(pairWith(elf, 4), l) || g.Allows(pairWith(elf, 5), l) {
			t.Error("an Elf, an emblem and a surplus of two did not count as four")
		}
	})
	t.Run("no star rule", func(t *testing.T) {
		free := game.Game{Pieces: g.Pieces, Traits: g.Traits}
		if !free.Allows(three, game.Lineup{Units: units{at(cedar, 3), at(drake, 3), at(ember, 3)}}) {
			t.Error("the zero star rule refused a lineup")
		}
	})
}
