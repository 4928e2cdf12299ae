package deck

import (
	"testing"

	"github.com/lineuplab/muster/internal/cputime"
	"github.com/lineuplab/muster/internal/testenv"
)

// BenchmarkSimulate plays five-turn runs on one core, statistics included.
func BenchmarkSimulate(b *testing.B) {
	for _, policy := range []Policy{Greedy, Search} {
		for _, name := range []string{"aggro", "cycle"} {
			b.Run(string(policy)+"/"+name, func(b *testing.B) {
				player, runs := Player{bundledDeck(name), policy}, 0
				start := cputime.Now()
				for b.Loop() {
					runs += testenv.Must(Simulate(b.Context(), player, Options{Seed: uint64(runs), Workers: 1})).Runs
				}
				b.ReportMetric(float64(runs)/(cputime.Now()-start).Seconds(), "runs/cpu-s")
			})
		}
	}
}
