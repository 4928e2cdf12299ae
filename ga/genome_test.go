package ga

import (
	"slices"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/evolve"
	"github.com/lineuplab/muster/internal/rng"
)

func mustBreeder(t *testing.T, g *game.Game, fitness Fitness, c game.Constraints) *breeder {
	t.Helper()
	legal, err := newSpace(g, c)
	if err != nil {
		t.Fatal(err)
	}
	return newBreeder(legal, fitness, nil)
}

func checkShape(t *testing.T, g genome, size int) {
	t.Helper()
	distinct := slices.CompactFunc(slices.Clone(g.codes()), func(a, b code) bool { return a.piece() == b.piece() })
	if len(distinct) != size || !slices.IsSorted(g.codes()) {
		t.Fatalf("genome %v is not %d distinct pieces in order", g.codes(), size)
	}
}

func TestCrossoverSwapsTailsAndKeepsTheCount(t *testing.T) {
	const size, trials = 8, 1000
	breeder, random := mustBreeder(t, standardGame(1), nil, game.Constraints{Size: size}), rng.New(1)
	crossed := 0
	for range trials {
		mother, father := breeder.Spawn(&random), breeder.Spawn(&random)
		a, b := mother, father
		breeder.Crossover(&a, &b, &random)
		checkShape(t, a, size)
		checkShape(t, b, size)
		cut := 0
		for cut < size && a.set[cut] == mother.set[cut] && b.set[cut] == father.set[cut] {
			cut++
		}
		if !slices.Equal(a.set[cut:], father.set[cut:]) || !slices.Equal(b.set[cut:], mother.set[cut:]) {
			t.Fatalf("%v and %v gave %v and %v", mother, father, a, b)
		}
		if cut < size {
			crossed++
		}
	}
	if crossed < trials/2 {
		t.Errorf("only %d of %d couples crossed", crossed, trials)
	}
}

func TestMutationMovesOneBit(t *testing.T) {
	const size, trials = 8, 1000
	breeder, random := mustBreeder(t, standardGame(1), nil, game.Constraints{Size: size, Gold: 40}), rng.New(1)
	moved := 0
	for range trials {
		parent := breeder.Spawn(&random)
		child := parent
		breeder.Mutate(&child, &random)
		checkShape(t, child, size)
		gained := slices.DeleteFunc(child.codes(), func(c code) bool { return slices.Contains(parent.codes(), c) })
		if len(gained) > 1 {
			t.Fatalf("%v gained %v", parent, gained)
		}
		moved += len(gained)
	}
	if moved < trials*9/10 {
		t.Errorf("only %d of %d mutations changed anything", moved, trials)
	}
}

func TestViolatorScoresThePenaltyAndRanksLast(t *testing.T) {
	flat := func(game.Lineup) float64 { return 0.001 }
	breeder := mustBreeder(t, standardGame(1), flat, game.Constraints{Size: 2, Gold: 2})
	batch := []genome{oneStarGenome([]game.PieceID{0, 1}), oneStarGenome([]game.PieceID{0, 53})}
	scores := make([]evolve.Score, len(batch))
	if err := breeder.Evaluate(t.Context(), batch, scores); err != nil {
		t.Fatal(err)
	}
	if legal, violator := scores[0], scores[1]; violator.Fitness != 0.01 || !legal.Beats(violator) {
		t.Errorf("legal lineup scored %v and violator %v", legal, violator)
	}
}
