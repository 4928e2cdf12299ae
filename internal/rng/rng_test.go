package rng

import (
	"math"
	"testing"
)

func TestMatchesPublishedSplitMix64(t *testing.T) {
	s := Stream{1234567}
	for i, want := range []uint64{6457827717110365317, 3203168211198807973, 9817491932198370423} {
		if got := s.Uint64(); got != want || At(1234567, uint64(i)) != want {
			t.Errorf("number %d is %d, want %d", i, got, want)
		}
	}
}

func TestKeysNameDistinctStreams(t *testing.T) {
	seen := map[uint64]bool{}
	for seed := range uint64(20) {
		for a := range uint64(20) {
			for b := range uint64(20) {
				seen[Derive(seed, a, b)] = true
			}
		}
	}
	if len(seen) != 8000 {
		t.Errorf("8000 names gave %d streams", len(seen))
	}
}

func TestShuffleIsUniform(t *testing.T) {
	const draws = 60000
	s := New(1, Key("shuffle"))
	counts := map[[3]int]float64{}
	for range draws {
		order := [3]int{0, 1, 2}
		Shuffle(&s, order[:])
		counts[order]++
	}
	for order, n := range counts {
		if math.Abs(n-draws/6) > 4*math.Sqrt(draws*5.0/36) { // Four standard errors.
			t.Errorf("%v came up %v times in %d", order, n, draws)
		}
	}
}
