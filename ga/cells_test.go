package ga

import (
	"slices"
	"testing"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/testkit"
)

func withoutCells(l game.Lineup) game.Lineup {
	l = l.Clone()
	for i := range l.Units {
		l.Units[i].Cell = game.Cell{}
	}
	return l
}

func TestShufflesReachEveryCellAndChangeNothingElse(t *testing.T) {
	full, _ := playedBoards()
	for text, g := range map[string]*game.Game{
		"Archer+Sword, Ogre*2, Grunt, Grunt":                 full,
		"Ash Knight*2, Reed Witch, Moss Giant, Thorn Archer": testkit.Must(game.Load("emberwild", game.Options{})),
	} {
		start, r := testkit.Must(g.ParseLineup(text)), rng.New(1)
		parent, reached := battle.Place(g, start), map[game.Cell]bool{}
		for range 1000 {
			before, child := parent.Clone(), Shuffle(g, parent, &r)
			if g.Check(child) != nil || !identical(withoutCells(child), start) ||
				!slices.Equal(parent.Units, before.Units) {
				t.Fatalf("%s became %s", g.Format(before), g.Format(child))
			}
			for _, unit := range child.Units {
				reached[unit.Cell] = true
			}
			parent = child
		}
		if board := g.Tables.Board; len(reached) != board.Columns*board.Rows/2 || reached[game.Cell{}] {
			t.Errorf("%s stood on %v", text, reached)
		}
		if empty := Shuffle(g, game.Lineup{}, &r); len(empty.Units) > 0 {
			t.Errorf("no units became %v", empty)
		}
	}
}
