package standing_test

import (
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/standing"
	"github.com/lineuplab/muster/internal/testkit"
)

var small = testkit.Must(game.Parse("small", testkit.SmallGame, game.Options{}))

func lineup(text string) game.Lineup { return testkit.Must(small.ParseLineup(text)) }

func TestStandingsRankBySimulationAgainstFairRivals(t *testing.T) {
	level := small.Mining.Levels[0] // Three pieces for five gold.
	finds := []analysis.Find{
		{Level: level, Stage: analysis.Finalist, Predicted: 0.9, Simulated: 0.5, Fights: 100},
		{Level: level, Stage: analysis.Finalist, Predicted: 0.5, Simulated: 0.6, Fights: 100},
		{Level: level, Stage: analysis.Swept, Predicted: 0.1, Simulated: 1, Fights: 100},
		{Level: level, Stage: standing.Single, Simulated: 0.4, Fights: 100},
	}
	row := func(text string, origin dataset.Origin, strength float64) dataset.Row {
		return dataset.Row{Entry: dataset.Entry{Lineup: lineup(text), Origin: origin}, Label: dataset.Label{Strength: strength}}
	}
	standings := standing.All(small, finds, []dataset.Row{
		row("Ogre, Grunt, Scout", dataset.Random, 0.55),
		row("Ogre*2, Grunt, Scout", dataset.Historical, 0.7),
		row("Ogre, Grunt, Scout", dataset.Mined, 0.1),
		row("Ogre*3, Grunt, Scout", dataset.Random, 0.1),
		row("Ogre, Grunt", dataset.Random, 0.1),
	})
	if s := standings[0]; len(standings) != 1 || s.Best[0].Simulated != 0.6 || s.Single.Simulated != 0.4 || s.Rivals != 2 || s.Beaten != 1 || s.Saturated {
		t.Errorf("got %+v", standings)
	}
}
