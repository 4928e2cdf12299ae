package analysis_test

import (
	"math"
	"slices"
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/stat"
)

func copies(count int, text string) []game.Lineup {
	return slices.Repeat(lineupsOf(small, text), count)
}

func TestALevelsRealBoardsHaveItsSizeAndAboutItsGold(t *testing.T) {
	level := game.Level{Size: 2, Gold: 10}
	strangers := slices.Concat(copies(1000, "Ogre*3"), copies(1000, "Ogre, Grunt"), copies(1000, "Ogre*3, Grunt*3"))
	if got := analysis.PlayedAt(small, slices.Concat(strangers, copies(3, "Ogre*3, Grunt")), level); got != nil {
		t.Errorf("three boards make a field of %d", len(got))
	}
	near, exact := copies(1000, "Ogre*3, Grunt*2"), copies(1000, "Ogre*3, Grunt")
	for gold, boards := range map[int][]game.Lineup{12: near, 10: slices.Concat(near, exact)} {
		got := analysis.PlayedAt(small, slices.Concat(strangers, boards), level)
		if got == nil || slices.ContainsFunc(got, func(b game.Build) bool { return small.Gold(b.Lineup) != gold }) {
			t.Errorf("the field of %d boards should have only those of %d gold", len(got), gold)
		}
	}
}

func TestWhatIsPlayedIsSetBesideTheMeta(t *testing.T) {
	archetype := func(share float64, text string) analysis.Archetype {
		return analysis.Archetype{Builds: game.EvenMix(lineup(text)), Share: stat.Estimate{Value: share}}
	}
	m := &analysis.Meta{Archetypes: []analysis.Archetype{
		archetype(0.6, "Ogre, Grunt, Shaman"), archetype(0.399, "Archer, Scout, Ogre"),
		archetype(0.001, "Grunt, Snail, 巫女"),
	}}
	lab := blindLab(small, nil)
	if lab.Beside(m, nil, 2); m.Played != nil || slices.ContainsFunc(m.Archetypes, analysis.Archetype.Unfound) {
		t.Fatalf("without history: %+v", m)
	}
	lab.Beside(m, game.EvenMix(slices.Concat(
		copies(1, "Scout, Grunt, =Raider <b>"), copies(3, "Archer, Shaman, 巫女"),
		copies(4, "Archer, Scout, Snail"), copies(2, "Archer*2, Scout, Snail"),
	)...), 2)
	near := func(got, want float64) bool { return math.Abs(got-want) < 1e-9 }
	for i, want := range []float64{0, 0.6, 0} {
		if a := m.Archetypes[i]; !near(*a.Played, want) || a.Unfound() != (i == 0) {
			t.Errorf("archetype %d is played %v, and whether it is unfound is %v", i, *a.Played, a.Unfound())
		}
	}
	if p := m.Played; len(p) != 2 || !near(p[0].Share, 0.6) || !near(p[0].Solved, 0.399) ||
		!near(p[1].Share, 0.3) || p[1].Solved != 0 || p[0].Name == p[1].Name {
		t.Errorf("the most played are %+v", p)
	}
}
