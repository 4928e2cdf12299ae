package game_test

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/mechanics"
	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/internal/testkit/randomgame"
)

// Package battle holds the fights of these games to its invariants.
func TestRandomGamesLoadAndFight(t *testing.T) {
	for seed := range uint64(testkit.Trials(30, 1000)) {
		source := randomgame.Source(seed)
		g, err := game.Parse("g.yaml", []byte(source), game.Options{})
		if err != nil {
			t.Fatalf("%v\n%s", err, source)
		}
		wantSound(t, g, nil)
		if t.Failed() {
			t.Fatal(source)
		}
	}
}

// A key or a word that is added to game files must be added to the grammar.
func TestRandomGamesUseTheWholeVocabulary(t *testing.T) {
	wanted := slices.Concat(
		mechanics.DamageTypeNames, mechanics.FormulaNames, mechanics.ProcsNames,
		mechanics.RoleNames, mechanics.HoldersNames,
		mechanics.TriggerNames, mechanics.LandingNames, mechanics.WhoNames, mechanics.ShapeNames, mechanics.PickNames,
		mechanics.ReadingNames, mechanics.StatNames(),
	)
	for _, part := range []reflect.Type{
		reflect.TypeFor[gamefile.Ability](), reflect.TypeFor[gamefile.Rule](),
		reflect.TypeFor[gamefile.Effect](), reflect.TypeFor[gamefile.Selector](),
	} {
		for field := range part.Fields() {
			if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "-" {
				wanted = append(wanted, key+":")
			}
		}
	}
	words := regexp.MustCompile(`[a-z_]+:?`)
	for seed := range uint64(30) {
		used := words.FindAllString(randomgame.Source(seed), -1)
		wanted = slices.DeleteFunc(wanted, func(word string) bool { return slices.Contains(used, word) })
	}
	if len(wanted) > 0 {
		t.Errorf("no random game has %q", wanted)
	}
}
