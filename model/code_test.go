package model

import (
	"math"
	"slices"
	"testing"
)

func TestRockPaperScissorsIsLearned(t *testing.T) {
	m, hand := cycleModel(), hands()
	for i, beaten := range hand {
		if got := m.Matchup(hand[(i+1)%3], beaten); got < 0.8 { // It is 0.92, and no rating alone gives a cycle.
			t.Errorf("%s loses only %v of its fights to the next hand", m.Game().Format(beaten), got)
		}
	}
	var predicted, known []float64
	for pair := range slices.Chunk(randomPairs(2000, 3), 2) {
		predicted, known = append(predicted, m.Matchup(pair[0], pair[1])), append(known, cycleChance(pair[0], pair[1]))
	}
	if got := Score(predicted, known); got.MAE > 0.04 || got.LabelSD < 0.2 {
		t.Errorf("got %+v", got)
	}
}

func TestTheWinRatesOfBothSidesAddUpToOne(t *testing.T) {
	for _, m := range []*Model{cycleModel(), roughModel(t)} {
		for pair := range slices.Chunk(randomPairs(400, 4), 2) {
			if sum := m.Matchup(pair[0], pair[1]) + m.Matchup(pair[1], pair[0]); math.Abs(sum-1) > 1e-6 {
				t.Fatalf("with matchups %v, they add up to %v", m.HasMatchups(), sum)
			}
		}
	}
}
