package diff

import (
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
)

func unmeasuredPaths(d *Diff) string {
	var paths []string
	for _, change := range d.Unmeasured() {
		paths = append(paths, change.Path)
	}
	return strings.Join(paths, "; ")
}

func TestOnlyWhatAltersPlayUnseenIsUnmeasured(t *testing.T) {
	adding := func(section string) []string { return []string{"\ntraits:", "\n" + section + "\ntraits:"} }
	for _, c := range []struct {
		edits []string
		want  string
	}{
		{[]string{"cost: 1", "cost: 2", "[2]", "[1]", "health: 10}", "health: 20}", "attack: 50", "attack: 9"}, ""},
		{[]string{"\nsummons:", "\n  - {name: Imp, cost: 1}\nsummons:", "attack: 15", "attack: 9"}, ""},
		{adding("stars: {max: 2}\ncombat: {time_limit: 30}\nshop: {offers: 4, reroll: 1}"), ""},
		{[]string{"Marsh", "Moor", "Ends games", "Rare", "Call", "Cry", "Idol,", "Totem, approximate: Rough,"}, ""},
		{[]string{"Toad", "Frog"}, ""},
		{[]string{"Fen", "Bog"}, ""},
		{[]string{"Golem", "Statue"}, ""},
		{[]string{"Idol", "Totem, aliases: [Idol]", "n: 1", "n: 2"}, "augment.Totem.n"},
		{[]string{"trait: Fen, ", ""}, "augment.Idol.trait"},
		{[]string{"augments:", "augments:\n  - {name: Crest, counts: {Fen: 1}}"}, "augment.Crest"},
		{[]string{"health: 900", "health: 800"}, "summon.Golem.health"},
		{[]string{"[Toad]", "[Newt]"}, "mining.without"},
		{[]string{"[Toad]", "[Toad], reach: 0"}, "mining.reach"},
		{adding("shop: {stock: [9, 8, 7], sell_loss: 2, offers: 4}"), "shop.stock; shop.sell_loss"},
		{adding("lobby: {health: 50}"), "lobby.health"},
	} {
		d := marsh(c.edits...)
		if got := unmeasuredPaths(d); got != c.want || d.Changes == nil {
			t.Errorf("of %s\ngot %q, want %q", listing(d), got, c.want)
		}
	}
}

func TestUnreadDataIsUnmeasuredAndAJudgesChangeIsNot(t *testing.T) {
	d := marsh()
	d.compareUnread(nil, []game.Datum{{Kind: "piece", Name: "Newt", Key: "Luck", Text: "3"}})
	d.AddUnseen(game.Change{Path: "judge", Kind: "game"}, game.Change{Path: "augment.Idol.luck", Kind: "game"})
	if got, want := unmeasuredPaths(d), "piece.Newt.Luck; augment.Idol.luck"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
