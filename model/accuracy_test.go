package model

import (
	"math"
	"testing"
)

func TestScore(t *testing.T) {
	got := Score([]float64{0.5, 0.56, 0.93, 0.8}, []float64{0.5, 0.5, 0.9, 0.9})
	if got.Lineups != 4 || got.Within006 != 0.75 || got.Within003 != 0.5 ||
		math.Abs(got.MAE-0.0475) > 1e-12 || math.Abs(got.LabelSD-0.2) > 1e-12 {
		t.Errorf("got %+v", got)
	}
}

func TestScoreOfFewLineupsIsANumber(t *testing.T) {
	if got := Score(nil, nil); got != (Accuracy{}) {
		t.Errorf("no lineups: got %+v", got)
	}
	if got := Score([]float64{1}, []float64{0.5, 0}); got != (Accuracy{Lineups: 1, MAE: 0.5}) {
		t.Errorf("one lineup: got %+v", got)
	}
}
