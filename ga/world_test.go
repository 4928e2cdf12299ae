package ga

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

var studyStars = game.StarRule{MaxByCost: []int{3, 3, 3, 2, 2}, TopStar: 3, TopCount: 2, TopCheapest: true}

// newGame links traits back to their pieces, as loading would.
func newGame(pieces []game.Piece, traits []game.Trait) *game.Game {
	for id, piece := range pieces {
		for _, trait := range piece.Traits {
			traits[trait].Pieces = append(traits[trait].Pieces, game.PieceID(id))
		}
	}
	return &game.Game{Pieces: pieces, Traits: traits, TeamSize: 10, Mining: game.Mining{Stars: studyStars}}
}

// randomGame deals each piece a race and a class, and a few a second race.
func randomGame(seed uint64, size, races, classes int) *game.Game {
	random := rng.New(seed)
	traits := make([]game.Trait, races+classes)
	for id := range traits {
		traits[id] = game.Trait{Name: fmt.Sprint("T", id), Tiers: [][]int{{2, 4}, {3, 6}, {2, 4, 6}}[id%3]}
	}
	pieces := make([]game.Piece, size)
	for id := range pieces {
		held := []game.TraitID{game.TraitID(id % races), game.TraitID(races + random.IntN(classes))}
		if id%7 == 3 {
			held = append(held, game.TraitID((id+1)%races))
		}
		pieces[id] = game.Piece{Name: fmt.Sprint("P", id), Cost: 1 + id*9/(2*size), MaxStar: 3, Traits: held}
	}
	return newGame(pieces, traits)
}

// standardGame has the shape of a published set: 54 pieces and 22 traits.
func standardGame(seed uint64) *game.Game { return randomGame(seed, 54, 13, 9) }

// ruggedFitness has many peaks: a tier pays only once it is complete, each is
// worth as much as a piece or two, and every two pieces help or hinder a little.
func ruggedFitness(g *game.Game, seed uint64) Fitness {
	random := rng.New(seed, rng.Key("fitness"))
	power := make([][game.MaxStars + 1]float64, len(g.Pieces))
	style := make([]float64, len(g.Pieces))
	for id, piece := range g.Pieces {
		style[id] = random.Float64() - 0.5
		for star := 1; star <= piece.MaxStar; star++ {
			power[id][star] = math.Sqrt(float64(piece.Gold(star))) * (0.8 + 0.4*random.Float64())
		}
	}
	bonus := make([][3*game.MaxUnits + 1]float64, len(g.Traits))
	for id := range g.Traits {
		worth := 0.4 + 0.6*random.Float64()
		for count := range bonus[id] {
			if tier := g.Traits[id].Tier(count); tier > 0 {
				bonus[id][count] = worth * math.Pow(float64(g.Traits[id].Tiers[tier-1]), 1.2)
			}
		}
	}
	return func(l game.Lineup) float64 {
		var counts game.TraitCounts
		g.CountTraits(l, &counts)
		total, lean := 0.0, 0.0
		for _, unit := range l.Units {
			total += power[unit.Piece][unit.Star]
			lean += style[unit.Piece]
		}
		for id := range bonus {
			total += bonus[id][counts[id]]
		}
		return 1 / (1 + math.Exp((36-total+lean*lean)/8))
	}
}

// everyLineup lists all that the constraints allow, by brute force.
func everyLineup(g *game.Game, c game.Constraints) []game.Lineup {
	var all []game.Lineup
	var extend func(units []game.Unit, from int)
	extend = func(units []game.Unit, from int) {
		if g.Slots(units) >= c.Size {
			if l := (game.Lineup{Units: units}); g.Allows(c, l) {
				all = append(all, l.Clone())
			}
			return
		}
		for piece := from; piece < len(g.Pieces); piece++ {
			for star := 1; star <= g.Pieces[piece].MaxStar; star++ {
				extend(append(units, game.Unit{Piece: game.PieceID(piece), Star: uint8(star)}), piece+1)
			}
		}
	}
	extend(make([]game.Unit, 0, c.Size), 0)
	return all
}

// tester is what *testing.T and *rapid.T have in common.
type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

// checkFinds asserts what every result promises.
func checkFinds(t tester, g *game.Game, c game.Constraints, fitness Fitness, finds []Find) {
	t.Helper()
	if len(finds) == 0 {
		t.Fatalf("no finds under %+v", c)
	}
	for i, find := range finds {
		sorted := find.Lineup.Clone()
		sorted.Sort()
		switch {
		case !g.Allows(c, find.Lineup):
			t.Fatalf("find %d, %v, breaks %+v", i, find.Lineup, c)
		case find.Fitness != fitness(find.Lineup):
			t.Fatalf("find %d claims %v, but its fitness is %v", i, find.Fitness, fitness(find.Lineup))
		case !slices.Equal(sorted.Units, find.Lineup.Units):
			t.Fatalf("find %d, %v, is not sorted", i, find.Lineup)
		case i > 0 && find.Fitness > finds[i-1].Fitness:
			t.Fatalf("find %d is better than the one before it", i)
		case slices.ContainsFunc(finds[:i], func(f Find) bool { return identical(f.Lineup, find.Lineup) }):
			t.Fatalf("find %d, %v, is a repeat", i, find.Lineup)
		}
	}
}

func mustMine(t testing.TB, g *game.Game, fitness Fitness, c game.Constraints, opts Options) Result {
	t.Helper()
	result, err := Mine(t.Context(), g, fitness, c, opts)
	if err != nil {
		t.Fatal(err)
	}
	checkFinds(t, g, c, fitness, result.Finds)
	return result
}
