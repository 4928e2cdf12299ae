package model

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
)

func TestEncode(t *testing.T) {
	g := parseGame(t, smallGame)
	// Slots start at 0 for Ash, 9 for Birch, 36 for Cedar, 63 for Dale, 72 for
	// Ember and 90 for Flint.
	if got := Features(g); got != 96 {
		t.Fatalf("the game has %d features, want 96", got)
	}
	e := NewExamples(g).encoding
	for text, want := range map[string][]uint32{
		"Ash":                     {0},
		"Ash*3":                   {6},
		"Ash, Ash":                {0, 0},
		"Dale, Ash*2":             {3 + 1, 63 + 1},
		"Ash, +3 Elf":             {2},
		"Birch, Ember":            {9 + 1, 72 + 1},
		"Birch*2, Cedar, Ember":   {9 + 9 + 3 + 2, 36 + 3 + 2, 72 + 2},
		"Flint*3, Ember, Flint*3": {72 + 3, 95, 95},
	} {
		if got := e.encode(parseLineup(t, g, text), nil); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
	}
}

func TestSlotsShareARowForEachThingInCommon(t *testing.T) {
	g := parseGame(t, smallGame)
	e := NewExamples(g).encoding
	sharing := e.sharing()
	if len(sharing.Of) != Features(g) {
		t.Fatalf("sharing covers %d of %d slots", len(sharing.Of), Features(g))
	}
	rowsOf := func(text string) []uint32 {
		return sharing.Of[e.encode(parseLineup(t, g, text), nil)[0]]
	}
	for _, c := range []struct {
		a, b   string
		common int
	}{
		{"Birch", "Birch", 4},
		{"Birch", "Birch*2", 3},
		{"Birch", "Birch, +1 Elf", 3},
		{"Birch, +1 Elf", "Cedar, +1 Mage", 0},
		{"Birch, +1 Elf", "Ash, +1 Elf", 1},
		{"Birch, +2 Mage", "Ember, +2 Mage", 1},
		{"Ash", "Flint", 0},
	} {
		common := 0
		for _, row := range rowsOf(c.a) {
			if slices.Contains(rowsOf(c.b), row) {
				common++
			}
		}
		if common != c.common {
			t.Errorf("%q and %q share %d rows, want %d", c.a, c.b, common, c.common)
		}
	}
}

func TestTooManyFeaturesAreRefused(t *testing.T) {
	for traits, want := range map[int]int{8: 3 << 16, 100: math.MaxInt32} {
		g := &game.Game{Pieces: []game.Piece{{MaxStar: 3}}}
		for id := range traits {
			g.Traits = append(g.Traits, game.Trait{Tiers: []int{1, 2, 3}})
			g.Pieces[0].Traits = append(g.Pieces[0].Traits, game.TraitID(id))
		}
		if got := Features(g); got != want {
			t.Errorf("%d traits give %d features, want %d", traits, got, want)
		}
		_, err := Train(t.Context(), NewExamples(g), TrainOptions{})
		if err == nil || !strings.Contains(err.Error(), fmt.Sprint("at most ", MaxFeatures)) {
			t.Errorf("%d traits: got error %v", traits, err)
		}
	}
}
