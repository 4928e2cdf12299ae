package battle_test

import (
	"testing"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestPlaceNamesTheCellsOfAFight(t *testing.T) {
	g := testkit.Must(game.Load("emberwild", game.Options{}))
	l := testkit.Must(g.ParseLineup("Ash Knight*2, Reed Witch@h1, Moss Giant, Thorn Archer"))
	opponent := testkit.Must(g.ParseLineup("Tusk Boar"))
	placed := battle.Place(g, l)
	replay := testkit.Must(battle.NewEngine(g, 1).Replay(l, opponent, 1))
	for i, unit := range placed.Units {
		fighter := replay.Fighters[i]
		if fighter.Name != g.Pieces[unit.Piece].Name || fighter.Cell != unit.Cell.String() {
			t.Errorf("%s starts at %s, but is placed as in %s", fighter.Name, fighter.Cell, g.Format(placed))
		}
	}
	if standing := replay.Outcome.Standing; standing != [2]uint8{4, 0} {
		t.Errorf("%v are left standing", standing)
	}
}
