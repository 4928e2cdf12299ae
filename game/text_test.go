package game_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/lineuplab/muster/game"
)

func TestLineupsAsPeopleTypeThem(t *testing.T) {
	g := mustLoad(t, smallPath)
	const want = "Ash Knight*2+Iron Crown@b1, Kai'Sa, 芦苇女巫, +2 法师"
	for _, text := range []string{
		want,
		"+1 mage,kaisa*1,ASHKNIGHT@B1+ironcrown*2,芦苇 女巫,+1法师",
		"  ash  knight * 2 + iron-crown @ b1 ;; Kai’Sa ;\r\n芦苇女巫\r\n+ 2 Mage,",
		"Ａｓｈ　Ｋｎｉｇｈｔ＊２＋Iron Crown＠ｂ１，TFT_Void、芦苇女巫；＋２　法师",
		"\ufeffAsh\u00a0Knight★2+Iron Crown@b1, Kai\u200bSa, 芦苇女巫, +2 法师",
	} {
		if got := g.Format(mustLineup(t, g, text)); got != want {
			t.Errorf("%q reads as %q", text, got)
		}
	}
	unit := game.Unit{Piece: 1, Star: 3, Cell: game.Cell{Column: 4, Row: 2}, Items: [game.MaxItems]game.ItemID{2, 1}}
	if got := mustLineup(t, g, "Kai'Sa*3+Warrior Emblem+Iron Crown@d2").Units; !slices.Equal(got, []game.Unit{unit}) {
		t.Errorf("got %+v, want %+v", got, unit)
	}
}

func TestBadLineups(t *testing.T) {
	g := mustLoad(t, smallPath)
	for text, cause := range map[string]string{
		"":                             "names no piece",
		" , ;":                         "names no piece",
		"Kai'Sa, Ash Night*2":          `in "Ash Night*2": unknown piece "Ash Night"; did you mean "Ash Knight"?`,
		"knight":                       `did you mean "Ash Knight"?`,
		"芦苇女王":                         `did you mean "芦苇女巫"?`,
		"Wisp":                         "unknown piece",
		"*2":                           "unknown piece",
		"Kai'Sa*0":                     "from *1 to *3",
		"Kai'Sa*257":                   "from *1 to *3",
		"Kai'Sa*2*2":                   "one star level",
		"芦苇女巫*3":                       "from *1 to *2",
		"Kai'Sa+Iron Clown":            `did you mean "Iron Crown"?`,
		"Kai'Sa@e1":                    "cells run from a1 to d2",
		"Kai'Sa@a3":                    "cells run from a1 to d2",
		"Kai'Sa@a0":                    "such as @b1",
		"Kai'Sa@a1@a2":                 "one cell",
		"Kai'Sa@a1, Ash Knight@a1":     "both at a1",
		"+Warrior":                     "needs a number",
		"+1 Warier":                    `did you mean "Warrior"?`,
		"+0 Warrior":                   "can add 1 to 16",
		"+9 Warrior, +8 Warrior":       "can add 1 to 16",
		strings.Repeat("Kai'Sa,", 9):   "9 units, but the limit is 8",
		strings.Repeat("Kai'Sa,", 2e4): "longer than the limit",

		"Kai'Sa" + strings.Repeat("+Iron Crown", 3): "at most 2 items",
	} {
		_, err := g.ParseLineup(text)
		wantRefusal(t, err, cause)
	}
}

func TestCheckRefusesLineupsBuiltWrongly(t *testing.T) {
	g := mustLoad(t, smallPath)
	for cause, unit := range map[string]game.Unit{
		"no piece number 3":   {Piece: 3, Star: 1},
		"not 0":               {},
		"that the game lacks": {Star: 1, Items: [game.MaxItems]game.ItemID{3}},
		"after an empty slot": {Star: 1, Items: [game.MaxItems]game.ItemID{0, 1}},
		"cells run from":      {Star: 1, Cell: game.Cell{Row: 1}},
	} {
		wantRefusal(t, g.Check(game.Lineup{Units: []game.Unit{unit}}), cause)
	}
	wantRefusal(t, g.Check(game.Lineup{Surplus: []game.TraitCount{{Trait: 2, Count: 1}}}), "no trait number 2")
}

func drawLineup(t *rapid.T, g *game.Game) game.Lineup {
	var l game.Lineup
	for _, cell := range rapid.SliceOfNDistinct(rapid.Uint8Range(0, 31), 0, game.MaxUnits, rapid.ID).Draw(t, "cells") {
		piece := rapid.IntRange(0, len(g.Pieces)-1).Draw(t, "piece")
		star := rapid.IntRange(1, g.Pieces[piece].MaxStar).Draw(t, "star")
		unit := game.Unit{Piece: game.PieceID(piece), Star: uint8(star)}
		for slot, item := range rapid.SliceOfN(rapid.IntRange(1, len(g.Items)), 0, 3).Draw(t, "items") {
			unit.Items[slot] = game.ItemID(item)
		}
		if rapid.Bool().Draw(t, "placed") {
			unit.Cell = game.Cell{Column: cell%8 + 1, Row: cell/8 + 1}
		}
		l.Units = append(l.Units, unit)
	}
	surplusTraits := rapid.SliceOfNDistinct(rapid.IntRange(0, len(g.Traits)-1), 0, 3, rapid.ID)
	for _, trait := range surplusTraits.Draw(t, "surplus") {
		count := rapid.IntRange(1, game.MaxSurplus).Draw(t, "count")
		l.Surplus = append(l.Surplus, game.TraitCount{Trait: game.TraitID(trait), Count: count})
	}
	return l
}

func TestPrintedLineupsParseBack(t *testing.T) {
	g := mustLoad(t, "")
	rapid.Check(t, func(t *rapid.T) {
		l := drawLineup(t, g)
		text := g.Format(l)
		got, err := g.ParseLineup(text)
		l.Sort()
		if err != nil || !reflect.DeepEqual(got, l) {
			t.Fatalf("%q reads as %+v (%v), want %+v", text, got, err, l)
		}
		l.Units = rapid.Permutation(l.Units).Draw(t, "order")
		if g.Format(l) != text {
			t.Fatalf("in another order, %q prints as %q", text, g.Format(l))
		}
	})
}

func TestCountingAgreesWithSets(t *testing.T) {
	g := mustLoad(t, "")
	rapid.Check(t, func(t *rapid.T) {
		l := drawLineup(t, g)
		var got, want game.TraitCounts
		for trait := range game.TraitID(len(g.Traits)) {
			holders := map[game.PieceID]bool{}
			for _, unit := range l.Units {
				if g.HasTrait(&unit, trait) {
					holders[unit.Piece] = true
				}
			}
			want[trait] = uint8(len(holders))
		}
		for _, surplus := range l.Surplus {
			want[surplus.Trait] += uint8(surplus.Count)
		}
		g.CountTraits(l, &got)
		if got != want {
			t.Fatalf("%s: got %v, want %v", g.Format(l), got[:len(g.Traits)], want[:len(g.Traits)])
		}
	})
}

func TestCountingRules(t *testing.T) {
	g := mustLoad(t, smallPath)
	for text, want := range map[string]uint8{
		"Ash Knight, Ash Knight*2":                 1,
		"Ash Knight, Kai'Sa":                       2,
		"Ash Knight+Warrior Emblem":                1,
		"Ash Knight, 芦苇女巫+Warrior Emblem":          2,
		"芦苇女巫+Warrior Emblem+Warrior Emblem":       1,
		"芦苇女巫+Warrior Emblem, 芦苇女巫+Warrior Emblem": 1,
		"芦苇女巫, 芦苇女巫+Iron Crown+Warrior Emblem":     1,
		"Kai'Sa, +2 Warrior":                       3,
	} {
		var counts game.TraitCounts
		g.CountTraits(mustLineup(t, g, text), &counts)
		if counts[0] != want {
			t.Errorf("%s has %d Warriors, want %d", text, counts[0], want)
		}
	}
	if active := g.ActiveTraits(mustLineup(t, g, "Kai'Sa, 芦苇女巫, +1 Mage")); active != nil {
		t.Errorf("one trait is under its first tier and one over its max_count, but %v are active", active)
	}
}

func TestCheckingAndCountingAllocateNothing(t *testing.T) {
	g := mustLoad(t, smallPath)
	l := mustLineup(t, g, "Ash Knight@a1, 芦苇女巫+Warrior Emblem, +1 Mage")
	var counts game.TraitCounts
	if allocations := testing.AllocsPerRun(10, func() { _ = g.Check(l); g.CountTraits(l, &counts) }); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
