package ga

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/lineuplab/muster/game"
)

var quick = Options{Population: 16, Generations: 15, Restarts: 3, Top: 3}

func TestMineMatchesExhaustiveSearch(t *testing.T) {
	g := randomGame(1, 14, 4, 3)
	fitness := ruggedFitness(g, 1)
	for _, c := range []game.Constraints{
		{Size: 5, Gold: 12},
		{Size: 5, Gold: 30},
		{Size: 5},
		{Size: 5, Gold: 25, Traits: traits{count(1, 3)}, With: pieces{2}, Without: pieces{13}},
	} {
		var all []Find
		for _, l := range everyLineup(g, c) {
			all = append(all, Find{l, fitness(l)})
		}
		got := mustMine(t, g, fitness, c, Options{Restarts: 4, Top: 4}).Finds
		for rank, want := range Varied(all, 4) {
			// The best must be the optimum, and the others within 0.01 of theirs.
			if shortfall := want.Fitness - got[rank].Fitness; shortfall > 0.01*float64(min(rank, 1)) {
				t.Errorf("under %+v, find %d has fitness %v, want %v", c, rank, got[rank].Fitness, want.Fitness)
			}
		}
	}
}

func TestTenSeedsAgree(t *testing.T) {
	g := standardGame(1)
	fitness := ruggedFitness(g, 1)
	var best, last []float64
	for seed := range uint64(10) {
		finds := mustMine(t, g, fitness, game.Constraints{Size: 10, Gold: 50}, Options{Seed: seed}).Finds
		best, last = append(best, finds[0].Fitness), append(last, finds[9].Fitness)
		for i, find := range finds {
			if slices.ContainsFunc(finds[:i], func(f Find) bool { return alike(f.Lineup, find.Lineup, 0) }) {
				t.Errorf("seed %d: find %d resembles a better one", seed, i)
			}
		}
	}
	if slices.Max(best)-slices.Min(best) > 0.01 {
		t.Errorf("best finds are %.3f, want them within 0.01", best)
	}
	if slices.Max(last)-slices.Min(last) > 0.03 {
		t.Errorf("tenth finds are %.3f, want them within 0.03", last)
	}
}

func TestSeedAloneDecidesTheFinds(t *testing.T) {
	g := standardGame(1)
	with := func(seed uint64, workers int) Result {
		opts := quick
		opts.Seed, opts.Workers = seed, workers
		return mustMine(t, g, ruggedFitness(g, 1), game.Constraints{Size: 8, Gold: 30}, opts)
	}
	want := with(1, 1)
	if !reflect.DeepEqual(with(1, 2), want) || !reflect.DeepEqual(with(1, 7), want) {
		t.Error("the worker count changed the result")
	}
	if reflect.DeepEqual(with(2, 1), want) {
		t.Error("the seed changed nothing")
	}
}

func TestResultAccountsForTheSearch(t *testing.T) {
	g := standardGame(1)
	fitness, anyPrice := ruggedFitness(g, 1), game.Constraints{Size: 8, Traits: traits{count(0, 2)}}
	var calls, illegal atomic.Int64
	counted := func(l game.Lineup) float64 {
		calls.Add(1)
		if !g.Allows(anyPrice, l) {
			illegal.Add(1)
		}
		return fitness(l) / 1000 // Below the penalty.
	}
	c := anyPrice
	c.Gold = 30
	result := mustMine(t, g, counted, c, quick)
	if want := int(calls.Load()) - len(result.Finds); result.Evaluations != want { // mustMine scores each find again.
		t.Errorf("Evaluations = %d, want %d", result.Evaluations, want)
	}
	if illegal.Load() > 0 {
		t.Errorf("the fitness saw %d lineups that break more than the gold limit", illegal.Load())
	}
	history := result.BestByGeneration
	if len(history) != quick.Generations || !slices.IsSorted(history) || slices.Max(history) > result.Finds[0].Fitness {
		t.Errorf("best by generation = %v, want %d values rising to at most %v",
			history, quick.Generations, result.Finds[0].Fitness)
	}
}

func TestMineAtTheExtremes(t *testing.T) {
	large, small := randomGame(1, 600, 60, 40), randomGame(1, 4, 2, 2)
	largest := game.Constraints{Size: game.MaxUnits, Gold: 60}
	mustMine(t, large, ruggedFitness(large, 1), largest, Options{Restarts: 1, Top: 1})
	mustMine(t, small, ruggedFitness(small, 1), game.Constraints{Size: 4, With: pieces{0, 1, 2, 3}}, quick)
	least := Options{Population: 1, Generations: 2, Restarts: 1}
	mustMine(t, small, ruggedFitness(small, 1), game.Constraints{Size: 1}, least)
}

func TestMineStopsWhenCancelled(t *testing.T) {
	g := standardGame(1)
	fitness, c := ruggedFitness(g, 1), game.Constraints{Size: 8, Gold: 30}
	total := int64(mustMine(t, g, fitness, c, quick).Evaluations)
	for _, limit := range []int64{1, total / 4, total * 3 / 4} {
		ctx, cancel := context.WithCancel(t.Context())
		var calls atomic.Int64
		_, err := Mine(ctx, g, func(l game.Lineup) float64 {
			if calls.Add(1) == limit {
				cancel()
			}
			return fitness(l)
		}, c, quick)
		if !errors.Is(err, context.Canceled) || calls.Load() >= total {
			t.Errorf("cancelled at call %d: got %v after %d of %d calls", limit, err, calls.Load(), total)
		}
		cancel()
	}
}
