package diff_test

import (
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/gamefile/diff"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestAChangeReachesWhoeverGivesAnItemThatCallsIt(t *testing.T) {
	source := []byte(`format: 1
name: Gifts
defaults: {health: 100, attack: 10}
pieces:
  - {name: Tinker, cost: 1, rules: {on: start, effects: {equip: Whistle}}}
  - {name: Plain, cost: 1}
summons: {name: Dog}
items: {name: Whistle, rules: {on: start, effects: {summon: Dog}}}
`)
	before := testkit.Must(game.Parse("gifts", source, game.Options{}))
	after := testkit.Must(game.Parse("gifts", source, game.Options{Overrides: []string{"summon.Dog.attack=20"}}))
	d := testkit.Must(diff.Compare(before, after))
	for lineup, want := range map[string]bool{"Tinker": true, "Plain": false} {
		if got := d.Reaches(testkit.Must(before.ParseLineup(lineup))); got != want {
			t.Errorf("Reaches(%s) is %v", lineup, got)
		}
	}
}
