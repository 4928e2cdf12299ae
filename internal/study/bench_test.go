package study

import (
	"strconv"
	"testing"

	"github.com/lineuplab/muster/internal/study/setup"
	"github.com/lineuplab/muster/internal/testkit"
)

// BenchmarkStudy runs a standard study of the default game. make profile records it.
func BenchmarkStudy(b *testing.B) {
	start := testkit.CPUTime()
	for b.Loop() {
		s := testkit.Must(Start(b.Context(), setup.Request{Dir: b.TempDir(), Progress: new(listener)}))
		testkit.Must(0, s.RunThrough(b.Context(), Report))
		s.Close()
	}
	b.ReportMetric((testkit.CPUTime()-start).Seconds()/float64(b.N), "cpu-s/op")
}

// BenchmarkLearningCurve gives the accuracy that a number of training fights buys the first
// network, on the test set of a standard study of the default game.
func BenchmarkLearningCurve(b *testing.B) {
	for _, fights := range []int{100_000, 300_000, 1_000_000, 3_000_000, 10_000_000} {
		b.Run(strconv.Itoa(fights), func(b *testing.B) {
			for b.Loop() {
				s := testkit.Must(Start(b.Context(), setup.Request{Dir: b.TempDir(), Progress: new(listener)}))
				s.preset.generated, s.preset.levels = trainingFor(fights), levelPlan{}
				testkit.Must(0, s.RunThrough(b.Context(), Train))
				accuracy := testkit.Must(s.FirstAccuracy())
				b.ReportMetric(100*accuracy.Within006, "%within-.06")
				b.ReportMetric(100*accuracy.Within003, "%within-.03")
				b.ReportMetric(accuracy.MAE, "mae")
				s.Close()
			}
		})
	}
}
