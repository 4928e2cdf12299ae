package ask

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/mining"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/study/setup"
	"github.com/lineuplab/muster/internal/testkit"
)

// finished runs a small study of a game.
func finished(t *testing.T, source []byte) (setup.Request, *findings.Study) {
	t.Helper()
	req := setup.Request{
		Dir: t.TempDir(), Game: testkit.WriteFile(t, "game.yaml", source), Preset: "quick", Progress: setup.Silence{},
	}
	s := testkit.Must(study.Start(t.Context(), req))
	defer s.Close()
	testkit.Must(0, s.RunThrough(t.Context(), study.Assess))
	return req, testkit.Must(s.Findings(study.Assess))
}

func TestMiningLeavesOutWhatTheGameSaysUnlessAsked(t *testing.T) {
	req, f := finished(t,
		bytes.Replace(testkit.SmallGame, []byte("mining:"), []byte("mining:\n  without: [Ogre, Archer]"), 1))
	ogre, elf := testkit.Must(f.Game.FindPiece("Ogre")), testkit.Must(f.Game.FindTrait("Elf"))
	if slices.ContainsFunc(f.Finds, func(find analysis.Find) bool { return find.Lineup.Has(ogre) }) {
		t.Error("the sweep fielded the Ogre")
	}
	s := testkit.Must(study.Open(t.Context(), req))
	best := func(c game.Constraints) string {
		return s.Game.Format(testkit.Must(Mine(t.Context(), s, mining.Query{Constraints: c, Top: 1}))[0].Lineup)
	}
	if got := best(game.Constraints{Size: 3, Gold: 3}); strings.Contains(got, "Ogre") {
		t.Errorf("unasked, it mined %s", got)
	}
	got := best(game.Constraints{
		Size: 3, Gold: 3, With: []game.PieceID{ogre}, Traits: []game.TraitCount{{Trait: elf, Count: 2}},
	})
	if got != "Archer, Scout, Ogre" {
		t.Errorf("asked for the Ogre and two Elves, it mined %s", got)
	}
}
