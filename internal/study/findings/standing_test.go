package findings

import (
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/dataset"
)

func TestStandingsRankBySimulationAgainstFairRivals(t *testing.T) {
	level := small.Mining.Levels[0] // Three pieces for five gold.
	finds := []analysis.Find{
		{Level: level, Origin: analysis.Finalist, Rated: rated(0.9, 0.5)},
		{Level: level, Origin: analysis.Finalist, Rated: rated(0.5, 0.6)},
		{Level: level, Origin: analysis.Swept, Rated: rated(0.1, 1)},
		{Level: level, Origin: analysis.Single, Rated: rated(0, 0.4)},
	}
	row := func(text string, origin dataset.Origin, strength float64) dataset.Row {
		return dataset.Row{
			Entry: dataset.Entry{Lineup: lineup(text), Origin: origin}, Label: dataset.Label{Strength: strength},
		}
	}
	standings := Standings(small, finds, []dataset.Row{
		row("Ogre, Grunt, Scout", dataset.Random, 0.55),
		row("Ogre*2, Grunt, Scout", dataset.Historical, 0.7),
		row("Ogre, Grunt, Scout", dataset.Mined, 0.1),
		row("Ogre*3, Grunt, Scout", dataset.Random, 0.1),
		row("Ogre, Grunt", dataset.Random, 0.1),
	})
	if s := standings[0]; len(standings) != 1 || s.Best[0].Strength() != 0.6 || s.Single.Strength() != 0.4 ||
		s.Rivals != 2 || s.Beaten != 1 || s.Saturated {
		t.Errorf("got %+v", standings)
	}
}

func rated(predicted, simulated float64) analysis.Rated {
	return analysis.Rated{Predicted: &predicted, Simulated: analysis.WinRate{Rate: simulated, Fights: 100}}
}

func TestRivalsAreOfTheStrongestAndNotOfTheBest(t *testing.T) {
	level := small.Mining.Levels[0]
	rival := dataset.Row{
		Entry: dataset.Entry{Lineup: lineup("Ogre, Grunt, Scout")}, Label: dataset.Label{Strength: 0.5},
	}
	s := Standings(small, []analysis.Find{
		{Level: level, Origin: analysis.Finalist, Rated: rated(0, 0.6)},
		{Level: level, Origin: analysis.Ranked, Rated: rated(0, 0.4)},
	}, []dataset.Row{rival})[0]
	if !s.Ranked() || s.Best[0].Strength() != 0.4 || s.Strongest[0].Strength() != 0.6 || s.Beaten != 1 {
		t.Errorf("got %+v", s)
	}
}
