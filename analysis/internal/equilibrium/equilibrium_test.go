package equilibrium

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"
	"pgregory.net/rapid"
)

// table returns the game of n strategies in which i beats j at rate(i, j), for i < j.
func table(n int, rate func(i, j int) float64) [][]float64 {
	rates := make([][]float64, n)
	for j := range rates {
		rates[j] = make([]float64, n)
		for i := range j {
			rates[i][j] = rate(i, j)
			rates[j][i] = 1 - rates[i][j]
		}
		rates[j][j] = 0.5
	}
	return rates
}

func TestKnownGames(t *testing.T) {
	const third = 1.0 / 3
	for name, c := range map[string]struct {
		rates     [][]float64
		want      []float64
		effective float64
	}{
		"one strategy":        {[][]float64{{.5}}, []float64{1}, 1},
		"rock-paper-scissors": {[][]float64{{.5, 0, 1}, {1, .5, 0}, {0, 1, .5}}, []float64{third, third, third}, 3},
		// Each is played in proportion to the edge between the other two.
		"weighted": {
			[][]float64{{.5, .4, .7}, {.6, .5, .2}, {.3, .8, .5}},
			[]float64{3. / 6, 2. / 6, 1. / 6}, 36. / 14,
		},
		"a narrow best": {[][]float64{{.5, .499, 1}, {.501, .5, .501}, {0, .499, .5}}, []float64{0, 1, 0}, 1},
		"two rocks": {
			[][]float64{{.5, .5, 0, 1}, {.5, .5, 0, 1}, {1, 1, .5, 0}, {0, 0, 1, .5}},
			[]float64{third / 2, third / 2, third, third}, 3.6,
		},
		"all level":      {table(4, func(_, _ int) float64 { return .5 }), []float64{.25, .25, .25, .25}, 4},
		"a pecking line": {table(4, func(_, _ int) float64 { return 0 }), []float64{0, 0, 0, 1}, 1},
		// The well beats rock and scissors, and so dominates rock.
		"with a well": {
			[][]float64{{.5, 0, 1, 0}, {1, .5, 0, 1}, {0, 1, .5, 0}, {1, 0, 1, .5}},
			[]float64{0, third, third, third}, 3,
		},
		"five hands": {
			table(5, func(i, j int) float64 { return float64((j - i) % 2) }),
			[]float64{.2, .2, .2, .2, .2}, 5,
		},
	} {
		got, err := Solve(c.rates)
		if err != nil || !floats.EqualApprox(got, c.want, 1e-6) || math.Abs(Effective(got)-c.effective) > 1e-5 {
			t.Errorf("%s: got %v (%v), want %v", name, got, err, c.want)
		}
	}
}

func TestWhatIsNoGameIsRefused(t *testing.T) {
	for _, rates := range [][][]float64{
		nil, {{}}, {{.5, 1}, {0}}, {{.5}, {0, .5}}, {{1}}, {{.5, .6}, {.6, .5}}, {{.5, 2}, {-1, .5}},
		{{.5, math.NaN()}, {0, .5}}, {{.5, math.Inf(1)}, {math.Inf(-1), .5}},
	} {
		if shares, err := Solve(rates); err == nil {
			t.Errorf("%v gave %v", rates, shares)
		}
	}
}

// The games have few distinct win rates, and strategies that are copies or all
// but copies of one another, which is what makes a linear program degenerate.
func TestNoStrategyGainsAgainstTheSolution(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		kinds, steps := rapid.IntRange(1, 24).Draw(t, "kinds"), rapid.SampledFrom([]int{1, 2, 4, 1000}).Draw(t, "steps")
		base := table(kinds, func(_, _ int) float64 {
			return float64(rapid.IntRange(0, steps).Draw(t, "rate")) / float64(steps)
		})
		kind := rapid.SliceOfN(rapid.IntRange(0, kinds-1), kinds, 40).Draw(t, "strategies")
		noise := rapid.SampledFrom([]float64{0, 1e-15, 1e-12, 1e-9, 1e-6, 1e-3}).Draw(t, "noise")
		rates := table(len(kind), func(i, j int) float64 {
			return min(1, max(0, base[kind[i]][kind[j]]+noise*float64(rapid.IntRange(-1, 1).Draw(t, "shift"))))
		})
		shares, err := Solve(rates)
		if err != nil {
			t.Fatal(err)
		}
		if floats.Min(shares) < 0 || math.Abs(floats.Sum(shares)-1) > 1e-9 {
			t.Fatalf("%v are not shares", shares)
		}
		for i, row := range rates {
			if rate := floats.Dot(row, shares); rate > 0.5+Tolerance {
				t.Fatalf("strategy %d wins %v against %v", i, rate, shares)
			}
		}
	})
}
