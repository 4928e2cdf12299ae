// Package stat computes the intervals that stand beside simulated figures.
package stat

import "math"

// Wilson returns a share that was observed over n trials, with its 95% Wilson
// score interval. With no trials the interval is [0, 1].
//
// For a win rate it errs on the wide side: draws, and a fixed list of
// opponents, both vary less than the coin flips that it assumes.
func Wilson(share float64, n int) Estimate {
	if n == 0 {
		return Estimate{share, 0, 1}
	}
	k := z95 * z95 / float64(n)
	center := (share + k/2) / (1 + k)
	half := math.Sqrt(k*share*(1-share)+k*k/4) / (1 + k)
	return Estimate{share, min(share, max(0, center-half)), max(share, min(1, center+half))}
}

// Cluster is a group of trials that do not vary independently, such as the
// pairs of boards in one match.
type Cluster struct {
	Successes float64
	Trials    int
}

// Clustered returns the share of successes over all clusters, and its 95%
// interval. That is Wilson's, for the number of independent trials that would
// vary as much as the clusters do, but never for more trials than there were.
func Clustered(clusters []Cluster) Estimate {
	share, trials, filled := 0.0, 0, 0
	for _, c := range clusters {
		share, trials, filled = share+c.Successes, trials+c.Trials, filled+min(c.Trials, 1)
	}
	share /= float64(max(trials, 1))
	variance := 0.0
	for _, c := range clusters {
		miss := (c.Successes - share*float64(c.Trials)) / float64(max(trials, 1))
		variance += miss * miss
	}
	effective := filled // Where the clusters show no spread, each counts as one trial.
	if filled > 1 && variance > 0 {
		variance *= float64(filled) / float64(filled-1)
		effective = max(1, int(min(share*(1-share)/variance, float64(trials))))
	}
	return Wilson(share, effective)
}
