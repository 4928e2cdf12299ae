package streaks

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/prd"
)

func compare(t *testing.T, rate float64, pity, rolls int) *Comparison {
	return testkit.Must(Compare(t.Context(), testkit.Must(prd.NewChance(rate, pity)), rolls, 1))
}

// At two in three C is a half, so a gap is 1 or 2 as a coin falls.
func TestGapsByHand(t *testing.T) {
	c := compare(t, 2.0/3, 0, 1)
	if !floats.EqualApprox(c.PRD.Exact, []float64{0.5, 0.5, 0}, 1e-12) || math.Abs(c.PRD.Deviation-0.5) > 1e-12 {
		t.Errorf("PRD: %+v", c.PRD)
	}
	if !floats.EqualApprox(c.Plain.Exact, []float64{2.0 / 3, 2.0 / 9, 1.0 / 9}, 1e-12) ||
		math.Abs(c.Plain.Deviation-math.Sqrt(0.75)) > 1e-12 {
		t.Errorf("plain: %+v", c.Plain)
	}
}

func TestSampledGapsAreWithinFourErrorsOfExactOnes(t *testing.T) {
	for _, c := range []*Comparison{
		compare(t, 0.25, 0, 500_000), compare(t, 0.05, 30, 500_000), compare(t, 0.01, 0, 500_000), compare(t, 1, 0, 10),
	} {
		for _, way := range []Way{c.PRD, c.Plain} {
			if math.Abs(floats.Sum(way.Exact)-1) > 1e-9 || len(way.Exact) > mostBins+1 {
				t.Errorf("%v: the bins are %v", c.Chance.Rate(), way.Exact)
			}
			for bin, want := range way.Exact {
				hits := float64(way.Hits)
				if math.Abs(way.Sampled[bin]-want) > 4*math.Sqrt(want*(1-want)/hits)+1/hits {
					t.Errorf("%v, bin %d: sampled %v, exactly %v", c.Chance.Rate(), bin, way.Sampled[bin], want)
				}
			}
		}
	}
}

func TestARareChanceHasNoBins(t *testing.T) {
	for _, rate := range []float64{0, 1e-12} {
		c := compare(t, rate, 0, 100)
		if len(slices.Concat(c.PRD.Exact, c.Plain.Sampled)) > 0 || c.PRD.MostMisses != 100 {
			t.Errorf("%v: %+v", rate, c)
		}
	}
}
