package dataset_test

import (
	"math"
	"testing"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestEstimatesAreUnbiasedHoweverWrongTheGuess(t *testing.T) {
	const seeds = 400
	labeller, pool := ratedPool(t)
	rows := dataset.Rows(dataset.Mined, pool[len(pool)/2].Lineup)
	want := trueStrength(rows[0].Lineup, labeller.Pool)
	for name, guessAt := range map[string]func(truth float64) float64{
		"hopeful":  func(float64) float64 { return 0.95 },
		"certain":  func(float64) float64 { return 0 },
		"reversed": func(truth float64) float64 { return 1 - truth },
	} {
		sum, squares := 0.0, 0.0
		for seed := range uint64(seeds) {
			testkit.Must(0, labeller.Estimate(t.Context(), rows, guessing(labeller.Pool, guessAt), seed))
			miss := rows[0].Strength - want
			sum, squares = sum+miss, squares+miss*miss
		}
		// Four standard errors of the mean.
		if bias := sum / seeds; !(math.Abs(bias) <= 4*math.Sqrt(squares)/seeds) {
			t.Errorf("a %s guess is off by %.4f on average", name, bias)
		}
	}
}

// guessing returns a guess that is some function of each true win rate.
func guessing(pool []game.Lineup, guessAt func(truth float64) float64) dataset.Guess {
	return func(l game.Lineup, rates []float32) {
		for i := range rates {
			rates[i] = float32(guessAt(trueStrength(l, pool[i:i+1])))
		}
	}
}

func TestARightGuessGivesTheTruthInFewFightsAndADoubtfulOneInAll(t *testing.T) {
	labeller, pool := ratedPool(t)
	for name, c := range map[string]struct {
		guessAt     func(truth float64) float64
		least, most int
	}{
		"right":    {func(truth float64) float64 { return truth }, 1, len(pool) / 4},
		"doubtful": {func(float64) float64 { return 0.5 }, len(pool), len(pool)},
	} {
		rows, told := dataset.Rows(dataset.Mined, labeller.Pool...), 0
		labeller.Fought = func(fights int) { told += fights }
		testkit.Must(0, labeller.Estimate(t.Context(), rows, guessing(labeller.Pool, c.guessAt), 1))
		for _, row := range rows {
			want := trueStrength(row.Lineup, labeller.Pool)
			if math.Abs(row.Strength-want) > 1e-9 || row.Fights < c.least || row.Fights > c.most {
				t.Fatalf("a %s guess gives %+v, want the strength %v", name, row.Label, want)
			}
		}
		if told != len(rows)*len(pool) {
			t.Errorf("a %s guess tells of %d fights, want %d", name, told, len(rows)*len(pool))
		}
	}
}

func TestEveryEstimateRestsOnAFight(t *testing.T) {
	labeller := dataset.Labeller{Game: emberwild, Judge: byGold{}}
	rows := dataset.NewSampler(emberwild, nil, nil).Distinct(50, 1)
	certain := func(_ game.Lineup, rates []float32) { clear(rates) }
	if labeller.Estimate(t.Context(), rows, certain, 1) == nil {
		t.Error("there are estimates against no pool")
	}
	for size := 1; size < 20; size++ {
		labeller.Pool = dataset.Lineups(rows[:size])
		testkit.Must(0, labeller.Estimate(t.Context(), rows, certain, 1))
		for _, row := range rows {
			if row.Fights < 1 || !(row.Strength >= 0 && row.Strength <= 1 && math.Abs(row.Margin) <= 1) {
				t.Fatalf("a pool of %d gives %+v", size, row.Label)
			}
		}
	}
}
