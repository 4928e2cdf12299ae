package stat

import (
	"math"
	"testing"
)

func TestAWeightedMeanByHand(t *testing.T) {
	var m Mean
	m.Add(0, 1)
	m.Add(4, 3)
	// The mean is 3, and the weighted misses are -3 and 3.
	if e := m.Measure(0); e.Value != 3 || math.Abs(e.Error-math.Sqrt(18)/4) > 1e-12 {
		t.Errorf("got %+v", e)
	}
}

func TestObservationsThatAreAllAlikeGiveNearlyTheRuleOfThree(t *testing.T) {
	var m Mean
	for range 100 {
		m.Add(0, 2)
	}
	if high := m.Measure(1).Estimate().High; math.Abs(high-0.03) > 0.003 {
		t.Errorf("the interval ends at %v", high)
	}
}
