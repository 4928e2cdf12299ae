package game_test

import (
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestASetTellsLineupsApartByTheirUnitsAlone(t *testing.T) {
	g := mustParse(t, string(testkit.SmallGame))
	member := mustLineup(t, g, "Archer+Sword+Crown, Ogre")
	reordered := game.Lineup{Units: []game.Unit{member.Units[1], member.Units[0]}}
	reordered.Surplus = []game.TraitCount{{Count: 1}}
	items := &reordered.Units[1].Items
	items[0], items[1] = items[1], items[0]
	before, set := reordered.Units[1], game.NewSet(member)
	if !set.Has(reordered) || set.Add(reordered) || reordered.Units[1] != before {
		t.Errorf("%v is new beside %v, or has been sorted", reordered, member)
	}
	others := []string{
		"Archer+Sword+Crown", "Archer+Sword, Ogre+Crown", "Archer+Sword+Crown, Ogre*2",
		"Archer+Sword+Crown, Ogre@a1", "Archer+Sword+Crown, Ogre, Archer",
	}
	for _, text := range others {
		if l := mustLineup(t, g, text); set.Has(l) || !set.Add(l) {
			t.Errorf("%s is not new", text)
		}
	}
	if set.Len() != 1+len(others) || new(game.Set).Has(member) {
		t.Errorf("the set holds %d lineups, or an empty one holds any", set.Len())
	}
}
