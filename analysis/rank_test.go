package analysis_test

import (
	"math"
	"slices"
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestARankingIsByFightsAgainstTheBoardsThatAreMet(t *testing.T) {
	field := fieldOf(hands, "Rock", "Paper", "Scissors", "Lint")
	field.Played = game.EvenMix(lineupsOf(hands, "Rock")...)
	lab := blindLab(hands, handOdds(0.8, 0.8, 0.8))
	lab.Pool = lineupsOf(hands, "Lint")
	// Every source puts forward the same lineups.
	ranked := testkit.Must(lab.Rank(t.Context(), field, nil, findsOf(field), analysis.RankPlan{Top: 2, Fights: 2000}))
	if len(ranked) != 2 {
		t.Fatalf("got %v", ranked)
	}
	for i, want := range []struct {
		name string
		rate float64
	}{{"Paper", 0.8}, {"Rock", 0.5}} {
		got := ranked[i]
		if hands.Format(got.Lineup) != want.name || math.Abs(got.Field.Rate-want.rate) > 0.04 ||
			got.Simulated.Rate != 1 {
			t.Errorf("place %d has %+v, want %v", i+1, got, want)
		}
	}
}

func TestARankingKeepsToItsCost(t *testing.T) {
	lab, field, r := blindLab(small, arbitraryOdds(small)), smallField(), rng.New(1)
	lab.Pool = field.Solved.Lineups()
	plan := metaPlan
	plan.Fights, plan.Checks, plan.Check.Generations = 8, 1, 1
	meta := &testkit.Must(lab.Metas(t.Context(), []analysis.Field{field}, nil, plan))[0]
	for lab.Seed = range 20 {
		plan := analysis.RankPlan{Top: 1 + r.IntN(8), Generations: r.IntN(3), Fights: 1 + r.IntN(50)}
		lab.Judge = (&judge.Budget{Limit: plan.Cost(len(lab.Pool))}).Before(arbitraryOdds(small))
		ranked, err := lab.Rank(t.Context(), field, meta, findsOf(field)[30:], plan)
		if err != nil || len(ranked) != plan.Top {
			t.Fatalf("%+v ranks %d lineups: %v", plan, len(ranked), err)
		}
		if slices.ContainsFunc(ranked, func(f analysis.Find) bool { return !f.Lineup.HasCells() }) {
			t.Errorf("%+v ranks a lineup without cells", plan)
		}
	}
}
