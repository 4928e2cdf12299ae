package analysis_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/gamefile/diff"
	"github.com/lineuplab/muster/internal/testkit"
)

func smallWith(overrides ...string) *game.Game {
	return testkit.Must(game.Parse("small", testkit.SmallGame, game.Options{Overrides: overrides}))
}

func pooledLab(g *game.Game, judge battle.Judge) *analysis.Lab {
	lab := blindLab(g, judge)
	lab.Pool = dataset.Lineups(dataset.NewSampler(g, nil, nil).Distinct(200, 1))
	return lab
}

func deltasOf(t *testing.T, workers int, overrides ...string) *analysis.Deltas {
	before, after := smallWith(), smallWith(overrides...)
	patch := testkit.Must(pooledLab(before, battle.NewEngine(before, workers)).Patch(after,
		battle.NewEngine(after, workers)))
	return testkit.Must(patch.Deltas(t.Context(), analysis.Precision{Fights: 64_000}))
}

func TestAGameAgainstItselfIsExactlyZero(t *testing.T) {
	deltas := deltasOf(t, 1)
	if len(deltas.All) != 11 || deltas.Fights != 0 ||
		slices.ContainsFunc(deltas.All, func(d analysis.Delta) bool { return d.Value != 0 || d.HalfWidth() != 0 }) {
		t.Errorf("got %+v", deltas)
	}
}

func TestThePlantedChangeIsTheLargestOnAnyWorkers(t *testing.T) {
	for _, c := range []struct {
		override, name string
		up             bool
	}{{"piece.Scout.health=-50%", "Scout", false}, {"trait.Elf.attack=+300%", "Elf", true}} {
		deltas := deltasOf(t, 1, c.override)
		if d := deltas.All[0]; d.Name(smallWith()) != c.name || !d.Changed || !d.ExcludesZero() || d.Value > 0 != c.up {
			t.Errorf("%s: the largest is %s, %+v", c.override, d.Name(smallWith()), d)
		}
		if !reflect.DeepEqual(deltas, deltasOf(t, 3, c.override)) {
			t.Errorf("%s: the workers change the result", c.override)
		}
	}
}

// scoutEdge is a judge by which a side with a Scout has so much more chance.
func scoutEdge(g *game.Game, edge float64) odds {
	scout := testkit.Must(g.FindPiece("Scout"))
	worth := map[bool]float64{true: edge}
	return func(a, b game.Lineup) float64 { return 0.5 + worth[a.Has(scout)] - worth[b.Has(scout)] }
}

func TestIntervalsCoverAKnownDeltaWithThePoolPatchedToo(t *testing.T) {
	const edge, trials = 0.2, 30
	before, after := smallWith(), smallWith("piece.Scout.attack=+1")
	lab, scout, covered := pooledLab(before, scoutEdge(before, 0)), testkit.Must(before.FindPiece("Scout")), 0
	without := slices.DeleteFunc(slices.Clone(lab.Pool), func(l game.Lineup) bool { return l.Has(scout) })
	want := edge * float64(len(without)) / float64(len(lab.Pool))
	for lab.Seed = range uint64(trials) {
		deltas := testkit.Must(testkit.Must(lab.Patch(after, scoutEdge(after, edge))).Deltas(t.Context(),
			analysis.Precision{Fights: 64_000}))
		if d := deltas.All[0]; d.Low <= want && want <= d.High && d.High-d.Low < 0.02 {
			covered++
		}
	}
	if covered < trials-4 { // True 95% intervals miss more often than that once in sixty.
		t.Errorf("%d of %d intervals hold %v", covered, trials, want)
	}
}

func TestAScanFindsAJumpAndNoOtherBreakpoint(t *testing.T) {
	for want, edge := range map[string]func(x float64) float64{
		"[6]": func(x float64) float64 { return 0.01*x + 0.1*math.Floor(x/6) },
		"[]":  func(x float64) float64 { return 0.02 * x },
	} {
		var settings []analysis.Setting
		for x := 1.0; x <= 10; x++ {
			g := smallWith(fmt.Sprint("piece.Scout.attack=+", x))
			settings = append(settings, analysis.Setting{Value: x, Game: g, Judge: scoutEdge(g, edge(x))})
		}
		var got []float64
		for _, point := range testkit.Must(pooledLab(smallWith(), scoutEdge(smallWith(), 0)).Scan(t.Context(),
			settings, 100_000)).Points {
			if point.Breakpoint {
				got = append(got, point.At)
			}
		}
		if fmt.Sprint(got) != want {
			t.Errorf("breakpoints at %v, want %s", got, want)
		}
	}
}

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
