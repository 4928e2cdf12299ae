package analysis_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

// choir returns a game of four voices, each with two pieces at each of three costs. Stats grow with
// cost as they do with stars, so that nothing stands out but for the overrides.
func choir(overrides ...string) *game.Game {
	return testkit.Must(game.Parse("choir", []byte(choirFile()), game.Options{Overrides: overrides}))
}

func choirPlus(lines string) *game.Game {
	return testkit.Must(game.Parse("choir", []byte(choirFile()+lines), game.Options{}))
}

func choirFile() string {
	var file strings.Builder
	file.WriteString("format: 1\nname: Choir\nboard: {columns: 4, rows: 2, team_size: 4}\nstars: {max: 2}\n" +
		"defaults: {crit_chance: 25%}\nmining: {cells: false, levels: [{size: 4, gold: 14}]}\nitems:\n")
	for _, name := range []string{"Bell", "Drum", "Flute"} {
		fmt.Fprintf(&file, "  - {name: %s, vars: {attack: 6}, rules: [{add: {attack: $attack}}]}\n", name)
	}
	voices := []string{"Alto", "Bass", "Tenor", "Treble"}
	file.WriteString("traits:\n")
	for _, voice := range voices {
		fmt.Fprintf(&file, "  - {name: %s, tiers: [2], vars: {armor: 10}, rules: [{add: {armor: $armor}}]}\n", voice)
	}
	file.WriteString("pieces:\n")
	for _, voice := range voices {
		for i := range 6 {
			cost := 1 + i/2
			scale := math.Pow(float64(cost), 0.535)
			fmt.Fprintf(&file, "  - {name: %s %d, cost: %d, traits: [%[1]s], ", voice, i+1, cost)
			fmt.Fprintf(&file, "stats: {health: %.0f, attack: %.0f}}\n", 300*scale, 50*scale)
		}
	}
	return file.String()
}

// fullBoards returns lineups that fill a game's only level, and spend most of its gold.
func fullBoards(g *game.Game, count int) []game.Lineup {
	level, boards := g.Mining.Levels[0], dataset.Lineups(dataset.NewSampler(g, nil, nil).Distinct(count, 1))
	return slices.DeleteFunc(boards, func(l game.Lineup) bool {
		return g.Size(l) != level.Size || g.Gold(l) > level.Gold || g.Gold(l) < level.Gold*2/3
	})
}

// appraised is a game with its verdicts, on a field of random boards.
type appraised struct {
	lab   *analysis.Lab
	scene analysis.Scene
	analysis.Verdicts
}

func appraise(t *testing.T, g *game.Game, adjust func(*analysis.Lab, *analysis.Scene)) appraised {
	t.Helper()
	field := analysis.Field{Level: g.Mining.Levels[0], Solved: game.EvenMix(fullBoards(g, 1500)...)}
	a := appraised{lab: pooledLab(g, battle.NewEngine(g, 0)), scene: analysis.Scene{Fields: []analysis.Field{field}}}
	if adjust != nil {
		adjust(a.lab, &a.scene)
	}
	effort := analysis.Effort{Fights: 40_000, CaseFights: 6_000, ItemFights: 1_500}
	appraisal := testkit.Must(a.lab.Appraise(t.Context(), a.scene.Grounds(g), effort))
	a.Verdicts = analysis.Rule(g, appraisal.Assessments, nil, analysis.DefaultBand)
	return a
}

func (a appraised) flags() (flags []string) {
	for _, r := range a.Outliers() {
		flags = append(flags, string(r.Verdict)+" "+r.Name(a.lab.Game))
	}
	slices.Sort(flags)
	return flags
}

func (a appraised) named(name string) analysis.Ruling {
	return a.Rulings[slices.IndexFunc(a.Rulings, func(r analysis.Ruling) bool { return r.Name(a.lab.Game) == name })]
}

func TestOnlyTheGuiltyAreFlaggedAndTheirEvidenceShowsIt(t *testing.T) {
	for name, c := range map[string]struct{ overrides, want []string }{
		"nothing":      {nil, nil},
		"a piece":      {[]string{"piece.Alto 1.health=+100%", "piece.Alto 1.attack=+100%"}, []string{"nerf Alto 1"}},
		"a weak piece": {[]string{"piece.Bass 3.attack=-60%"}, []string{"buff Bass 3"}},
		"a trait":      {[]string{"trait.Tenor.armor=150"}, []string{"nerf Tenor"}},
		"an item":      {[]string{"item.Drum.attack=600"}, []string{"nerf Drum"}},
		"a price":      {[]string{"piece.Treble 6.cost=1"}, []string{"nerf Treble 6"}},
		"a whole cost": {[]string{"cost.3.health=+9900%", "cost.3.attack=+9900%"}, []string{"nerf Cost 3"}},
		"three at once": {
			[]string{"piece.Alto 2.attack=+900%", "piece.Alto 1.health=-70%", "trait.Bass.armor=120"},
			[]string{"buff Alto 1", "nerf Alto 2", "nerf Bass"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			a := appraise(t, choir(c.overrides...), nil)
			if !slices.Equal(a.flags(), c.want) {
				t.Errorf("got %q, want %q", a.flags(), c.want)
			}
			for _, r := range a.Outliers() {
				e := r.Evidence
				again, err := battle.FightSeries(t.Context(), a.lab.Judge, e.Lineup, e.Replaced, e.Fights, e.Seed)
				if err != nil || again.Score() != e.WinRate || (e.WinRate > 0.5) != (r.Verdict == analysis.Nerf) {
					t.Errorf("%s is %s on %v of %d fights, which replay as %v",
						r.Name(a.lab.Game), r.Verdict, e.WinRate, e.Fights, again.Score())
				}
			}
		})
	}
}

// additive is a judge by which each unit of Alto 3 adds 10 points, the Bass trait 12, and Bell 20 on Tenor 5 alone.
func additive(g *game.Game) odds {
	alto, tenor := testkit.Must(g.FindPiece("Alto 3")), testkit.Must(g.FindPiece("Tenor 5"))
	bass, bell := testkit.Must(g.FindTrait("Bass")), testkit.Must(g.FindItem("Bell"))
	worth := func(l game.Lineup) (sum float64) {
		var counts game.TraitCounts
		if g.CountTraits(l, &counts); counts[bass] >= 2 {
			sum += 0.12
		}
		for _, u := range l.Units {
			if u.Piece == alto {
				sum += 0.1
			} else if u.Piece == tenor && slices.Contains(u.Held(), bell) {
				sum += 0.2
			}
		}
		return sum
	}
	return func(a, b game.Lineup) float64 { return 0.5 + worth(a) - worth(b) }
}

func TestFiguresAreInPointsOfWinRateOnSolvedAndOnRealBoards(t *testing.T) {
	g := choir()
	for _, played := range []bool{false, true} {
		a := appraise(t, g, func(lab *analysis.Lab, scene *analysis.Scene) {
			if lab.Judge = additive(g); played {
				scene.History = fullBoards(g, 6000)
				scene.Fields[0].Played = game.EvenMix(scene.History...)
			}
		})
		// A trait's figure is for each of the two pieces that it takes.
		for name, want := range map[string]float64{"Alto 3": 0.1, "Bass": 0.06, "Bass 1": 0, "Alto": 0, "Cost 2": 0} {
			if r := a.named(name); r.Low > want || r.High < want || r.HalfWidth() > 0.06 {
				t.Errorf("played %v: %s has %v, want %v", played, name, r.Estimate, want)
			}
		}
		if mate := a.named("Bass 1"); !played && mate.Gain.Value <= mate.Value {
			t.Errorf("a strong trait's piece has a whole effect of %v, and %v of its own", mate.Gain, mate.Excess)
		}
	}
}

func TestASmallHistoryFlagsNothingInAFairGame(t *testing.T) {
	const boardsEach = 30
	g := choir()
	for history := range slices.Chunk(fullBoards(g, 3000)[:3*boardsEach], boardsEach) {
		a := appraise(t, g, func(_ *analysis.Lab, scene *analysis.Scene) {
			scene.History, scene.Fields[0].Played = history, game.EvenMix(history...)
		})
		if flags := a.flags(); flags != nil {
			t.Errorf("got %q", flags)
		}
	}
}

func TestAnItemsBestHolderIsFound(t *testing.T) {
	g := choir()
	lab := pooledLab(g, additive(g))
	field := analysis.Field{Level: g.Mining.Levels[0], Solved: game.EvenMix(fullBoards(g, 1500)...)}
	grounds := analysis.Scene{Fields: []analysis.Field{field}}.Grounds(g)
	effort := analysis.Effort{Fights: 10_000, ItemFights: 6_000}
	all := testkit.Must(lab.Appraise(t.Context(), grounds, effort)).Assessments
	best := all[slices.IndexFunc(all, func(a analysis.Assessment) bool { return a.Name(g) == "Bell" })].Holders[0]
	if e := best.Gain.Among(10); g.Pieces[best.Piece].Name != "Tenor 5" || e.Low > 0.2 || e.High < 0.2 {
		t.Errorf("Bell's best holder is %s, with %v", g.Pieces[best.Piece].Name, e)
	}
}

func TestWorkersChangeNoFigure(t *testing.T) {
	on := func(workers int) []analysis.Ruling {
		g := choir("piece.Alto 1.attack=+300%")
		return appraise(t, g, func(lab *analysis.Lab, _ *analysis.Scene) { lab.Workers = workers }).Rulings
	}
	if !reflect.DeepEqual(on(1), on(3)) {
		t.Error("one worker and three disagree")
	}
}

func TestALargePieceIsHeldAgainstThePiecesThatItDisplaces(t *testing.T) {
	g := choirPlus("  - {name: Giant, cost: 2, slots: 2, stats: {health: 600, attack: 100}}\n")
	// A board wins by its gold and by its slots, so a giant is worth just two pieces of one gold.
	worth := func(l game.Lineup) float64 { return 0.015*float64(g.Gold(l)) + 0.2*float64(g.Size(l)) }
	giant := appraise(t, g, func(lab *analysis.Lab, _ *analysis.Scene) {
		lab.Judge = odds(func(a, b game.Lineup) float64 { return 0.5 + worth(a) - worth(b) })
	}).named("Giant")
	if giant.Pairs == 0 || giant.ExcludesZero() || giant.HalfWidth() > 0.06 {
		t.Errorf("the giant has %v, from %d fights", giant.Estimate, giant.Pairs)
	}
}
