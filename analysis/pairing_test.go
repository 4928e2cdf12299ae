package analysis_test

import (
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/gamefile/diff"
	"github.com/lineuplab/muster/internal/testkit"
)

// BenchmarkPairing reports how many times more fights the same interval would
// take on independent opponents and seeds, for the lineups that hold a changed
// piece and for all lineups, and the share of pairs that need no fight.
func BenchmarkPairing(b *testing.B) {
	const fightsEach = 4
	before := testkit.Must(game.Load("", game.Options{}))
	pool := dataset.NewSampler(before, nil, nil).Distinct(1000, 1)
	labeller := dataset.Labeller{Game: before, Judge: battle.NewEngine(before, 0)}
	testkit.Must(0, labeller.Rate(b.Context(), pool, 12, 1))
	lineups := dataset.Lineups(dataset.NewSampler(before, nil, nil).Distinct(10_000, 2))
	label := func(g *game.Game, seed uint64) []dataset.Row {
		rows := dataset.Rows("", lineups...)
		labeller.Game, labeller.Judge = g, battle.NewEngine(g, 0)
		testkit.Must(0, labeller.Label(b.Context(), rows, fightsEach, seed))
		return rows
	}
	paired, apart := label(before, 1), label(before, 2)
	for _, override := range []string{
		"piece.Reed Witch.attack=+10%", "piece.Moss Giant.health=+25%", "trait.Warrior.armor=+100%",
	} {
		b.Run(override, func(b *testing.B) {
			after := testkit.Must(game.Load("", game.Options{Overrides: []string{override}}))
			diff, now := testkit.Must(diff.Compare(before, after)), paired
			for b.Loop() {
				now = label(after, 1)
			}
			saving := func(counts func(game.Lineup) bool) float64 {
				var with, without []float64
				for i, l := range lineups {
					if counts(l) {
						with = append(with, now[i].Strength-paired[i].Strength)
						without = append(without, now[i].Strength-apart[i].Strength)
					}
				}
				return stat.Variance(without, nil) / stat.Variance(with, nil)
			}
			calm := func(list []game.Lineup) float64 {
				return float64(len(slices.DeleteFunc(slices.Clone(list), diff.Reaches))) / float64(len(list))
			}
			b.ReportMetric(saving(diff.Reaches), "x-holders")
			b.ReportMetric(saving(func(game.Lineup) bool { return true }), "x-all")
			b.ReportMetric(calm(lineups)*calm(labeller.Pool), "unfought")
		})
	}
}
