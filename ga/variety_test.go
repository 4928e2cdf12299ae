package ga

import (
	"slices"
	"testing"

	"github.com/lineuplab/muster/game"
)

// findOf spells a lineup with a letter for each piece, a capital for two stars.
func findOf(letters string, fitness float64) Find {
	find := Find{Fitness: fitness}
	for _, letter := range letters {
		unit := game.Unit{Piece: game.PieceID(letter - 'a'), Star: 1}
		if letter < 'a' {
			unit = game.Unit{Piece: game.PieceID(letter - 'A'), Star: 2}
		}
		find.Lineup.Units = append(find.Lineup.Units, unit)
	}
	return find
}

func TestVaried(t *testing.T) {
	pool := []Find{
		findOf("stuvwxyz", 0.2),
		findOf("abcdefgh", 0.9),
		findOf("hgfedcba", 0.85), // The best again, in another order.
		findOf("Abcdefgh", 0.8),  // Differs from it by a star,
		findOf("abcdefgi", 0.7),  // by one piece,
		findOf("abcdefg", 0.65),  // by being one short,
		findOf("abcdefjk", 0.6),  // and by two pieces.
	}
	for top, want := range map[int][]float64{
		0: nil,
		2: {0.9, 0.6},
		3: {0.9, 0.6, 0.2},
		4: {0.9, 0.7, 0.6, 0.2},
		5: {0.9, 0.7, 0.65, 0.6, 0.2},
		9: {0.9, 0.8, 0.7, 0.65, 0.6, 0.2},
	} {
		var got []float64
		for _, find := range Varied(pool, top) {
			got = append(got, find.Fitness)
		}
		if !slices.Equal(got, want) {
			t.Errorf("top %d = %v, want %v", top, got, want)
		}
	}
	if pool[0].Fitness != 0.2 {
		t.Error("Varied reordered its argument")
	}
}
