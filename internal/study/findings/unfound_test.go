package findings

import (
	"slices"
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/stat"
)

func TestWhatIsUnfoundAtARareLevelComesLast(t *testing.T) {
	rare, common := small.Mining.Levels[0], small.Mining.Levels[1]
	archetype := func(name string, share, played float64) analysis.Archetype {
		return analysis.Archetype{Name: name, Share: stat.Estimate{Value: share}, Played: &played}
	}
	checked := make([]analysis.Counter, 1)
	f := Study{
		Standings: []Standing{{Level: rare, Chance: 0.05}, {Level: common, Chance: 0.9}},
		Metas: []analysis.Meta{
			{Level: rare, Responses: checked, Archetypes: []analysis.Archetype{archetype("late", 1, 0)}},
			{Level: common, Responses: checked, Archetypes: []analysis.Archetype{
				archetype("known", 0.79, 0.3), archetype("early", 0.2, 0), archetype("weak", 0.01, 0),
			}},
		},
	}
	var names []string
	for _, u := range f.Unfound() {
		names = append(names, u.Name)
	}
	if want := []string{"early", "late"}; !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}
}
