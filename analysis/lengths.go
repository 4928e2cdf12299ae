package analysis

import (
	"slices"

	"github.com/lineuplab/muster/battle"
)

// Lengths says how long some fights lasted, in seconds. They are zero if the judge does not tell.
type Lengths struct {
	Fights int
	Mean   float64
	// A twentieth of the fights are shorter than Short, and a twentieth longer than Long.
	Short, Median, Long float64
	// TimedOut is the share that the time limit ended.
	TimedOut float64
}

// LengthsOf sums up some outcomes, of which there must be one.
func LengthsOf(outcomes []battle.Outcome) Lengths {
	seconds, timedOut := make([]float64, len(outcomes)), 0
	for i, o := range outcomes {
		seconds[i] = float64(o.Seconds)
		if o.TimedOut {
			timedOut++
		}
	}
	slices.Sort(seconds)
	at := func(share float64) float64 { return seconds[int(share*float64(len(seconds)))] }
	total := 0.0
	for _, s := range seconds {
		total += s
	}
	count := float64(len(seconds))
	return Lengths{len(seconds), total / count, at(0.05), at(0.5), at(0.95), float64(timedOut) / count}
}
