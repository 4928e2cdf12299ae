package ga

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/lineuplab/muster/game"
)

func TestSweepSearchesEachPossibleTraitInOrder(t *testing.T) {
	g := plainGame()
	fitness := ruggedFitness(g, 1)
	poor, rich := game.Level{Size: 3, Gold: 5}, game.Level{Size: 6, Gold: 30}
	var reports [][2]int
	searches, err := Sweep(t.Context(), g, fitness, []game.Level{poor, rich}, quick, func(done, total int) {
		reports = append(reports, [2]int{done, total})
	})
	want := []Search{
		{Level: poor},
		{Level: poor, Forced: traits{count(elf, 2)}},
		{Level: rich},
		{Level: rich, Forced: traits{count(elf, 2)}},
		{Level: rich, Forced: traits{count(mage, 3)}},
		{Level: rich, Forced: traits{count(rival, 1)}},
	}
	if err != nil || len(searches) != len(want) || len(reports) != len(want) {
		t.Fatalf("got %d searches, %d reports and %v; want %d of each", len(searches), len(reports), err, len(want))
	}
	for i, got := range searches {
		if got.Level != want[i].Level || !slices.Equal(got.Forced, want[i].Forced) ||
			reports[i] != [2]int{i + 1, len(want)} {
			t.Errorf("search %d is %v %v with progress %v, want %v %v",
				i, got.Level, got.Forced, reports[i], want[i].Level, want[i].Forced)
		}
		limits := game.Constraints{Size: got.Level.Size, Gold: got.Level.Gold, Traits: got.Forced}
		checkFinds(t, g, limits, fitness, got.Finds)
	}

	for _, workers := range []int{1, 7} {
		opts := quick
		opts.Workers = workers
		alone, err := Sweep(t.Context(), g, fitness, []game.Level{rich}, opts, nil)
		if err != nil || !reflect.DeepEqual(alone, searches[2:]) {
			t.Errorf("on %d workers and without the other level, the searches changed (error: %v)", workers, err)
		}
	}
}

func TestSweepTriesDeepTiers(t *testing.T) {
	roster := slices.Concat(
		slices.Repeat([]game.Piece{{Cost: 1, MaxStar: 1}}, 30),
		slices.Repeat([]game.Piece{{Cost: 1, MaxStar: 1, Traits: []game.TraitID{0}}}, 9),
	)
	g := newGame(roster, []game.Trait{{Tiers: []int{1, 2, 9, 12}}})
	// Every piece of the trait is a loss until the ninth.
	deceptive := func(l game.Lineup) float64 {
		var counts game.TraitCounts
		g.CountTraits(l, &counts)
		if counts[0] == 9 {
			return 1
		}
		return 0.5 - float64(counts[0])/20
	}
	for _, restarts := range []int{2, 3, 4} {
		opts := Options{Restarts: restarts, Generations: 5}
		searches, err := Sweep(t.Context(), g, deceptive, []game.Level{{Size: 10}}, opts, nil)
		if err != nil {
			t.Fatal(err)
		}
		if free, forced := searches[0].Finds[0].Fitness, searches[1].Finds[0].Fitness; free != 0.5 || forced != 1 {
			t.Errorf("%d restarts: free search reached %v and forced %v, want 0.5 and 1", restarts, free, forced)
		}
	}
}

func TestSweepErrors(t *testing.T) {
	g := plainGame()
	_, err := Sweep(t.Context(), g, nil, []game.Level{{Size: 3}, {Size: 10, Gold: 9}}, quick, nil)
	if !errors.As(err, new(*ConstraintError)) {
		t.Errorf("an impossible level gave %v, want a ConstraintError", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	levels := []game.Level{{Size: 6}}
	_, err = Sweep(ctx, g, ruggedFitness(g, 1), levels, Options{Workers: 1}, func(int, int) { cancel() })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled sweep gave %v", err)
	}
}
