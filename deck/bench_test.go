package deck

import (
	"testing"

	"github.com/lineuplab/muster/internal/testkit"
)

// BenchmarkSimulate plays five-turn runs on one core, statistics included.
func BenchmarkSimulate(b *testing.B) {
	for _, policy := range []Policy{Greedy, Search} {
		for _, name := range []string{"aggro", "cycle"} {
			b.Run(string(policy)+"/"+name, func(b *testing.B) {
				player, runs := Player{bundledDeck(name), policy}, 0
				start := testkit.CPUTime()
				for b.Loop() {
					runs += testkit.Must(Simulate(b.Context(), player, Options{Seed: uint64(runs), Workers: 1})).Runs
				}
				b.ReportMetric(float64(runs)/(testkit.CPUTime()-start).Seconds(), "runs/cpu-s")
			})
		}
	}
}
