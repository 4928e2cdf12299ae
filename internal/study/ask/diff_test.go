package ask

import (
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/study/setup"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestAChangedAugmentIsNotTakenForHarmless(t *testing.T) {
	s := testkit.Must(study.Start(t.Context(), setup.Request{
		Dir: t.TempDir(), Game: testkit.WriteFile(t, "game.yaml", testkit.DragonGame), Preset: "quick",
		Fights: new(80_000), Progress: setup.Silence{},
	}))
	defer s.Close()
	testkit.Must(0, s.RunThrough(t.Context(), study.Sweep))
	gated := func(overrides ...string) (*findings.Comparison, error) {
		var options DiffOptions
		options.Gate, options.Fights = 0.02, 2000
		return Diff(t.Context(), s, testkit.Must(s.Patched(setup.Patch{Overrides: overrides})), options)
	}
	const augment = "augment.Iron Skin.armor=500"
	if _, err := gated(augment); !fault.IsInput(err) || !strings.Contains(err.Error(), "augments alone") {
		t.Errorf("a gate on an augment alone gave %v", err)
	}
	cautions := testkit.Must(gated(augment, "piece.Imp.health=+1%")).Cautions()
	if !slices.ContainsFunc(cautions, func(c string) bool { return strings.Contains(c, "leave out: 1.") }) {
		t.Errorf("the cautions are %q", cautions)
	}
}
