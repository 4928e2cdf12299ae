package inventory

import (
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestAMergeSpendsNoSlotOnASecondUniqueItem(t *testing.T) {
	g := testkit.Must(game.Parse("small", testkit.SmallGame, game.Options{}))
	three := testkit.Must(g.ParseUnits("Ogre+Crown, Ogre+Crown+Sword, Ogre+Sword"))
	got, want := Merged(g, [MergeCount]game.Unit(three)), testkit.Must(g.ParseUnits("Ogre*2+Crown+Sword+Sword"))[0]
	if !Same(got, want) {
		t.Errorf("got %s", g.Format(game.Lineup{Units: []game.Unit{got}}))
	}
}
