package hand

import (
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testenv"
)

func TestAMergeSpendsNoSlotOnASecondUniqueItem(t *testing.T) {
	g := testenv.Must(game.Parse("small", testenv.SmallGame, game.Options{}))
	three := testenv.Must(g.ParseUnits("Ogre+Crown, Ogre+Crown+Sword, Ogre+Sword"))
	got, want := Merged(g, [MergeCount]game.Unit(three)), testenv.Must(g.ParseUnits("Ogre*2+Crown+Sword+Sword"))[0]
	if !Same(got, want) {
		t.Errorf("got %s", g.Format(game.Lineup{Units: []game.Unit{got}}))
	}
}
