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
		got := testkit.Must(battle.FightSeries(t.Context(), battle.NewEngine(f.Game, 1), e.Lineup, e.Replaced,
			e.Fights, e.Seed))
		if e.Fights == 0 || got.Score() != e.WinRate {
			t.Errorf("%s: the evidence says %v, and its replay %v", r.Name(f.Game), e.WinRate, got.Score())
		}
	}
	first, last := f.Rulings[0], f.Rulings[len(f.Rulings)-1]
	if first.Name(f.Game) != "Ogre" || first.Verdict != analysis.Nerf || first.Ban.Value < 0.05 ||
		last.Name(f.Game) != "Snail" || last.Verdict != analysis.Buff {
		t.Fatalf("first is %+v, and last %+v", first, last)
	}

	req.Band = band
	before, s := testkit.Must(store.Open(req.Dir)).Changed(), testkit.Must(study.Open(t.Context(), req))
	tune := func(locks, ranges []string) *findings.Tuning {
		leeway := testkit.Must(Leeways(s.Game, locks, ranges))
		return testkit.Must(Tune(t.Context(), s, TuneOptions{
			MostChanges: 2, Only: []analysis.Subject{first.Subject}, Leeway: leeway,
		}))
	}
	if tuned := tune(nil, nil); !tuned.Repairs[0].InBand || math.Abs(tuned.Repairs[0].After.Excess.Value) > band ||
		len(tuned.Overrides()) > 2 {
		t.Errorf("%q gave %+v", tuned.Overrides(), tuned.Repairs[0].After)
	}
	tuned := tune([]string{"health", "crit_chance"}, []string{"ogre.attack=80..100"})
	if tuned.Repairs[0].InBand || !slices.Equal(tuned.Overrides(), []string{"piece.Ogre.attack=80"}) {
		t.Errorf("within locks and a range it proposed %q, in band: %v", tuned.Overrides(), tuned.Repairs[0].InBand)
	}
	if tuned := tune([]string{"piece.*"}, nil); tuned.Repairs[0].InBand || tuned.Overrides() != nil {
		t.Errorf("with all locked it proposed %q", tuned.Overrides())
	}
	if !testkit.Must(store.Open(req.Dir)).Changed().Equal(before) {
		t.Error("tuning changed the study")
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
