package model

import (
	"math"
	"sync"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

func TestStrengthMatchesTheDenseGraph(t *testing.T) {
	m, random := roughModel(t), rng.New(3)
	dense := denseStrength(t, m, stockActivate)
	for range 200 {
		l := randomLineup(m.Game(), &random, 1+random.IntN(10))
		if got, want := m.Strength(l), dense(l); math.Abs(got-want) > 1e-5 {
			t.Fatalf("%s: got %v, want %v", m.Game().Format(l), got, want)
		}
	}
}

func TestStrengthIgnoresOrderAndOtherGoroutines(t *testing.T) {
	m, random := roughModel(t), rng.New(4)
	var group sync.WaitGroup
	for seed := range uint64(4) {
		l := randomLineup(m.Game(), &random, 8)
		want := m.Strength(l)
		group.Go(func() {
			random := rng.New(seed)
			for range 1000 {
				rng.Shuffle(&random, l.Units)
				if got := m.Strength(l); got != want {
					t.Errorf("got %v, then %v", want, got)
					return
				}
			}
		})
	}
	group.Wait()
}

func TestPredictionsDoNotAllocate(t *testing.T) {
	for _, m := range []*Model{roughModel(t), cycleModel()} {
		l := parseLineup(t, m.Game(), "Ash*2, Birch, Ember, +1 Orc")
		if allocations := testing.AllocsPerRun(100, func() {
			m.Strength(l)
			m.LevelStrength(l, 3)
			m.FieldStrength(l, minedLevel)
			m.Matchup(l, l)
		}); allocations != 0 {
			t.Errorf("with matchups %v, got %v allocations", m.HasMatchups(), allocations)
		}
	}
}

func TestInvalidLineupsHaveNoStrength(t *testing.T) {
	m, random := roughModel(t), rng.New(5)
	for name, l := range map[string]game.Lineup{
		"empty":         {},
		"unknown piece": {Units: []game.Unit{{Piece: 60_000, Star: 1}}},
		"no star":       {Units: []game.Unit{{}}},
		"high star":     {Units: []game.Unit{{Star: 4}}},
		"unknown item":  {Units: []game.Unit{{Star: 1, Items: [game.MaxItems]game.ItemID{9}}}},
		"unknown trait": {Units: []game.Unit{{Star: 1}}, Surplus: []game.TraitCount{{Trait: 999, Count: 1}}},
		"too many":      randomLineup(m.Game(), &random, game.MaxUnits+1),
	} {
		got := [...]float64{m.Strength(l), cycleModel().Strength(l), cycleModel().Matchup(l, hands()[0])}
		if got != [len(got)]float64{} {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestFindsAreCopiedInAndOut(t *testing.T) {
	bare := roughModel(t)
	finds := []Find{{Lineup: parseLineup(t, bare.Game(), "Ash")}}
	m := bare.With("labels", finds)
	finds[0].Lineup.Units[0].Star = 2
	m.Finds()[0].Lineup.Units[0].Star = 3
	if star := m.Finds()[0].Lineup.Units[0].Star; star != 1 {
		t.Errorf("the model's find was changed to star %d", star)
	}
	if bare.MadeFrom() != "" || len(bare.Finds()) != 0 {
		t.Error("With changed its receiver")
	}
}
