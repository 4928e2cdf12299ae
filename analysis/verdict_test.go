package analysis_test

import (
	"strings"
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/internal/testkit"
)

func assessed(g *game.Game, kind analysis.Kind, name string, excess, spread float64) analysis.Assessment {
	m := stat.Measure{Value: excess, Error: spread}
	part := analysis.Part{Subject: testkit.Must(analysis.FindSubject(g, kind, name))}
	gain := stat.Measure{Value: 0.07 + excess, Error: spread}
	return analysis.Assessment{Worth: analysis.Worth{Part: part, Gain: gain, Excess: m, Pairs: 1000, Fielded: new(0.2)}}
}

func TestVerdictsNeedValueAndTheMeta(t *testing.T) {
	g := choirPlus("intended: {piece.Treble 1: A boss}\n")
	unplayed, late, dead := assessed(g, analysis.Piece, "Tenor 1", 0.09, 0.005),
		assessed(g, analysis.Trait, "Alto", 0.01, 0.002), assessed(g, analysis.Trait, "Tenor", -0.01, 0.002)
	unplayed.Fielded, dead.Fielded = new(0.0), new(0.0)
	late.Phases[analysis.Middle] = &stat.Measure{Value: 0.03, Error: 0.003}
	assessments := []analysis.Assessment{
		assessed(g, analysis.Piece, "Bass 1", 0.07, 0.005),
		assessed(g, analysis.Piece, "Bass 2", 0.03, 0.001), // Clear, but within the band.
		assessed(g, analysis.Piece, "Bass 3", 0.05, 0.02),  // Clear alone, but not among nine.
		assessed(g, analysis.Piece, "Bass 4", -0.045, 0.005),
		assessed(g, analysis.Piece, "Alto 1", -0.08, 0.005),
		assessed(g, analysis.Piece, "Treble 1", 0.12, 0.005),
		unplayed, late, dead,
	}
	archetype := func(name, build string, share float64) analysis.Archetype {
		builds := game.EvenMix(lineupsOf(g, build)...)
		return analysis.Archetype{Name: name, Share: stat.Estimate{Value: share}, Builds: builds}
	}
	meta := analysis.Meta{Level: g.Mining.Levels[0], Archetypes: []analysis.Archetype{
		archetype("Altos", "Alto 1, Alto 2, Alto 3, Alto 4", 0.78), archetype("Basses", "Bass 1, Bass 4", 0.22),
	}}
	v := analysis.Rule(g, assessments, []analysis.Meta{meta}, 0.04)

	var got []string
	for _, r := range v.Rulings {
		words := []string{r.Name(g), string(r.Verdict)}
		for i, is := range []bool{r.Sure, r.Watch, r.Dead, r.Remedies != nil, r.HeldBy != nil, r.Intended != ""} {
			if is {
				words = append(words, []string{"sure", "watch", "dead", "remedy", "held", "intended"}[i])
			}
		}
		got = append(got, strings.Join(words, " "))
	}
	want := "Treble 1 ok intended; Tenor 1 nerf sure watch; Bass 1 nerf sure; Bass 3 ok; Bass 2 ok; " +
		"Alto nerf remedy; Tenor ok dead; Bass 4 buff; Alto 1 ok held"
	if strings.Join(got, "; ") != want {
		t.Errorf("got  %s\nwant %s", strings.Join(got, "; "), want)
	}
	if outliers := v.Outliers(); outliers[0].Name(g) != "Alto" || outliers[3].Name(g) != "Tenor 1" {
		t.Errorf("the outliers run from %s to %s", outliers[0].Name(g), outliers[3].Name(g))
	}
	if worst := v.Worst(); worst.Name(g) != "Tenor 1" {
		t.Errorf("the worst is %s", worst.Name(g))
	}
}

func TestPiecesAndStarsWaitForAGrossCost(t *testing.T) {
	g := choir()
	star := assessed(g, analysis.Star, "cost 1", 0.1, 0.01)
	star.Step = 2
	v := analysis.Rule(g, []analysis.Assessment{
		assessed(g, analysis.Cost, "cost 3", 0.4, 0.02), star,
		assessed(g, analysis.Piece, "Alto 5", -0.1, 0.01), assessed(g, analysis.Piece, "Alto 1", -0.09, 0.01),
	}, nil, 0.04)
	outliers := v.Outliers()
	if len(outliers) != 2 || outliers[0].Name(g) != "Cost 3" || outliers[1].Name(g) != "Alto 1" {
		t.Errorf("the outliers are %v", outliers)
	}
	if !v.Of(star.Part).Waits {
		t.Error("the star does not wait")
	}
}
