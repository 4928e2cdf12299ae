package analysis

import (
	"slices"
	"testing"

	"github.com/lineuplab/muster/analysis/internal/equilibrium"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/internal/testkit"
)

// evenSketch has one archetype for each of some pieces, with even matchups and the given shares.
func evenSketch(g *game.Game, names []string, shares []float64) *sketch {
	s := &sketch{odds: equilibrium.NewTable(len(names)), handicaps: make([]float64, len(names)), slope: 0.25}
	for _, name := range names {
		s.lineups = append(s.lineups, testkit.Must(g.ParseLineup(name)))
	}
	for i := range s.odds.Rates {
		s.odds.Rates[i] = 1
	}
	s.families = families(s.lineups)
	s.fit(shares)
	return s
}

func TestSteeringAlsoNerfsWhatWouldTakeOver(t *testing.T) {
	g := testkit.Must(game.Load("", game.Options{}))
	names := []string{"Ash Knight", "Mud Toad", "Bog Lurker", "Tusk Boar", "Sleet Hag"}
	var assessments []Assessment
	// The Toad is in band, but as much played as the Knight. The Lurker is as far above its peers, and unplayed.
	for i, excess := range []float64{0.07, 0.03, 0.03, 0, 0} {
		part := Part{Subject: testkit.Must(FindSubject(g, Piece, names[i]))}
		worth := Worth{Part: part, Pairs: 1, Excess: stat.Measure{Value: excess, Error: 0.003}}
		assessments = append(assessments, Assessment{Worth: worth})
	}
	verdicts := Rule(g, assessments, nil, DefaultBand)
	steer := func(others bool) (moved []string) {
		s := &steering{lab: &Lab{Game: g}, verdicts: verdicts}
		s.sketches = []*sketch{evenSketch(g, names, []float64{0.5, 0.5})}
		s.addLevers(verdicts.Outliers(), others)
		for _, a := range testkit.Must(s.steer(t.Context(), verdicts.Outliers(), 2)) {
			if moved = append(moved, a.Name(g)); a.shift >= 0 {
				t.Errorf("%s is to rise by %v", a.Name(g), a.shift)
			}
		}
		return moved
	}
	if got := steer(true); !slices.Equal(got, names[:2]) {
		t.Errorf("it moves %q", got)
	}
	if got := steer(false); !slices.Equal(got, names[:1]) {
		t.Errorf("kept to the outliers, it moves %q", got)
	}
}

func TestSteeringLeavesAloneWhatIsHeldBackOrOnlyNoise(t *testing.T) {
	g := testkit.Must(game.Load("", game.Options{}))
	names := []string{"Ash Knight", "Mud Toad", "Bog Lurker"}
	var assessments []Assessment
	for i, excess := range []stat.Measure{
		{Value: 0.05, Error: 0.003}, {Value: -0.07, Error: 0.003}, {Value: 0.06, Error: 0.05},
	} {
		part := Part{Subject: testkit.Must(FindSubject(g, Piece, names[i]))}
		assessments = append(assessments, Assessment{Worth: Worth{Part: part, Pairs: 1, Excess: excess}})
	}
	toads := Archetype{Share: stat.Estimate{Value: 0.4}, Builds: game.EvenMix(testkit.Must(g.ParseLineup(names[1])))}
	verdicts := Rule(g, assessments, []Meta{{Level: g.Mining.Levels[0], Archetypes: []Archetype{toads}}}, DefaultBand)
	s := &steering{lab: &Lab{Game: g}, verdicts: verdicts}
	s.sketches = []*sketch{evenSketch(g, names, []float64{0.3, 0.4, 0.3})}
	s.addLevers(verdicts.Outliers(), true)
	aims := testkit.Must(s.steer(t.Context(), verdicts.Outliers(), 3))
	if len(aims) != 1 || aims[0].Name(g) != names[0] {
		t.Errorf("the aims are %v", aims)
	}
}
