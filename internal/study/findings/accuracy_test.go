package findings

import (
	"math"
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

var small = testkit.Must(game.Parse("small", testkit.SmallGame, game.Options{}))

func lineup(text string) game.Lineup { return testkit.Must(small.ParseLineup(text)) }

func TestAccuraciesSetTheHardPartsApart(t *testing.T) {
	a := Score(small, []Trial{
		{Lineup: lineup("Snail"), Predicted: 0, Simulated: 0},
		{Lineup: lineup("Ogre, Grunt"), Predicted: 0.6, Simulated: 0.5},
		{Lineup: lineup("Ogre, Grunt, Scout"), Predicted: 0.9, Simulated: 0.9},
	})
	if a.All.Lineups != 3 || a.Large.Lineups != 2 || a.Large.Within006 != 0.5 || a.Middle.Lineups != 1 ||
		a.Middle.Within006 != 0 {
		t.Errorf("got %+v", a)
	}
}

func TestTheGapIsOfTheFinalistsAlone(t *testing.T) {
	mean, size := Gap(small, []analysis.Find{
		{Origin: analysis.Finalist, Rated: rated(0.9, 0.5)},
		{Origin: analysis.Finalist, Rated: rated(0.5, 0.6)},
		{Origin: analysis.Swept, Rated: rated(0.1, 1)},
	})
	if math.Abs(mean-0.15) > 1e-9 || math.Abs(size-0.25) > 1e-9 {
		t.Errorf("the gaps of 0.4 and -0.1 came to %v and %v", mean, size)
	}
}
