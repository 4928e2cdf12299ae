package stat

import (
	"math"
	"testing"
)

func TestRidgeIgnoresTheLevelsOfGroups(t *testing.T) {
	r := NewRidge(1)
	// Within the groups, x adds 1 and 3. The slope is 2, and each of the four
	// residuals is a half: with 2 degrees of freedom, and x's squares summing to 1.
	r.Add([]Observation{{nil, 100}, {[]Term{{0, 1}}, 101}})
	r.Add([]Observation{{[]Term{{0, 5}}, -7}, {[]Term{{0, 4}, {0, 2}}, -4}})
	got, err := r.Solve([]float64{1e-9})
	if err != nil || math.Abs(got[0].Value-2) > 1e-6 || math.Abs(got[0].Error-math.Sqrt(0.5)) > 1e-6 {
		t.Errorf("got %v, %v", got, err)
	}
	if halved, _ := r.Solve([]float64{1}); math.Abs(halved[0].Value-1) > 1e-9 {
		t.Errorf("a penalty as heavy as the data gave %v", halved)
	}
}

func TestClustersThatAgreeWithinCountAsOneTrial(t *testing.T) {
	var clusters []Cluster
	for i := range 200 {
		clusters = append(clusters, Cluster{float64(28 * (i % 2)), 28})
	}
	got, want := Clustered(clusters), Wilson(0.5, 200)
	share, low, high := got.Value, got.Low, got.High
	wantLow, wantHigh := want.Low, want.High
	if share != 0.5 || math.Abs(low-wantLow) > 1e-3 || math.Abs(high-wantHigh) > 1e-3 {
		t.Errorf("got %v from %v to %v, want %v to %v", share, low, high, wantLow, wantHigh)
	}
	if e := Clustered([]Cluster{{0, 0}}); e.Low != 0 || e.High != 1 {
		t.Errorf("no trials gave %v to %v", low, high)
	}
}

func TestCritical(t *testing.T) {
	for comparisons, want := range map[int]float64{1: 1.960, 5: 2.576, 50: 3.291} {
		if got := Critical(comparisons); math.Abs(got-want) > 1e-3 {
			t.Errorf("for %d comparisons got %v, want %v", comparisons, got, want)
		}
	}
}
