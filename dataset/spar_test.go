package dataset_test

import (
	"math"
	"slices"
	"testing"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

// wantTrueResults fails unless each fight has the score that byGold gives its two lineups.
func wantTrueResults(t *testing.T, results game.Results) {
	t.Helper()
	for _, f := range results.Fights {
		want := trueStrength(results.Lineups[f.Lineup], results.Lineups[f.Opponent:][:1])
		if f.Lineup == f.Opponent || float64(f.Score) != want || float64(f.Margin) != 2*want-1 {
			t.Fatalf("got %+v, want the score %v", f, want)
		}
	}
}

func TestEveryLineupSparsAsOftenOnEitherSide(t *testing.T) {
	const each = 3
	labeller := dataset.Labeller{Game: emberwild, Judge: byGold{}}
	lineups := dataset.Lineups(dataset.NewSampler(emberwild, nil, nil).Distinct(1500, 1))
	for _, count := range []int{0, 2, 34, len(lineups)} { // The last takes several batches.
		results := testkit.Must(labeller.Spar(t.Context(), lineups[:count], each, 1))
		wantTrueResults(t, results)
		sides := make([][2]int, count)
		for _, f := range results.Fights {
			sides[f.Lineup][0]++
			sides[f.Opponent][1]++
		}
		if at := slices.IndexFunc(sides, func(s [2]int) bool { return s != [2]int{each, each} }); at >= 0 {
			t.Errorf("lineup %d of %d has %v fights", at, count, sides[at])
		}
	}
	if alone := testkit.Must(labeller.Spar(t.Context(), lineups[:1], each, 1)); len(alone.Fights) > 0 {
		t.Errorf("one lineup fought %v", alone.Fights)
	}
}

func TestSeatingMakesNeighboursAboutEven(t *testing.T) {
	labeller, _ := ratedPool(t)
	lineups := dataset.Lineups(dataset.NewSampler(emberwild, nil, nil).Distinct(200, 2))
	strength := func(l game.Lineup) float64 { return trueStrength(l, labeller.Pool) }
	unseated := game.NewSet(lineups...)
	dataset.Seat(lineups, strength, 1)
	gap := 0.0
	for i, l := range lineups[1:] {
		gap += math.Abs(strength(l)-strength(lineups[i])) / float64(len(lineups))
	}
	// In no order, it would be about a third.
	if gap > 0.1 || game.NewSet(lineups...).Len() != unseated.Len() {
		t.Errorf("neighbours are %.2f apart, or a lineup is lost", gap)
	}
}

func TestPracticeLabelsAreTheMeansOfTheirFights(t *testing.T) {
	labeller, _ := ratedPool(t)
	rows := dataset.NewSampler(emberwild, nil, nil).Distinct(1200, 2)
	for _, fights := range []int{4, 1000} {
		results := testkit.Must(labeller.Practise(t.Context(), rows, fights, 1))
		wantTrueResults(t, results)
		opponents, bias := map[string][]game.Lineup{}, 0.0
		for _, f := range results.Fights {
			text := emberwild.Format(results.Lineups[f.Lineup])
			opponents[text] = append(opponents[text], results.Lineups[f.Opponent])
		}
		for _, row := range rows {
			met := opponents[emberwild.Format(row.Lineup)]
			if row.Fights != len(met) || row.Fights > fights || row.Strength != trueStrength(row.Lineup, met) {
				t.Fatalf("%d fights give %+v", len(met), row.Label)
			}
			bias += (row.Strength - trueStrength(row.Lineup, labeller.Pool)) / float64(len(rows))
		}
		if math.Abs(bias) > 0.03 {
			t.Errorf("labels of up to %d fights are off by %.3f on average", fights, bias)
		}
	}
	if _, err := labeller.Practise(t.Context(), rows, 0, 1); err == nil {
		t.Error("there are labels of no fights")
	}
}
