package pve_test

import (
	"math"
	"slices"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/pve"
)

// BenchmarkClearTimes plans and fights a run in each iteration: for a lineup,
// and next for the same at ten times the damage. Bosses block 0%, 30% and 60% by
// turns. It reports how far clear times lie from their targets: of a lineup's
// worst wave from the eighth on, and of its boss.
func BenchmarkClearTimes(b *testing.B) {
	b.Run("varied", func(b *testing.B) {
		g := testkit.Must(game.Load("emberwild", game.Options{}))
		benchmarkClearTimes(b, g, func(i int) game.Lineup {
			return testkit.Must(g.ParseLineup(varied[i%len(varied)].lineup))
		})
	})
	for _, source := range []struct{ name, data string }{
		{"emberwild", ""}, {"chessrush", "chessrush.xlsx"}, {"tft-6.5", "tft/roster-12.6.json"},
	} {
		b.Run("random-"+source.name, func(b *testing.B) {
			var options game.Options
			if source.data != "" {
				options.Data = testkit.Data(b, source.data)
			}
			g := testkit.Must(game.Load(source.name, options))
			benchmarkClearTimes(b, g, func(i int) game.Lineup { return randomLineup(g, uint64(i)) })
		})
	}
}

func benchmarkClearTimes(b *testing.B, g *game.Game, lineup func(i int) game.Lineup) {
	var waves, bosses []float64
	games := [2]*game.Game{g, tenfold(g)}
	lost, fights, start := 0, 0, testkit.CPUTime()
	for b.Loop() {
		i := len(waves)
		g := games[i%2]
		l, s := lineup(i/2), pve.DefaultsFor(g)
		s.Boss.Defense = []float64{0, 0.3, 0.6}[i%3]
		run, results := planAndFight(b, g, l, s)
		waves = append(waves, worstLateMiss(run, results))
		if !run.Boss.Floored && !run.Boss.Capped {
			bosses = append(bosses, math.Abs(results.Boss.Seconds.Value/run.Boss.TargetSeconds-1))
		}
		for _, r := range append(results.Waves, results.Boss) {
			lost, fights = lost+r.Fights-r.Cleared, fights+r.Fights
		}
	}
	b.ReportMetric((testkit.CPUTime()-start).Seconds()/float64(len(waves)), "cpu-s/run")
	b.ReportMetric(100*float64(lost)/float64(fights), "%fights-lost")
	b.ReportMetric(float64(len(bosses)), "unbound-bosses")
	reportSpread(b, "wave", waves)
	reportSpread(b, "boss", bosses)
}

func reportSpread(b *testing.B, what string, misses []float64) {
	slices.Sort(misses)
	if len(misses) > 0 {
		b.ReportMetric(100*misses[len(misses)/2], "%"+what+"-miss-median")
		b.ReportMetric(100*misses[len(misses)*95/100], "%"+what+"-miss-p95")
		b.ReportMetric(100*misses[len(misses)-1], "%"+what+"-miss-worst")
	}
}

// randomLineup returns from one piece to a full team, at any stars, some with an item.
func randomLineup(g *game.Game, seed uint64) (l game.Lineup) {
	r := rng.New(seed)
	for size := 1 + r.IntN(g.TeamSize); len(l.Units) < size; {
		piece := game.PieceID(r.IntN(len(g.Pieces)))
		if slices.Contains(g.Mining.Without, piece) { // It may not fight at all.
			continue
		}
		u := game.Unit{Piece: piece, Star: uint8(1 + r.IntN(g.Pieces[piece].MaxStar))}
		if len(g.Items) > 0 && r.IntN(3) == 0 {
			u.Items[0] = game.ItemID(1 + r.IntN(len(g.Items)))
		}
		l.Units = append(l.Units, u)
	}
	return l
}
