package diff

import (
	"bytes"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

const marshSource = `format: 1
name: Marsh
board: {team_size: 2}
defaults: {health: 500, attack: 50}
mining: {without: [Toad]}
intended: {cost.3: Ends games}
traits:
  - {name: Fen, tiers: [2], vars: {armor: 20}, rules: [{add: {armor: $armor}}]}
pieces:
  - {name: Newt, cost: 1, traits: [Fen], stats: {attack: 40}}
  - {name: Toad, cost: 2, rules: [{on: start, effects: [{shield: 9 * allies.Fen}]}]}
  - {name: Witch, cost: 3, traits: [Fen], stats: {mana: 40}, ability: {name: Call, effects: [{summon: Leech}]}}
summons:
  - {name: Leech, stats: {health: 150}, rules: [{on: death, effects: [{summon: Egg}]}]}
  - {name: Egg, stats: {health: 10}}
  - {name: Golem, stats: {health: 900}}
items:
  - {name: Sword, rules: [{add: {attack: 15}}]}
augments:
  - {name: Idol, trait: Fen, vars: {n: 1}, rules: [{on: start, effects: [{summon: Golem, times: $n}]}]}
`

// marsh compares the game with one in which each old text is replaced by a new one.
func marsh(oldAndNew ...string) *Diff {
	parse := func(source string) *game.Game {
		return testkit.Must(game.Parse("marsh", []byte(source), game.Options{}))
	}
	return testkit.Must(Compare(parse(marshSource), parse(strings.NewReplacer(oldAndNew...).Replace(marshSource))))
}

func TestAloneKeepsOneEntrysChanges(t *testing.T) {
	patch := []string{
		"attack: 50", "attack: 55", ", stats: {attack: 40}", "", "shield: 9", "shield: 8", "cost: 3", "cost: 2",
		"intended: {cost.3: Ends games}", "", "health: 10}", "health: 20}", "health: 900", "health: 800",
		"name: Fen, tiers: [2]", "name: Deep Bog, aliases: [Moor], tiers: [2]", "allies.Fen", "allies.DeepBog",
		"Fen", "Moor", "Leech", "Worm", "attack: 15", "attack: 25",
		"\npieces:", "\n  - {name: Fey, tiers: [1]}\npieces:\n  - {name: Imp, cost: 1, traits: [Fey, Moor]}",
	}
	for _, c := range []struct {
		kind  string
		index int
		want  string
	}{
		{"piece", 0, "piece.Imp:  > Imp; trait.Fey:  > Fey"},
		{"piece", 1, "piece.Newt.attack: 40 > 55"},
		{"piece", 2, "piece.Toad.rules.1.effects.1.shield: 9 * allies.Fen > 8 * allies.fen"},
		{"piece", 3, "intended.cost.3: Ends games > ; piece.Witch.cost: 3 > 2; summon.Egg.health: 10 > 20"},
		{"trait", 0, ""},
		{"item", 0, "item.Sword.rules.1.add.attack: 15 > 25"},
	} {
		d := marsh(patch...)
		if got := listing(testkit.Must(Compare(d.before, testkit.Must(d.Alone(c.kind, c.index))))); got != c.want {
			t.Errorf("%s %d:\ngot  %q\nwant %q", c.kind, c.index, got, c.want)
		}
	}
}

func TestAloneFollowsTiersTraitsAndNewSummons(t *testing.T) {
	d := marsh("tiers: [2], vars: {armor: 20}", "tiers: [1, 2], vars: {armor: 5/20}",
		"Toad, cost: 2", "Toad, traits: [Fen], cost: 2", "[{summon: Leech}]", "[{summon: Bat}]",
		"summons:", "summons:\n  - {name: Bat}")
	for id, want := range map[entryID]string{
		{"trait", 0}: "trait.Fen.armor: 20/20 > 5/20; trait.Fen.tiers: 2 > 1/2",
		{"piece", 1}: "piece.Toad.traits:  > Fen",
		{"piece", 2}: "piece.Witch.ability.effects.1.summon: Leech > Bat; summon.Bat:  > Bat",
	} {
		if got := listing(testkit.Must(Compare(d.before, testkit.Must(d.Alone(id.kind, id.index))))); got != want {
			t.Errorf("%v:\ngot  %q\nwant %q", id, got, want)
		}
	}
}

func TestAnUnchangedEntryAloneIsTheEarlierGame(t *testing.T) {
	before := testkit.Must(game.Load("", game.Options{}))
	after := testkit.Must(game.Load("", game.Options{Overrides: []string{"piece.Ash Knight.health=+10%"}}))
	d := testkit.Must(Compare(before, after))
	for i, piece := range after.Pieces {
		want := before
		if piece.Name == "Ash Knight" {
			want = after
		}
		if !bytes.Equal(testkit.Must(d.Alone("piece", i)).Resolved(), want.Resolved()) {
			t.Errorf("%s alone gives another game", piece.Name)
		}
	}
}

func TestAloneSaysWhatItCannotDo(t *testing.T) {
	d := marsh("allies.Fen", "marks.wet", "{summon: Leech}", "{mark: wet}")
	for id, want := range map[entryID]string{
		{"piece", 1}:   "the piece Toad need the rest of the patch",
		{"piece", 3}:   "none at index 3",
		{"augment", 0}: "unknown kind",
	} {
		if _, err := d.Alone(id.kind, id.index); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", id, err, want)
		}
	}
}
