package equilibrium

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/lineuplab/muster/internal/rng"
)

// table returns the game of n strategies in which i beats j at rate(i, j), for i < j.
func table(n int, rate func(i, j int) float64) Table {
	t := NewTable(n)
	for j := range n {
		for i := range j {
			t.Row(i)[j] = float32(rate(i, j))
			t.Row(j)[i] = 1 - t.Row(i)[j]
		}
		t.Row(j)[j] = 0.5
	}
	return t
}

func TestAColdEquilibriumIsNearTheExactOne(t *testing.T) {
	const third = 1.0 / 3
	for name, c := range map[string]struct {
		game      Table
		want      []float64
		effective float64
	}{
		"one strategy":        {Table{1, []float32{.5}}, []float64{1}, 1},
		"rock-paper-scissors": {Table{3, []float32{.5, 0, 1, 1, .5, 0, 0, 1, .5}}, []float64{third, third, third}, 3},
		// Each is played in proportion to the edge between the other two.
		"weighted": {
			Table{3, []float32{.5, .4, .7, .6, .5, .2, .3, .8, .5}}, []float64{3. / 6, 2. / 6, 1. / 6}, 36. / 14,
		},
		"two rocks": {
			Table{4, []float32{.5, .5, 0, 1, .5, .5, 0, 1, 1, 1, .5, 0, 0, 0, 1, .5}},
			[]float64{third / 2, third / 2, third, third}, 3.6,
		},
		"all level":      {table(4, func(_, _ int) float64 { return .5 }), []float64{.25, .25, .25, .25}, 4},
		"a pecking line": {table(4, func(_, _ int) float64 { return 0 }), []float64{0, 0, 0, 1}, 1},
		// The well beats rock and scissors, and so dominates rock.
		"with a well": {
			Table{4, []float32{.5, 0, 1, 0, 1, .5, 0, 1, 0, 1, .5, 0, 1, 0, 1, .5}},
			[]float64{0, third, third, third}, 3,
		},
		"five hands": {
			table(5, func(i, j int) float64 { return float64((j - i) % 2) }), []float64{.2, .2, .2, .2, .2}, 5,
		},
	} {
		got := c.game.Soften(0.002)
		if !floats.EqualApprox(got, c.want, 0.01) || math.Abs(Effective(got)-c.effective) > 0.05 {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestOneTemperatureOfWinRateIsAFactorOfE(t *testing.T) {
	for _, temperature := range []float64{0.03, 0.15, 0.5} {
		shares := table(2, func(_, _ int) float64 { return 0.5 + temperature }).Soften(temperature)
		if ratio := shares[0] / shares[1]; math.Abs(ratio-math.E) > 0.02 {
			t.Errorf("at %v the better is played %v times as much", temperature, ratio)
		}
	}
}

// Ladders with upsets are the hard case: a strategy that has all but died out must come back.
func TestSoftenedSharesAnswerThemselves(t *testing.T) {
	r := rng.New(1)
	for trial := range 1500 {
		upsets := rng.Pick(&r, []float64{0.03, 0.2, 1})
		game := table(1+r.IntN(30), func(_, _ int) float64 {
			if r.Float64() < upsets {
				return float64(r.IntN(5)) / 4
			}
			return 1
		})
		temperature := rng.Pick(&r, []float64{0.01, 0.03, 0.05, 0.15, 2})
		shares, answer := game.Soften(temperature), make([]float64, game.Size)
		for i := range answer {
			rate := 0.0
			for j, share := range shares {
				rate += share * float64(game.Row(i)[j])
			}
			answer[i] = math.Exp(rate / temperature)
		}
		floats.Scale(1/floats.Sum(answer), answer)
		if !floats.EqualApprox(shares, answer, 0.01) || math.Abs(floats.Sum(shares)-1) > 1e-9 {
			t.Fatalf("game %d at %v: %.3f is answered by %.3f", trial, temperature, shares, answer)
		}
	}
}
