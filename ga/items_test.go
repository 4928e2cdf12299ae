package ga

import (
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/testkit"
)

const sword, crown, ears game.ItemID = 1, 2, 3

// armedFitness gives each piece its own use for each item, and multiplies a
// unit's items, so that piling them up pays.
func armedFitness(g *game.Game, seed uint64) Fitness {
	return func(l game.Lineup) float64 {
		total := 0.3 * float64(len(g.ActiveTraits(l)))
		for _, unit := range l.Units {
			power := 1.0
			for _, item := range slices.Sorted(slices.Values(append(unit.Held(), 0))) {
				r := rng.New(seed, uint64(unit.Piece), uint64(item))
				power *= 1 + r.Float64()
			}
			total += power * math.Sqrt(float64(unit.Star))
		}
		return math.Round(1e9*total/(total+10)) / 1e9
	}
}

// bestHandOut tries every way to give the whole bag to a lineup.
func bestHandOut(g *game.Game, fitness Fitness, l game.Lineup, bag []game.ItemID) (best float64) {
	if len(bag) == 0 {
		return fitness(l)
	}
	for i := range l.Units {
		if unit := &l.Units[i]; g.CanUse(unit, bag[0]) {
			unit.Give(bag[0])
			best = max(best, bestHandOut(g, fitness, l, bag[1:]))
			unit.Take(len(unit.Held()) - 1)
		}
	}
	return best
}

func TestABagIsHandedOutNearlyAsWellAsByExhaustiveSearch(t *testing.T) {
	g := testkit.Must(game.Parse("small", testkit.SmallGame, game.Options{}))
	c, bag := game.Constraints{Size: 3, Gold: 5}, []game.ItemID{sword, sword, crown, crown, ears}
	for seed := range uint64(6) {
		fitness, best := armedFitness(g, seed), 0.0
		for _, l := range everyLineup(g, c) {
			best = max(best, bestHandOut(g, fitness, l, bag))
		}
		finds := mustMine(t, g, fitness, c, Options{Seed: seed, Items: bag, Restarts: 4}).Finds
		if finds[0].Fitness < best-0.01 {
			t.Errorf("seed %d: found %s at %v, but %v is possible",
				seed, g.Format(finds[0].Lineup), finds[0].Fitness, best)
		}
		for _, find := range finds {
			var held []game.ItemID
			for _, unit := range find.Lineup.Units {
				held = append(held, unit.Held()...)
				r := &rearranger{breeder: &breeder{itemAssigner: &itemAssigner{game: g}}}
				if bare := (game.Unit{Piece: unit.Piece}); !r.give(&bare, unit.Held()...) {
					t.Errorf("seed %d: %s wastes an item", seed, g.Format(find.Lineup))
				}
			}
			slices.Sort(held)
			if !slices.Equal(held, bag) {
				t.Errorf("seed %d: %s does not hold the bag", seed, g.Format(find.Lineup))
			}
		}
	}
}

func TestItemsThatDoNotFitStayInTheBag(t *testing.T) {
	g := testkit.Must(game.Parse("small", testkit.SmallGame, game.Options{}))
	one := game.Constraints{Size: 1}
	tooMany := []game.ItemID{crown, crown, sword, sword, sword, sword}
	find := mustMine(t, g, armedFitness(g, 1), one, Options{Items: tooMany}).Finds[0]
	if find.Lineup.ItemCount() != g.ItemSlots() {
		t.Errorf("mined %s", g.Format(find.Lineup))
	}
	for _, bag := range [][]game.ItemID{{0}, {ears + 1}, slices.Repeat([]game.ItemID{sword}, maxBag+1)} {
		_, err := Mine(t.Context(), g, armedFitness(g, 1), one, Options{Items: bag})
		if !errors.As(err, new(*ConstraintError)) {
			t.Errorf("a bag of %v gave %v", bag, err)
		}
	}
}
