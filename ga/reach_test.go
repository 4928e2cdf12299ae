package ga

import (
	"errors"
	"slices"
	"sync"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/testkit"
)

var emberwild = sync.OnceValue(func() *game.Game { return testkit.Must(game.Load("emberwild", game.Options{})) })

// withShop gives a game Emberwild's shop and lobby, and a limit on rarity.
func withShop(g *game.Game) *game.Game {
	g.Shop, g.Lobby, g.Mining.Reach = emberwild().Shop, emberwild().Lobby, emberwild().Mining.Reach
	return g
}

func TestMineFindsTheBestLineupInReach(t *testing.T) {
	binding := 0
	for seed := range uint64(4) {
		g := withShop(randomGame(seed, 15, 4, 3))
		fitness, c := ruggedFitness(g, seed), g.AtLevel(game.Level{Size: 5, Gold: 40})
		best := 0.0
		for _, l := range everyLineup(g, c) {
			best = max(best, fitness(l))
		}
		options := Options{Seed: seed, Restarts: 4, Top: 1}
		if found := mustMine(t, g, fitness, c, options).Finds[0].Fitness; found != best {
			t.Errorf("seed %d: found %v, but the best in reach has %v", seed, found, best)
		}
		c.Reach = nil
		if free := mustMine(t, g, fitness, c, options).Finds[0].Fitness; free > best {
			binding++
		}
	}
	if binding < 3 {
		t.Errorf("the limit binds in only %d games, too few for a test", binding)
	}
}

func TestMineRefusesExactlyWhatIsOutOfReach(t *testing.T) {
	random, outOfReach := rng.New(1), 0
	for seed := range uint64(150) {
		g := randomGame(seed, 10, 3, 2)
		g.Pieces[random.IntN(len(g.Pieces))].ExtraSlots = 1
		g = withShop(g)
		g.Shop.Odds = [][]float64{{0.01, 0.98, 0.005, 0.004, 0.001}} // The cheapest pieces are not the commonest.
		c := g.AtLevel(game.Level{Size: 2 + random.IntN(3), Gold: 6 + random.IntN(10)})
		c.Traits = traits{count(game.TraitID(random.IntN(len(g.Traits))), 1+random.IntN(3))}
		fitness := ruggedFitness(g, seed)
		result, err := Mine(t.Context(), g, fitness, c, Options{Population: 4, Generations: 3, Restarts: 1, Top: 2})
		refusal, refused := errors.AsType[*ConstraintError](err)
		if legal := len(everyLineup(g, c)); refused != (legal == 0) {
			t.Fatalf("seed %d: %d lineups are legal, but the error is %v", seed, legal, err)
		}
		if !refused {
			checkFinds(t, g, c, fitness, result.Finds)
			continue
		}
		c.Reach = nil
		if toBlame := len(everyLineup(g, c)) > 0; toBlame != (refusal.Field == "Reach") {
			t.Fatalf("seed %d: the refusal blames %s: %v", seed, refusal.Field, err)
		} else if toBlame {
			outOfReach++
		}
	}
	if outOfReach < 10 {
		t.Errorf("only %d requests were out of reach, too few for a test", outOfReach)
	}
}

func TestWhatIsOutOfReachIsExplained(t *testing.T) {
	g := withShop(plainGame())
	early, late := g.AtLevel(game.Level{Size: 4}), g.AtLevel(game.Level{Size: 3, Gold: 9})
	early.With, late.Traits = pieces{19}, traits{count(mage, 3)}
	for want, c := range map[string]game.Constraints{
		"P19 is required, but no shop offers it by level 4": early,
		"a player of level 3 is too seldom offered 3 pieces with 3 Mage for 9 gold: " +
			"ask for less, for a higher level, or for a size in place of a level": late,
	} {
		if _, err := Mine(t.Context(), g, nil, c, Options{}); err == nil || err.Error() != want {
			t.Errorf("the error is %v, want %q", err, want)
		}
	}
}

func TestSweepFieldsNoPieceBeforeItsShopsDo(t *testing.T) {
	g := withShop(standardGame(1))
	dearest := func(l game.Lineup) float64 {
		return float64(g.Pieces[l.Units[len(l.Units)-1].Piece].Cost) / 5 // Costs rise with ids.
	}
	for size, want := range map[int]float64{6: 0.8, 8: 1} {
		options := Options{Population: 8, Generations: 4, Restarts: 1, Top: 1}
		searches := testkit.Must(Sweep(t.Context(), g, dearest, []game.Level{{Size: size, Gold: 30}}, options, nil))
		var found []float64
		for _, search := range searches {
			found = append(found, search.Finds[0].Fitness)
		}
		if got := slices.Max(found); got != want {
			t.Errorf("the dearest piece at level %d costs %v, want %v", size, 5*got, 5*want)
		}
	}
}
