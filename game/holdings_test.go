package game_test

import (
	"testing"

	"github.com/lineuplab/muster/game"
)

const holdingsPath = "testdata/holdings.yaml"

func TestSizeAndTraitsOfLargePiecesAndAugments(t *testing.T) {
	g := mustLoad(t, holdingsPath)
	for _, c := range []struct {
		text        string
		size, flame int
	}{
		{"Dragon", 2, 3},
		{"Dragon, Dragon*2", 4, 3},
		{"Dragon+Flame Emblem, Imp", 3, 4},
		{"Dragon, Page+Flame Emblem, @Flame Heart, +2 Flame", 3, 7},
		{"@Flame Heart", 0, 1},
	} {
		l := mustLineup(t, g, c.text)
		var counts game.TraitCounts
		g.CountTraits(l, &counts)
		if g.Size(l) != c.size || int(counts[0]) != c.flame {
			t.Errorf("%s has size %d and %d Flame, want %d and %d", c.text, g.Size(l), counts[0], c.size, c.flame)
		}
	}
}

func TestConstraintsCountSlotsAndAugments(t *testing.T) {
	g := mustLoad(t, holdingsPath)
	c := game.Constraints{Size: 3, Traits: []game.TraitCount{{Trait: 0, Count: 4}}}
	for text, want := range map[string]bool{
		"Dragon, Imp": true, "Dragon, Page": false, "Dragon, Page, @Flame Heart": true, "Dragon, Imp, Page": false,
	} {
		if g.Allows(c, mustLineup(t, g, text)) != want {
			t.Errorf("Allows(%s) is not %v", text, want)
		}
	}
}

func TestTextOfAugmentsAndNumbers(t *testing.T) {
	g := mustLoad(t, holdingsPath)
	for text, want := range map[string]string{
		"@flame heart, ＠Augment_Wishes, +3 Court, Imp":    "Imp, +3 Court, @3 Wishes, @Flame Heart",
		"Glutton@ Stacks = 12@b1*2+Flame Emblem":          "Glutton*2+Flame Emblem@b1@stacks=12",
		"Glutton@stacks=60000, Glutton@stacks=0, Glutton": "Glutton, Glutton@stacks=0, Glutton@stacks=60000",
	} {
		if got := g.Format(mustLineup(t, g, text)); got != want || g.Format(mustLineup(t, g, want)) != want {
			t.Errorf("%q prints as %q, want %q", text, got, want)
		}
	}
	for text, cause := range map[string]string{
		"Imp, @Flame Hart":           `did you mean "Flame Heart"`,
		"@3 Wishes, @Augment_Wishes": "only once",
		"Imp@stacks=1":               "Imp brings no numbers",
		"Glutton@stack=1":            `did you mean "stacks"`,
		"Glutton@stacks=1.5":         "whole number",
		"Glutton@stacks=-1":          "from 0 to 60000",
		"Glutton@stacks=60001":       "from 0 to 60000",
		"Glutton@stacks=1@stacks=2":  "takes one",
	} {
		_, err := g.ParseLineup(text)
		wantRefusal(t, err, cause)
	}
	_, err := g.ParseUnits("Imp, @3 Wishes")
	wantRefusal(t, err, "only a board")
}

func TestANumberStaysWithItsPiece(t *testing.T) {
	g := mustLoad(t, holdingsPath)
	l := mustLineup(t, g, "Glutton@stacks=4@b1")
	wrong := l.Clone()
	wrong.Units[0].Piece = 0
	wantRefusal(t, g.Check(wrong), "does not declare")
	l.Units[0].Become(0)
	if got := g.Format(l); got != "Imp@b1" || g.Check(l) != nil {
		t.Errorf("the unit became %s", got)
	}
}

func TestKnobsOfAugmentsAndNumbers(t *testing.T) {
	g := mustLoad(t, holdingsPath, "augment.Augment_Wishes.armor=+2", "piece.Glutton.brings.stacks.2=4")
	wantKnob(t, g, "augment.3 Wishes.armor", 7)
	wantKnob(t, g, "piece.Glutton.brings.stacks", 1, 4, 5)
	wantStandsAlone(t, g)
}

func TestMistakesInLargePiecesAugmentsAndNumbers(t *testing.T) {
	for _, c := range [][3]string{
		{"slots: 2", "slots: 4", "slots (at most the team_size) is 4"},
		{"slots: 2", "slots: 0", "slots (at most the team_size) is 0"},
		{"team_size: 3", "team_size: 4", "pieces that fill one slot"},
		{"traits:\n", "mining: {without: Imp}\ntraits:\n", "2 pieces of one slot"},
		{"traits:\n", "mining: {levels: {size: 3, gold: 6}}\ntraits:\n", "3 slots cost at least 7 gold"},
		{"{Flame: 3}", "{Flame: 9}", "the count for Flame is 9"},
		{"traits: [Flame, Court]", "traits: Court", "not among its traits"},
		{"{Flame: 1}", "{Flam: 1}", `unknown trait "Flam"`},
		{"{add: {armor: $armor}}", "{holders: non_members, add: {armor: $armor}}", "names no trait"},
		{"{add: {armor: $armor}}", "{tiers: 1, add: {armor: $armor}}", "only a trait's rule has tiers"},
		{"10 * brings.stacks", "10", "nothing in Glutton reads brings.stacks"},
		{"10 * brings.stacks", "brings.stack", `did you mean "stacks"`},
		{"10 * brings.stacks", "target.brings.stacks", "as its own"},
		{"{add: {attack: 10}}", "{on: start, effects: {heal: brings.stacks}}", "as its own"},
		{"stacks: 1/3/5", "stacks: 1/3", "has 2 numbers"},
		{"stacks: 1/3/5", "stacks: -1", "stacks is -1"},
		{"stacks: 1/3/5", "stacks: 1, a=b: 1", "one word"},
	} {
		_, err := game.Parse("g.yaml", []byte(edited(t, holdingsPath, c[0], c[1])), game.Options{})
		wantRefusal(t, err, c[2])
	}
}
