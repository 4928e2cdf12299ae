// Package stat computes the intervals that stand beside simulated figures.
package stat

import "math"

// z95 is the normal quantile of a two-sided 95% interval.
const z95 = 1.959963984540054

// Wilson returns the 95% Wilson score interval of a share observed over n
// trials. With no trials the interval is [0, 1].
//
// For a win rate it errs on the wide side: draws, and a fixed list of
// opponents, both vary less than the coin flips that it assumes.
func Wilson(share float64, n int) (low, high float64) {
	if n == 0 {
		return 0, 1
	}
	k := z95 * z95 / float64(n)
	center := (share + k/2) / (1 + k)
	half := math.Sqrt(k*share*(1-share)+k*k/4) / (1 + k)
	return min(share, max(0, center-half)), max(share, min(1, center+half))
}
