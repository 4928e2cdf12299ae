package ask

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/study/store"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestEvidenceReplaysAndOutliersAreTuned(t *testing.T) {
	const band = 0.15 // The study has few fights.
	req, f := finished(t, testkit.SmallGame)
	for _, r := range f.Rulings {
		e := r.Evidence
		if e.Fights == 0 {
			continue
		}
		got := testkit.Must(battle.FightSeries(t.Context(), battle.NewEngine(f.Game, 1), e.Lineup, e.Replaced,
			e.Fights, e.Seed))
		if got.Score() != e.WinRate {
			t.Errorf("%s: the evidence says %v, and its replay %v", r.Name(f.Game), e.WinRate, got.Score())
		}
	}
	first, last := f.Rulings[0], f.Rulings[len(f.Rulings)-1]
	if first.Name(f.Game) != "Ogre" || first.Verdict != analysis.Nerf || first.Evidence.Fights == 0 ||
		last.Name(f.Game) != "Snail" || last.Verdict != analysis.Buff || last.Evidence.Fights == 0 {
		t.Fatalf("first is %+v, and last %+v", first, last)
	}

	req.Band = band
	before, s := testkit.Must(store.Open(req.Dir)).Changed(), testkit.Must(study.Open(t.Context(), req))
	tune := func(locks, ranges []string) (*findings.Plan, findings.Repair) {
		options := study.PlanOptions{MostChanges: 2, Limits: testkit.Must(Leeways(s.Game, locks, ranges))}
		plan := testkit.Must(Tune(t.Context(), s, TuneOptions{options, []analysis.Part{first.Part}}))
		return plan, plan.Repairs()[0]
	}
	if plan, r := tune(nil, nil); !r.InBand || math.Abs(r.After.Value) > band || len(plan.Overrides()) > 2 {
		t.Errorf("%q gave %+v", plan.Overrides(), r.After.Estimate)
	}
	plan, r := tune([]string{"health", "crit_chance"}, []string{"ogre.attack=80..100"})
	if r.InBand || !slices.Equal(plan.Overrides(), []string{"piece.Ogre.attack=80"}) {
		t.Errorf("within locks and a range it proposed %q, in band: %v", plan.Overrides(), r.InBand)
	}
	if plan, r := tune([]string{"piece.*"}, nil); r.InBand || plan.Overrides() != nil {
		t.Errorf("with all locked it proposed %q", plan.Overrides())
	}
	if !testkit.Must(store.Open(req.Dir)).Changed().Equal(before) {
		t.Error("tuning changed the study")
	}
}

func TestOnlyNamesAnythingWithAVerdict(t *testing.T) {
	g := testkit.Must(game.Parse("small", testkit.SmallGame, game.Options{}))
	for name, kind := range map[string]analysis.Kind{
		"ogre": analysis.Piece, "elf": analysis.Trait, "sword": analysis.Item,
		"cost 1": analysis.Cost, "cost 1 at 2 stars": analysis.Star,
	} {
		parts, err := FindOutliers(g, []string{name})
		if err != nil || parts[0].Kind != kind || !strings.EqualFold(parts[0].Name(g), name) {
			t.Errorf("%s: %+v, %v", name, parts, err)
		}
	}
	for name, want := range map[string]string{"Ogr": `"Ogre"`, "cost 9": "is no cost"} {
		if _, err := FindOutliers(g, []string{name}); !fault.IsInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestBadLocksAndRangesAreNamed(t *testing.T) {
	g := testkit.Must(game.Parse("small", testkit.SmallGame, game.Options{}))
	for text, want := range map[string]string{
		"health": "LOW..HIGH", "health=5": "LOW..HIGH", "heal=1..2": "unknown knob",
		"health=a..2": `"a" is not a number`, "health=..2": `"" is not`,
	} {
		if _, err := Leeways(g, nil, []string{text}); !fault.IsInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", text, err)
		}
	}
	_, err := Leeways(g, []string{"piece.Ogr.health"}, nil)
	if !fault.IsInput(err) || !strings.Contains(err.Error(), "piece.Ogre.health") {
		t.Errorf("a mistyped lock: %v", err)
	}
}
