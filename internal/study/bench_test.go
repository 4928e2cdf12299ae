package study

import (
	"fmt"
	"testing"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/study/setup"
	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/model"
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

// BenchmarkLearningCurve gives the accuracy that a number of training fights buys, on
// the test set of a standard study of the default game: spread as a budget
// spreads them, and with each lineup meeting the whole pool.
func BenchmarkLearningCurve(b *testing.B) {
	s := testkit.Must(Start(b.Context(), setup.Request{Dir: b.TempDir(), Progress: new(listener)}))
	defer s.Close()
	testkit.Must(0, s.Run(b.Context(), Pool))
	pool := testkit.Must(s.Pool())
	labeller, test := s.Labeller(pool, new(judge.Budget)), s.testLineups(s.sampler(pool))
	testkit.Must(0, labeller.Label(b.Context(), test, len(pool), s.Seed("test fights")))
	sampler, heldOut := s.sampler(pool).Focused(pool), newLineupSet(s.Game, dataset.Lineups(test))

	for _, fights := range []int{100_000, 300_000, 1_000_000, 3_000_000, 10_000_000} {
		for _, training := range []labelling{trainingFor(fights, len(pool)), {fights / len(pool), len(pool)}} {
			b.Run(fmt.Sprintf("%dx%d", training.lineups, training.fights), func(b *testing.B) {
				for b.Loop() {
					rows := sample(sampler, training.lineups, s.Seed("curve lineups"), heldOut)
					examples := model.NewExamples(s.Game)
					testkit.Must(0, labeller.Label(b.Context(), rows, training.fights, s.Seed("curve fights")))
					addExamples(examples, rows)
					// A small set gets more passes, so that neither way is held back by too few.
					m := testkit.Must(model.Train(b.Context(), examples, model.TrainOptions{
						Seed: 1, Epochs: epochsFor(len(rows), s.plan.epochs),
					}))
					accuracy := findings.Score(s.Game, trials(m, test)).All
					b.ReportMetric(100*accuracy.Within006, "%within-.06")
					b.ReportMetric(100*accuracy.Within003, "%within-.03")
					b.ReportMetric(accuracy.MAE, "mae")
				}
			})
		}
	}
}
