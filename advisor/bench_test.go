package advisor_test

import (
	"slices"
	"testing"
	"time"

	"github.com/lineuplab/muster/advisor"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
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
	before := testkit.CPUTime()
	for i := 0; b.Loop(); i++ {
		s, start := states[i%len(states)], time.Now()
		testkit.Must(a.Recommend(s, 3))
		testkit.Must(a.Targets(s, 3))
		testkit.Must(a.Move(s))
		times = append(times, time.Since(start))
	}
	b.ReportMetric(float64((testkit.CPUTime()-before).Microseconds())/float64(len(times)), "cpu-µs/op")
	slices.Sort(times)
	b.ReportMetric(float64(times[len(times)/2].Microseconds()), "median-µs")
	b.ReportMetric(float64(times[len(times)*99/100].Microseconds()), "p99-µs")
}

// BenchmarkCounters measures what answering an opponent of about the same gold adds to
// the win rate of the first option, on fresh fights, and the processor time that it takes.
func BenchmarkCounters(b *testing.B) {
	m := testkit.Must(model.Open(testkit.Model(b)))
	g := m.Game()
	a, engine, states := advisor.New(m), battle.NewEngine(g, 1), realStates(m, 200, 5, 1)
	slices.SortStableFunc(states, func(x, y advisor.State) int { return g.Gold(x.Board) - g.Gold(y.Board) })
	measure := func(judge battle.Judge) func(*testing.B) {
		return func(b *testing.B) {
			var gain, questions float64
			var used time.Duration
			for b.Loop() {
				for pair := range slices.Chunk(states, 2) {
					scouting := advisor.Scouting{Opponent: pair[1].Board, Budget: time.Hour, Rounds: 1}
					start := testkit.CPUTime()
					advice := testkit.Must(a.RecommendAgainst(b.Context(), judge, pair[0], 1, scouting))
					used += testkit.CPUTime() - start
					rate := func(l game.Lineup) float64 {
						return testkit.Must(battle.FightSeries(b.Context(), engine, l, pair[1].Board, 100, 99)).Score()
					}
					gain, questions = gain+rate(advice.Counters[0].Lineup)-rate(advice.Options[0].Lineup), questions+1
				}
			}
			b.ReportMetric(100*gain/questions, "points-gained")
			b.ReportMetric(1000*used.Seconds()/questions, "cpu-ms/question")
		}
	}
	b.Run("predicted", measure(nil))
	b.Run("fought", measure(engine))
}
