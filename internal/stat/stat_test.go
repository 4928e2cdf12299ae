package stat

import (
	"math"
	"testing"
)

func TestWilson(t *testing.T) {
	for _, c := range []struct {
		share     float64
		n         int
		low, high float64
	}{
		{0.5, 100, 0.4038, 0.5962},
		{0, 10, 0, 0.2775},
		{1, 10, 0.7225, 1},
		{0, 0, 0, 1},
	} {
		e := Wilson(c.share, c.n)
		low, high := e.Low, e.High
		if math.Abs(low-c.low) > 1e-4 || math.Abs(high-c.high) > 1e-4 {
			t.Errorf("Wilson(%v, %d) = %.4f, %.4f; want %v, %v", c.share, c.n, low, high, c.low, c.high)
		}
	}
}
