package model

import (
	"testing"

	"gonum.org/v1/gonum/blas/gonum"
	"gorgonia.org/gorgonia"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/model/internal/train"
)

// benchmarkModel returns a barely trained model of the default game.
func benchmarkModel(b *testing.B) *Model {
	if _, stock := gorgonia.WhichBLAS().(gonum.Implementation); !stock {
		b.Fatal("the baseline would not run on the stock BLAS")
	}
	g, err := game.Load("", game.Options{})
	if err != nil {
		b.Fatal(err)
	}
	return mustTrain(b, knownExamples(g, 1000, 10), TrainOptions{Epochs: 1})
}

func fullLineups(g *game.Game, count int) []game.Lineup {
	random := rng.New(2)
	lineups := make([]game.Lineup, count)
	for i := range lineups {
		lineups[i] = randomLineup(g, &random, 10)
	}
	return lineups
}

// perCPUSecond runs the benchmark's loop over work, which handles the given number of
// items, and returns the items handled in a second of processor time.
func perCPUSecond(b *testing.B, items int, work func()) float64 {
	start := testkit.CPUTime()
	for b.Loop() {
		work()
	}
	return float64(items) * float64(b.N) / (testkit.CPUTime() - start).Seconds()
}

func reportSpeedUp(b *testing.B, rate, baseline float64) {
	if baseline > 0 { // It is not if a filter skipped the baseline.
		b.ReportMetric(rate/baseline, "x-dense")
	}
}

// BenchmarkTraining compares a whole call of Train, with its set-up and
// validation, against bare steps of the stock graph at the same batch size.
func BenchmarkTraining(b *testing.B) {
	const count, epochs = 300_000, 2
	m := benchmarkModel(b)
	var baseline float64
	b.Run("dense", func(b *testing.B) {
		batch := fullLineups(m.Game(), train.BatchSize(count))
		step := denseStep(b, m, batch)
		step() // The first step allocates the solver's tables.
		baseline = perCPUSecond(b, len(batch), step)
		b.ReportMetric(baseline, "samples/cpu-s")
	})
	examples := knownExamples(m.Game(), count, 10)
	sparse := func(workers int) func(*testing.B) {
		return func(b *testing.B) {
			rate := perCPUSecond(b, count*epochs, func() {
				mustTrain(b, examples, TrainOptions{Epochs: epochs, Workers: workers})
			})
			b.ReportMetric(rate, "samples/cpu-s")
			reportSpeedUp(b, rate, baseline)
		}
	}
	b.Run("sparse", sparse(1))
	b.Run("sparse-2-workers", sparse(2))
}

// BenchmarkEvaluation times one lineup of ten units, encoding included. The
// lineups are many and unsorted, so that no branch predictor learns them. Dense and
// sparse ask a network without matchups, and the others one that scores a field.
func BenchmarkEvaluation(b *testing.B) {
	m := benchmarkModel(b)
	lineups := fullLineups(m.Game(), 4096)
	measure := func(b *testing.B, strength func(game.Lineup) float64) float64 {
		b.ReportAllocs()
		next := 0
		rate := perCPUSecond(b, 1, func() {
			strength(lineups[next])
			next++
			if next == len(lineups) {
				next = 0
			}
		})
		b.ReportMetric(1e9/rate, "cpu-ns/op")
		return rate
	}
	var baseline float64
	b.Run("dense", func(b *testing.B) { baseline = measure(b, denseStrength(b, m, stockRectify)) })
	b.Run("sparse", func(b *testing.B) { reportSpeedUp(b, measure(b, m.Strength), baseline) })

	matchups := goldModel(false)
	b.Run("strength", func(b *testing.B) { reportSpeedUp(b, measure(b, matchups.Strength), baseline) })
	b.Run("level-strength", func(b *testing.B) {
		measure(b, func(l game.Lineup) float64 { return matchups.LevelStrength(l, len(l.Units)) })
	})
}

// BenchmarkMatchup times one matchup of two encoded lineups, alone and as one of a field's.
func BenchmarkMatchup(b *testing.B) {
	m := goldModel(false)
	codes := m.EncodeAll(fullLineups(m.Game(), 1024))
	field, rates := NewField(codes, nil), make([]float32, len(codes))
	measure := func(row func(*Code)) func(*testing.B) {
		return func(b *testing.B) {
			next := 0
			b.ReportMetric(1e9/perCPUSecond(b, len(codes), func() {
				row(&codes[next%len(codes)])
				next++
			}), "cpu-ns/matchup")
		}
	}
	b.Run("pair", measure(func(c *Code) {
		for i := range codes {
			rates[i] = float32(c.Against(&codes[i]))
		}
	}))
	b.Run("field", measure(func(c *Code) { field.Matchups(c, rates) }))
}
