package battle

import (
	"slices"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/testkit"
)

// fullTeams returns teams of ten distinct pieces, at random stars.
func fullTeams(g *game.Game, count int) []team {
	r := rng.New(1)
	teams := make([]team, count)
	for i := range teams {
		var l game.Lineup
		for len(l.Units) < 10 {
			if piece := game.PieceID(r.IntN(len(g.Pieces))); !l.Has(piece) {
				l.Units = append(l.Units, game.Unit{Piece: piece, Star: uint8(1 + r.IntN(g.MiningStar(piece)))})
			}
		}
		teams[i].build(g, l)
	}
	return teams
}

// BenchmarkFight fights ten against ten, on one core, among 1,000 random teams.
// Every fight is of another pair, except in rematches.
func BenchmarkFight(b *testing.B) {
	b.Run("default", func(b *testing.B) { benchmarkFight(b, "", "", 1) })
	b.Run("rematches", func(b *testing.B) { benchmarkFight(b, "", "", 1000) })
	b.Run("chessrush", func(b *testing.B) { benchmarkFight(b, "chessrush", testkit.Data(b, "chessrush.xlsx"), 1) })
	b.Run("tft", func(b *testing.B) { benchmarkFight(b, "tft-6.5", testkit.Data(b, "tft/roster-12.6.json"), 1) })
}

func benchmarkFight(b *testing.B, name, data string, fightsEach int) {
	g, err := game.Load(name, game.Options{Data: data})
	if err != nil {
		b.Fatal(err)
	}
	teams, f, r := fullTeams(g, 1000), newFight(g.Tables), rng.New(2)
	seconds := make([]float32, 0, 10_000)
	fights, events, timeouts := 0, 0, 0
	b.ReportAllocs()
	start := testkit.CPUTime()
	var first, opponent *team
	next := &teams[r.IntN(len(teams))]
	for b.Loop() {
		if fights%fightsEach == 0 {
			first, opponent, next = &teams[fights/max(fightsEach, 8)%len(teams)], next, &teams[r.IntN(len(teams))]
			next.expect() // As Engine.Judge does.
		}
		outcome := f.play(first, opponent, uint64(fights))
		fights, events = fights+1, events+int(outcome.Events)
		if outcome.TimedOut {
			timeouts++
		}
		if len(seconds) < cap(seconds) {
			seconds = append(seconds, outcome.Seconds)
		}
	}
	b.ReportMetric(float64(fights)/(testkit.CPUTime()-start).Seconds(), "fights/cpu-s")
	b.ReportMetric(float64(events)/float64(fights), "events/fight")
	b.ReportMetric(100*float64(timeouts)/float64(fights), "%timeouts")
	slices.Sort(seconds)
	b.ReportMetric(float64(seconds[len(seconds)/2]), "median-game-s")
}
