package ga

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

// withDragons makes every fourth piece fill two slots and count three times for its
// race, and the last one fill three.
func withDragons(g *game.Game) *game.Game {
	for id := 1; id < len(g.Pieces); id += 4 {
		piece := &g.Pieces[id]
		piece.ExtraSlots, piece.ExtraCounts = 1, traits{count(piece.Traits[0], 2)}
	}
	g.Pieces[len(g.Pieces)-1].ExtraSlots = 2
	return g
}

func TestMineWithLargePiecesMatchesExhaustiveSearch(t *testing.T) {
	unitCounts := map[int]bool{}
	for seed := range uint64(3) {
		g := withDragons(randomGame(seed, 14, 5, 3))
		fitness := ruggedFitness(g, seed)
		for _, c := range []game.Constraints{
			{Size: 5, Gold: 9},
			{Size: 5, Gold: 30},
			{Size: 5},
			{Size: 2},
			{Size: 6, Gold: 25, Traits: traits{count(1, 4)}, With: pieces{5}, Without: pieces{12}},
		} {
			best := 0.0
			for _, l := range everyLineup(g, c) {
				best = max(best, fitness(l))
			}
			got := mustMine(t, g, fitness, c, Options{Restarts: 4, Top: 4}).Finds[0]
			if got.Fitness != best {
				t.Errorf("in game %d under %+v, the best has fitness %v, want %v", seed, c, got.Fitness, best)
			}
			if c.Size == 5 {
				unitCounts[len(got.Lineup.Units)] = true
			}
		}
	}
	if len(unitCounts) < 2 {
		t.Errorf("every optimum has the same number of units, %v, which tests too little", unitCounts)
	}
}

func TestCrossoverAndMutationKeepTheSlots(t *testing.T) {
	const size, trials = 8, 1000
	g := withDragons(standardGame(1))
	breeder, random := mustBreeder(t, g, nil, game.Constraints{Size: size}), rng.New(1)
	resized := 0
	for range trials {
		a, b := breeder.Spawn(&random), breeder.Spawn(&random)
		breeder.Crossover(&a, &b, &random)
		units := b.size
		breeder.Mutate(&b, &random)
		for _, child := range []genome{a, b} {
			checkShape(t, child, int(child.size))
			if g.Size(child.decode(breeder.units[:])) != size || child != genomeWith(child.codes()...) {
				t.Fatalf("genome %v does not fill %d slots, or has bits past its end", child, size)
			}
		}
		if b.size != units {
			resized++
		}
	}
	if resized < trials/10 {
		t.Errorf("only %d of %d mutations changed the number of units", resized, trials)
	}
}

func TestPolishTradesOneLargePieceForTwoAndBack(t *testing.T) {
	roster := slices.Repeat([]game.Piece{{Cost: 1, MaxStar: 1}}, 5)
	roster[0].ExtraSlots = 1
	g := newGame(roster, nil)
	large, small := oneStarGenome(pieces{0, 1}), oneStarGenome(pieces{1, 2, 3})
	for _, c := range [][2]genome{{large, small}, {small, large}} {
		start, want := c[0], c[1]
		fitness := func(l game.Lineup) float64 { return 1 / (1 + math.Abs(float64(len(l.Units)-int(want.size)))) }
		p := polisher{breeder: mustBreeder(t, g, fitness, game.Constraints{Size: 3})}
		got, err := p.polish(t.Context(), scored{Genome: start, Score: p.measure(&start)})
		if err != nil || got.Genome.size != want.size {
			t.Errorf("%v was polished to %v, %v", start.codes(), got.Genome.codes(), err)
		}
	}
}

func TestConstraintsOnLargePiecesAreExplainedInSlots(t *testing.T) {
	g := withDragons(randomGame(1, 14, 5, 3))
	for want, c := range map[string]game.Constraints{
		"the required pieces fill 4 slots, but the size is 3": {Size: 3, With: pieces{1, 5}},
		"count at most 6 for T1, but the count is 7":          {Size: 6, Traits: traits{count(1, 7)}},
		"with 4 T1 needs 3 slots, but the size is 2":          {Size: 2, Traits: traits{count(1, 4)}},
		"4 slots cost at least 3 gold":                        {Size: 4, Gold: 2},
	} {
		if _, err := newSpace(g, c); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
