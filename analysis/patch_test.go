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

// orchard has five cheap pieces that are alike, four dearer ones, and one that is alone at its cost.
const orchard = `format: 1
name: Orchard
board: {columns: 4, rows: 2, team_size: 4}
stars: {max: 2}
defaults: {health: 300, attack: 50, crit_chance: 25%}
mining: {cells: false, levels: [{size: 3, gold: 7}, {size: 4, gold: 14}]}
traits:
  - {name: Pome, tiers: [2, 3, 9], vars: {attack: [8, 16, 40]}, rules: [{add: {attack: $attack}}]}
  - {name: Stone, tiers: [2], vars: {health: 40}, rules: [{add: {health: $health}}]}
  - {name: Wild, tiers: [1], vars: {armor: 5}, rules: [{add: {armor: $armor}}]}
items:
  - {name: Thorn, vars: {attack: 10}, rules: [{add: {attack: $attack}}]}
  - {name: Husk, vars: {health: 60}, rules: [{add: {health: $health}}]}
augments:
  - {name: Mulch, vars: {armor: 5}, rules: [{add: {armor: $armor}}]}
pieces:
  - {name: Apple, cost: 1, traits: [Pome]}
  - {name: Pear, cost: 1, traits: [Pome]}
  - {name: Plum, cost: 1, traits: [Stone]}
  - {name: Sloe, cost: 1, traits: [Wild]}
  - {name: Fig, cost: 1}
  - {name: Quince, cost: 2, traits: [Pome], stats: {health: 400, attack: 62}}
  - {name: Peach, cost: 2, traits: [Stone], stats: {health: 400, attack: 62}}
  - {name: Lime, cost: 2, stats: {health: 400, attack: 62}}
  - {name: Date, cost: 2, stats: {health: 400, attack: 62}}
  - {name: Walnut, cost: 3, stats: {health: 480, attack: 72}}
`

func orchardWith(overrides ...string) *game.Game {
	return testkit.Must(game.Parse("orchard", []byte(orchard), game.Options{Overrides: overrides}))
}

// orchardEdited takes pairs of old and new text.
func orchardEdited(edits ...string) *game.Game {
	return testkit.Must(game.Parse("orchard", []byte(strings.NewReplacer(edits...).Replace(orchard)), game.Options{}))
}

func orchardPlus(lines string) *game.Game {
	return testkit.Must(game.Parse("orchard", []byte(orchard+lines), game.Options{}))
}

func pooledLab(g *game.Game, judge battle.Judge) *analysis.Lab {
	lab := blindLab(g, judge)
	lab.Pool = dataset.Lineups(dataset.NewSampler(g, nil, nil).Distinct(200, 1))
	return lab
}

// patched is a comparison of the orchard with a later version.
type patched struct {
	*analysis.Deltas
	after *game.Game
}

// patchOrchard compares with a gate of 5%, on the pool's lineups. Adjust, unless nil, may set it up otherwise.
func patchOrchard(t *testing.T, after *game.Game, adjust func(*analysis.Lab, *analysis.Comparing)) patched {
	t.Helper()
	lab := pooledLab(orchardWith(), nil)
	judgeOf := func(g *game.Game) battle.Judge { return battle.NewEngine(g, lab.Workers) }
	c := analysis.Comparing{JudgeOf: judgeOf, Precision: analysis.Precision{Fights: 60_000, Gate: 0.05}}
	if adjust != nil {
		adjust(lab, &c)
	}
	lab.Judge = judgeOf(lab.Game)
	return patched{testkit.Must(testkit.Must(lab.Patch(after, judgeOf(after))).Deltas(t.Context(), c)), after}
}

func (p patched) of(name string) analysis.Delta {
	return p.All[slices.IndexFunc(p.All, func(d analysis.Delta) bool { return d.Name(p.after) == name })]
}

// failures names what is above the gate, and what it could not measure with the reason.
func (p patched) failures() (names []string) {
	for _, b := range p.Gate.Above {
		names = append(names, b.Name(p.after))
	}
	for _, gap := range p.Gate.Unmeasured {
		names = append(names, gap.Name+" "+string(gap.Reason))
	}
	return names
}

func TestACosmeticPatchIsExactlyZero(t *testing.T) {
	for name, after := range map[string]*game.Game{
		"empty":   orchardWith(),
		"renamed": orchardEdited("Orchard", "Grove", "Apple", "Crab", "Pome", "Pip", "Thorn", "Spine"),
	} {
		fought := patchOrchard(t, after, nil)
		known := patchOrchard(t, after, func(_ *analysis.Lab, c *analysis.Comparing) { c.Known = fought.Before })
		for _, p := range []patched{fought, known} {
			moves := func(d analysis.Delta) bool {
				return d.Changed || d.Moved || d.Size()+d.HalfWidth()+math.Abs(d.Excess.Value) != 0
			}
			alike := func(a, b analysis.Assessment) bool { return a.Worth == b.Worth }
			if len(p.All) < 10 || slices.ContainsFunc(p.All, moves) || !p.Gate.Passed() ||
				!slices.EqualFunc(p.Before, p.After, alike) {
				t.Errorf("%s: got %+v", name, p.All)
			}
		}
		if fought.Fights != fought.Pairs || known.Fights != 0 {
			t.Errorf("%s: %d fights for %d pairs, and %d with all known",
				name, fought.Fights, fought.Pairs, known.Fights)
		}
	}
}

func TestAPlantedChangeMovesItsOwnerAndFailsTheGate(t *testing.T) {
	for _, c := range []struct {
		name  string
		sign  float64
		after *game.Game
	}{
		{"Fig", -1, orchardWith("piece.Fig.health=-70%")},
		{"Pome", 1, orchardWith("trait.Pome.attack=+500%")},
		{"Husk", 1, orchardWith("item.Husk.health=600")},
		{"Sloe", 1, orchardWith("trait.Wild.armor=150")},
		{"Walnut", 1, orchardWith("piece.Walnut.health=+100%")},
		{"Walnut", 1, orchardWith("piece.Walnut.cost=1")},
		{"Fig", -1, orchardWith("piece.Fig.cost=3")},
		{"Lime", 1, orchardEdited("health: 400", "health: 800")},
		{"Gourd", 1, orchardPlus("  - {name: Gourd, cost: 1, stats: {health: 900}}\n")},
		{"Gourd", -1, orchardPlus("  - {name: Gourd, cost: 2, stats: {health: 20}}\n")},
		{"Gourd", 1, orchardEdited("Fig, cost: 1", "Gourd, cost: 1, stats: {health: 3000}")},
		{"Gourd", 1, orchardPlus("  - {name: Gourd, cost: 4, stats: {health: 9000, attack: 500}}\n")},
		{"Axe", 1, orchardEdited("augments:", "  - {name: Axe, rules: [{add: {attack: 300}}]}\naugments:")},
	} {
		p := patchOrchard(t, c.after, nil)
		if d := p.of(c.name); d.Value*c.sign < 0.05 || !slices.Contains(p.failures(), c.name) {
			t.Errorf("%s moves by %+v, and the gate fails for %q", c.name, d.Estimate, p.failures())
		}
	}
}

func TestAHarmlessPatchPassesTheGate(t *testing.T) {
	for name, after := range map[string]*game.Game{
		"piece":   orchardWith("piece.Apple.health=+3%"),
		"setting": orchardEdited("crit_chance: 25%", "crit_chance: 26%"),
		"fair":    orchardPlus("  - {name: Gourd, cost: 1}\n"),
		"intended": orchardPlus("  - {name: Gourd, cost: 1, stats: {health: 9000}}\n" +
			"intended: {piece.Gourd: A boss.}\n"),
	} {
		for seed := range uint64(3) {
			p := patchOrchard(t, after, func(lab *analysis.Lab, c *analysis.Comparing) {
				lab.Seed, c.Fights = seed, 120_000
			})
			if !p.Gate.Passed() {
				t.Errorf("%s, seed %d: the gate fails for %q", name, seed, p.failures())
			}
		}
	}
}

func TestTheGatePassesNothingUnmeasured(t *testing.T) {
	unmined := orchardEdited("cells: false", "without: [Gourd], cells: false",
		"pieces:\n", "pieces:\n  - {name: Gourd, cost: 1}\n")
	for _, c := range []struct {
		want   string
		fights int
		after  *game.Game
	}{
		{"augment.Mulch.armor not_valued", 2000, orchardWith("augment.Mulch.armor=500")},
		{"trait.Pome.attack not_fielded", 20_000, orchardWith("trait.Pome.attack=8/16/4000")},
		{"Gourd not_mined", 2000, unmined},
		{"Fig not_fielded", 40, orchardWith("piece.Fig.health=+1%")},
		{"defaults.crit_chance not_fielded", 40, orchardEdited("25%", "26%")},
		{"Fig undecided", 1000, orchardWith("piece.Fig.health=+20%")},
	} {
		p := patchOrchard(t, c.after, func(_ *analysis.Lab, with *analysis.Comparing) { with.Fights = c.fights })
		if !slices.Contains(p.failures(), c.want) {
			t.Errorf("the gate fails for %q, want %s", p.failures(), c.want)
		}
	}
}

func TestTheGateFailsANewPieceThatAlwaysWinsWhateverItsFigure(t *testing.T) {
	after := orchardPlus("  - {name: Gourd, cost: 1, stats: {health: 9000, attack: 500}}\n")
	p := patchOrchard(t, after, func(_ *analysis.Lab, c *analysis.Comparing) { c.Band = 0.9 })
	if !slices.Equal(p.failures(), []string{"Gourd unbeaten"}) {
		t.Errorf("the gate fails for %q", p.failures())
	}
}

func TestTheGateFailsAPatchThatAnOutsideJudgeIgnores(t *testing.T) {
	before := orchardWith()
	judge := battle.NewEngine(before, 1)
	patch := testkit.Must(pooledLab(before, judge).Patch(orchardWith("piece.Fig.health=9000"), judge))
	gate := testkit.Must(patch.Deltas(t.Context(), analysis.Comparing{
		Outside: true, Precision: analysis.Precision{Fights: 20_000, Gate: 0.05},
	})).Gate
	want := []analysis.Gap{{Kind: "piece", Name: "piece.Fig.health", Reason: analysis.NoEffect}}
	if !slices.Equal(gate.Unmeasured, want) {
		t.Errorf("got %+v", gate)
	}
}

func TestANerfedPieceLosesByItsOwnChangesOnAnyWorkers(t *testing.T) {
	after := orchardWith("piece.Apple.attack=-10%", "trait.Pome.attack=+500%")
	on := func(workers int) patched {
		return patchOrchard(t, after, func(lab *analysis.Lab, _ *analysis.Comparing) { lab.Workers = workers })
	}
	p := on(1)
	if d := p.of("Apple"); d.Low <= 0 || d.Own.High >= 0 || p.of("Pome").Own.Low <= 0 || p.of("Pear").Own != nil {
		t.Errorf("Apple moves by %+v, and by %+v on its own", d.Estimate, d.Own)
	}
	if !reflect.DeepEqual(p.Deltas, on(3).Deltas) {
		t.Error("the workers change the result")
	}
}

func TestHarderTiersAndRarerOffersAreNerfs(t *testing.T) {
	if d := patchOrchard(t, orchardEdited("[2, 3, 9]", "[3, 4, 9]"), nil).of("Apple"); d.High >= 0 {
		t.Errorf("Apple's trait became harder to have, and it moves by %+v", d.Estimate)
	}
	rarer := orchardWith("shop.odds.3=0.5/0.495/0.005", "shop.odds.4=0.5/0.495/0.005")
	p := patchOrchard(t, rarer, func(_ *analysis.Lab, c *analysis.Comparing) { c.Fights = 240_000 })
	if excess := p.of("Walnut").Excess.Estimate(); excess.High >= 0 {
		t.Errorf("Walnut's cost became rarer, and its excess moves by %+v", excess)
	}
}

func TestKnownAssessmentsMoveOnlyByWhatChanceDoesNotExplain(t *testing.T) {
	known := patchOrchard(t, orchardWith(), nil).Before
	p := patchOrchard(t, orchardWith("piece.Fig.health=+50%"), func(lab *analysis.Lab, c *analysis.Comparing) {
		lab.Seed, c.Known = 2, known
	})
	for i, now := range p.After {
		want := known[i].Excess.Value
		switch name := now.Name(p.after); {
		case name == "Fig":
			want += p.of(name).Excess.Value
		case now.Pairs > 0 && p.of(name).Moved:
			continue
		}
		if now.Excess.Value != want {
			t.Errorf("%s has an excess of %v, want %v", now.Name(p.after), now.Excess.Value, want)
		}
	}
	verdict := func(assessments []analysis.Assessment) analysis.Verdict {
		return analysis.Rule(p.after, assessments, nil, analysis.DefaultBand).Of(p.of("Fig").Part).Verdict
	}
	if verdict(p.Before) != analysis.OK || verdict(p.After) != analysis.Nerf {
		t.Errorf("Fig goes from %s to %s", verdict(p.Before), verdict(p.After))
	}
}

// figEdge is a judge by which a side with a Fig has edge more chance.
func figEdge(g *game.Game, edge float64) odds {
	fig := testkit.Must(g.FindPiece("Fig"))
	worth := map[bool]float64{true: edge}
	return func(a, b game.Lineup) float64 { return 0.5 + worth[a.Has(fig)] - worth[b.Has(fig)] }
}

func TestIntervalsCoverAKnownDelta(t *testing.T) {
	const edge, trials = 0.1, 20
	before, after := orchardWith(), orchardWith("piece.Fig.attack=+1")
	lab, covered := pooledLab(before, figEdge(before, 0)), 0
	for lab.Seed = range uint64(trials) {
		deltas := testkit.Must(testkit.Must(lab.Patch(after, figEdge(after, edge))).Deltas(t.Context(),
			analysis.Comparing{Precision: analysis.Precision{Fights: 400_000}}))
		if d := (patched{deltas, after}).of("Fig"); d.Low <= edge && edge <= d.High && d.HalfWidth() < 0.01 {
			covered++
		}
	}
	if covered < trials-3 { // True 95% intervals miss more often than that once in sixty.
		t.Errorf("%d of %d intervals hold %v", covered, trials, edge)
	}
}

func TestAScanFindsAJumpAndNoOtherBreakpoint(t *testing.T) {
	for want, edge := range map[string]func(x float64) float64{
		"[6]": func(x float64) float64 { return 0.01*x + 0.1*math.Floor(x/6) },
		"[]":  func(x float64) float64 { return 0.02 * x },
	} {
		var settings []analysis.Setting
		for x := 1.0; x <= 10; x++ {
			g := orchardWith(fmt.Sprint("piece.Fig.attack=+", x))
			settings = append(settings, analysis.Setting{Value: x, Game: g, Judge: figEdge(g, edge(x))})
		}
		var got []float64
		lab := pooledLab(orchardWith(), figEdge(orchardWith(), 0))
		for _, point := range testkit.Must(lab.Scan(t.Context(), nil, settings, 100_000)).Points {
			if point.Breakpoint {
				got = append(got, point.At)
			}
		}
		if fmt.Sprint(got) != want {
			t.Errorf("breakpoints at %v, want %s", got, want)
		}
	}
}
