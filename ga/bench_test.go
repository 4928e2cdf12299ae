package ga

import (
	"testing"

	"github.com/lineuplab/muster/game"
)

// The benchmarks run on one worker, so their times are CPU times. The search's
// own cost is their ns/evaluation less the time of BenchmarkFitness.

func BenchmarkFitness(b *testing.B) {
	g := standardGame(1)
	fitness := ruggedFitness(g, 1)
	lineup := mustMine(b, g, fitness, game.Constraints{Size: 10}, quick).Finds[0].Lineup
	for b.Loop() {
		fitness(lineup)
	}
}

func BenchmarkMine(b *testing.B) {
	g := standardGame(1)
	fitness, evaluations := ruggedFitness(g, 1), 0
	for b.Loop() {
		evaluations = mustMine(b, g, fitness, game.Constraints{Size: 10, Gold: 50}, Options{Workers: 1}).Evaluations
	}
	reportEvaluations(b, evaluations)
}

func BenchmarkSweep(b *testing.B) {
	g := standardGame(1)
	fitness, evaluations := ruggedFitness(g, 1), 0
	var levels []game.Level
	for i, gold := range []int{15, 20, 30, 40, 50, 65, 80, 100} {
		levels = append(levels, game.Level{Size: min(5+i, 10), Gold: gold})
	}
	for b.Loop() {
		searches, err := Sweep(b.Context(), g, fitness, levels, Options{Workers: 1}, nil)
		if err != nil {
			b.Fatal(err)
		}
		evaluations = 0
		for _, search := range searches {
			evaluations += search.Evaluations
		}
	}
	reportEvaluations(b, evaluations)
}

func reportEvaluations(b *testing.B, evaluations int) {
	b.ReportMetric(float64(evaluations), "evaluations/op")
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*evaluations), "ns/evaluation")
}
