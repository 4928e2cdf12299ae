package battle_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
)

func TestJudgeAllocationsDoNotGrowWithMatches(t *testing.T) {
	r := bundledGame(t, "default", "")
	// A collection, or the race detector, may drop the engine's spare memory,
	// and growing it again allocates. The least of several runs is free of that.
	allocations := func(batch battle.Batch) float64 {
		least := math.Inf(1)
		for try := 0; try < 12 && least > 50; try++ {
			least = min(least, testing.AllocsPerRun(1, func() { r.judge(t, batch) }))
		}
		return least
	}
	if few, many := allocations(r.randomBatch(10)), allocations(r.randomBatch(600)); many > few+2 {
		t.Errorf("%v allocations for 10 matches, but %v for 600", few, many)
	}
}

func TestJudgeIsSafeForConcurrentUse(t *testing.T) {
	r := bundledGame(t, "default", "")
	batch := r.randomBatch(150)
	want := r.judge(t, batch)
	var group sync.WaitGroup
	for range 3 {
		group.Go(func() {
			if got, err := r.engine.Judge(t.Context(), batch); err != nil || !slices.Equal(got, want) {
				t.Errorf("concurrent calls disagree with a lone one (error: %v)", err)
			}
		})
	}
	group.Wait()
}

func TestJudgeStopsWhenCancelled(t *testing.T) {
	r := bundledGame(t, "default", "")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, workers := range []int{1, 3} {
		outcomes, err := battle.NewEngine(r.Game, workers).Judge(ctx, r.randomBatch(1000))
		if !errors.Is(err, context.Canceled) || outcomes != nil {
			t.Errorf("%d workers: got %d outcomes and %v, want none and a cancellation", workers, len(outcomes), err)
		}
	}
}

func TestJudgeTakesAnEmptyBatch(t *testing.T) {
	if outcomes := tinyGame(t, "").judge(t, battle.Batch{}); len(outcomes) != 0 {
		t.Errorf("got %v", outcomes)
	}
}

func TestJudgeRefusesAMatchOutsideTheBatch(t *testing.T) {
	r := tinyGame(t, "")
	for _, match := range []battle.Match{{Lineup: 1}, {Opponent: 1}, {Lineup: -1}, {Opponent: -1}} {
		batch := rematches(r.lineup(t, "Post"), r.lineup(t, "Post"), 2)
		batch.Matches[1] = match
		if _, err := r.engine.Judge(t.Context(), batch); err == nil || !strings.Contains(err.Error(), "match 1") {
			t.Errorf("%+v: got %v, want an error that names match 1", match, err)
		}
	}
}

func TestBadLineupsAreRefused(t *testing.T) {
	r := tinyGame(t, "")
	good, corner := r.lineup(t, "Post"), game.Unit{Star: 1, Cell: game.Cell{Column: 1, Row: 1}}
	for want, bad := range map[string]game.Lineup{
		"no piece number 99": {Units: []game.Unit{{Piece: 99, Star: 1}}},
		"not 0":              {Units: []game.Unit{{}}},
		"not 4":              {Units: []game.Unit{{Star: 4}}},
		"item":               {Units: []game.Unit{{Star: 1, Items: [game.MaxItems]game.ItemID{1}}}},
		"a1 to h4":           {Units: []game.Unit{{Star: 1, Cell: game.Cell{Column: 1, Row: 5}}}},
		"both at a1":         {Units: []game.Unit{corner, corner}},
		"17 units":           {Units: slices.Repeat(good.Units, game.MaxUnits+1)},
		"no trait number 0":  {Surplus: []game.TraitCount{{Count: 1}}},
	} {
		for _, pair := range [][2]game.Lineup{{bad, good}, {good, bad}} {
			_, judgeErr := r.engine.Judge(t.Context(), rematches(pair[0], pair[1], 1))
			_, replayErr := r.engine.Replay(pair[0], pair[1], 0)
			for _, err := range []error{judgeErr, replayErr} {
				if err == nil || !strings.Contains(err.Error(), want) {
					t.Errorf("got %v, want an error with %q", err, want)
				}
			}
		}
	}
}
