package stat

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// The noise is far larger where the column is set, and each group has a level of its own.
func TestReplicatesCoverTheTruthWhateverTheNoise(t *testing.T) {
	const studies, groups, truth = 300, 800, 0.3
	r, covered := rand.New(rand.NewPCG(1, 2)), 0
	for range studies {
		data := make([][]Observation, groups)
		for i := range data {
			level := 10 * r.NormFloat64()
			data[i] = []Observation{{nil, level}, {nil, level}, {[]Term{{0, 1}}, level + truth + 3*r.NormFloat64()}}
		}
		fits, err := Regress([]float64{1e-6}, slices.All(data))
		if err != nil {
			t.Fatal(err)
		}
		values := make([]float64, len(fits))
		for i, fit := range fits {
			values[i] = fit[0]
		}
		if e := Spread(values).Estimate(); e.Low < truth && truth < e.High {
			covered++
		}
	}
	if share := float64(covered) / studies; share < 0.92 || share > 0.98 {
		t.Errorf("%.3f of the intervals hold the truth", share)
	}
}

func TestBiweightIgnoresOutliersAndAveragesTheRest(t *testing.T) {
	for _, c := range []struct {
		values []float64
		want   float64
	}{
		{nil, 0},
		{[]float64{1, 3}, 2},
		{[]float64{1, 2, 900}, 1.5},
		{[]float64{5, 5, 5, 40}, 5},
		{[]float64{-2, -1, 1, 2, 70, 80, 90}, 0},
	} {
		if got := Biweight(c.values); math.Abs(got-c.want) > 0.01 {
			t.Errorf("the centre of %v is %v, want %v", c.values, got, c.want)
		}
	}
}
