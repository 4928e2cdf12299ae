package advisor_test

import (
	"slices"
	"testing"
	"time"

	"github.com/lineuplab/muster/advisor"
	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/model"
)

// BenchmarkFirstOption measures how often the first option is the best that an
// exhaustive search finds, over mid-game states of real matches.
func BenchmarkFirstOption(b *testing.B) {
	m := testkit.Must(model.Open(testkit.Model(b)))
	a, states := advisor.New(m), realStates(m, 1000, 5, 1)
	for b.Loop() {
		hits, worst := 0, 0.0
		for _, s := range states {
			advice := testkit.Must(a.Recommend(s, 1))
			loss := exhaustiveBest(m, s, advice.Level) - advice.Options[0].Strength
			worst = max(worst, loss)
			if loss <= 0 {
				hits++
			}
		}
		b.ReportMetric(100*float64(hits)/float64(len(states)), "%best")
		b.ReportMetric(100*worst, "worst-miss-points")
	}
}

// BenchmarkRecommend times all that a request does: options, targets and a move.
func BenchmarkRecommend(b *testing.B) {
	m := testkit.Must(model.Open(testkit.Model(b)))
	a, states := advisor.New(m), realStates(m, 1000, 5, 1)
	var times []time.Duration
	for i := 0; b.Loop(); i++ {
		s, start := states[i%len(states)], time.Now()
		testkit.Must(a.Recommend(s, 3))
		testkit.Must(a.Targets(s, 3))
		testkit.Must(a.Move(s))
		times = append(times, time.Since(start))
	}
	slices.Sort(times)
	b.ReportMetric(float64(times[len(times)/2].Microseconds()), "median-µs")
	b.ReportMetric(float64(times[len(times)*99/100].Microseconds()), "p99-µs")
}
