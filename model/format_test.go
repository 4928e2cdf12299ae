package model

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"math"
	"testing"

	"github.com/lineuplab/muster/internal/testkit"
)

// formatOneModel has a second network in place of fields.
func formatOneModel(tb testing.TB) *Model {
	study := testkit.Must(zip.OpenReader("../cmd/muster/testdata/formats/1/study.zip"))
	tb.Cleanup(func() { _ = study.Close() })
	return testkit.Must(Read(bytes.NewReader(testkit.Must(fs.ReadFile(study, "model.muster")))))
}

func TestAModelOfFormatOneAnswersAsItDid(t *testing.T) {
	old := formatOneModel(t)
	rewritten := testkit.Must(Read(bytes.NewReader(fileOf(t, old))))
	for _, m := range []*Model{old, rewritten} {
		if m.HasMatchups() || !m.HasLevels() {
			t.Error("the model is wrong about what it knows")
		}
		l, opponent := parseLineup(t, m.Game(), "Ogre+Sword, Archer"), parseLineup(t, m.Game(), "Grunt, Scout")
		odds := func(strength float64) float64 { return strength / (1 - strength) }
		ours, theirs := odds(m.Strength(l)), odds(m.Strength(opponent))
		// The figures are those that the release which wrote the file gave.
		for name, pair := range map[string][2]float64{
			"the pool":    {m.Strength(l), 0.08528094896288217},
			"level 1":     {m.LevelStrength(l, 1), 0.6668170392648385},
			"level 3":     {m.LevelStrength(l, 3), 0.31844741396808274},
			"an opponent": {m.Matchup(l, opponent), ours / (ours + theirs)},
		} {
			if !(math.Abs(pair[0]-pair[1]) <= 1e-7) {
				t.Errorf("against %s: got %v, want %v", name, pair[0], pair[1])
			}
		}
	}
}
