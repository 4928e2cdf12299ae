package ask

import (
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/setup"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestAChangedAugmentIsNotTakenForHarmless(t *testing.T) {
	s := testkit.Must(study.Start(t.Context(), setup.Request{
		Dir: t.TempDir(), Game: testkit.WriteFile(t, "game.yaml", testkit.DragonGame), Preset: "quick",
		Fights: new(80_000), Progress: setup.Silence{},
	}))
	defer s.Close()
	testkit.Must(0, s.RunThrough(t.Context(), study.Assess))
	var options DiffOptions
	options.Gate, options.Fights = 0.02, 2000
	after := testkit.Must(s.With("augment.Iron Skin.armor=500"))
	c := testkit.Must(Diff(t.Context(), s, after, options))
	want := []analysis.Gap{{Kind: "augment", Name: "augment.Iron Skin.armor", Reason: analysis.NotValued}}
	if gate := c.Deltas.Gate; gate.Passed() || !slices.Equal(gate.Unmeasured, want) {
		t.Errorf("the gate is %+v", gate)
	}
	if !slices.ContainsFunc(c.Cautions(), func(c string) bool { return strings.Contains(c, "leave out: 1.") }) {
		t.Errorf("the cautions are %q", c.Cautions())
	}
}
