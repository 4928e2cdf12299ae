package ga

import (
	"errors"
	"slices"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

// wander has a varier change a lineup again and again, and returns every step.
func wander(t *testing.T, g *game.Game, c game.Constraints, habits *Habits, start string) (walk []game.Lineup) {
	t.Helper()
	v, parent := testkit.Must(NewVarier(g, c, habits, 1)), testkit.Must(g.ParseLineup(start))
	for range 500 {
		before := parent.Clone()
		child, ok := v.Vary(parent)
		if !ok || g.Check(child) != nil || !g.Allows(c, child) || child.ItemCount() != parent.ItemCount() {
			t.Fatalf("%s became %q", g.Format(parent), g.Format(child))
		} else if identical(child, parent) || !slices.Equal(parent.Units, before.Units) {
			t.Fatalf("%s became %s, and its child is %s", g.Format(before), g.Format(parent), g.Format(child))
		}
		walk, parent = append(walk, child), child
	}
	return walk
}

func TestVariantsAreLegalAndKeepToTheHabits(t *testing.T) {
	g, boards := playedBoards()
	habits, snail := LearnHabits(g, boards, game.Level{Size: 3}), testkit.Must(g.FindPiece("Snail"))
	c := game.Constraints{Size: 3, Gold: 5, Without: []game.PieceID{snail}}
	holders := map[game.PieceID]bool{}
	for _, l := range wander(t, g, c, habits, "Archer+Sword, Ogre+Crown, Grunt") {
		for _, unit := range l.Units {
			for _, item := range unit.Held() {
				if holders[unit.Piece] = true; !habits.Suits(unit.Piece, item) {
					t.Fatalf("%s holds an item that does not suit", g.Format(l))
				}
			}
		}
	}
	if len(holders) != len(g.Pieces)-1 {
		t.Errorf("only %v ever held an item", holders)
	}
}

func TestVariantsWithoutHabitsKeepTheirItemsAndCells(t *testing.T) {
	g, _ := playedBoards()
	for _, l := range wander(t, g, game.Constraints{Size: 3}, nil, "Archer+Sword+Crown@a1, Ogre+Crown@b1, Grunt@d1") {
		var items []game.ItemID
		var columns []uint8
		for _, unit := range l.Units {
			items, columns = append(items, unit.Held()...), append(columns, unit.Cell.Column)
		}
		slices.Sort(items)
		slices.Sort(columns)
		if !slices.Equal(items, []game.ItemID{sword, crown, crown}) || !slices.Equal(columns, []uint8{1, 2, 4}) {
			t.Fatalf("got %s", g.Format(l))
		}
	}
}

func TestVariantsTradeSmallPiecesForLargeOnes(t *testing.T) {
	g := testkit.Must(game.Parse("dragons", testkit.DragonGame, game.Options{}))
	units := map[int]bool{}
	for _, l := range wander(t, g, game.Constraints{Size: 5}, nil, "Imp+Sword, Page+Sword, Knight, Archer, Glutton") {
		units[len(l.Units)] = true
	}
	if !units[3] || !units[4] || !units[5] {
		t.Errorf("the numbers of units are %v", units)
	}
}

func TestTightConstraintsLeaveNoVariant(t *testing.T) {
	g, _ := playedBoards()
	elves := game.Constraints{Size: 2, Gold: 2, Traits: []game.TraitCount{{Trait: 0, Count: 2}}}
	if l, ok := testkit.Must(NewVarier(g, elves, nil, 1)).Vary(testkit.Must(g.ParseLineup("Archer, Scout"))); ok {
		t.Errorf("the only legal lineup became %s", g.Format(l))
	}
	if _, err := NewVarier(g, game.Constraints{Size: 2, Gold: 1}, nil, 1); !errors.As(err, new(*ConstraintError)) {
		t.Errorf("two pieces for one gold: %v", err)
	}
}
