package diff

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

// small returns the small game with each old text replaced by a new one.
func small(oldAndNew ...string) *game.Game {
	source := strings.NewReplacer(oldAndNew...).Replace(string(testkit.SmallGame))
	return testkit.Must(game.Parse("small", []byte(source), game.Options{}))
}

func listing(d *Diff) string {
	var lines []string
	for _, c := range d.Changes {
		lines = append(lines, fmt.Sprintf("%s: %v > %v", c.Path, c.Old, c.New))
	}
	return strings.Join(lines, "; ")
}

func TestEveryKindOfChangeIsListed(t *testing.T) {
	const scout = "  - {name: Scout, cost: 1, traits: [Elf]}\n"
	for want, edits := range map[string][]string{
		"":                                       {"health: 600,", "health: 600/1080/1944,"},
		"piece.Ogre.attack: 90 > 80":             {"attack: 90", "attack: 80"},
		"piece.Ogre.dodge: 0 > 0.1":              {"attack: 90", "attack: 90, dodge: 10%"},
		"piece.Ogre.cost: 1 > 2":                 {"Ogre, cost: 1", "Ogre, cost: 2"},
		"piece.Scout.traits: Elf > Elf, Orc":     {scout, strings.Replace(scout, "Elf", "Elf, Orc", 1)},
		"piece.Troll.name: Ogre > Troll":         {"Ogre", "Troll"},
		"piece.Scout: Scout > ":                  {scout, ""},
		"piece.Imp:  > Imp":                      {scout, scout + "  - {name: Imp, cost: 1}\n"},
		"trait.Orc.tiers: 2/3 > 1/3":             {"[2, 3]", "[1, 3]"},
		"trait.Orc.health: 40/80 > 40/90":        {"[40, 80]", "[40, 90]"},
		"item.Crown.rules.1.add.health: 200 > 9": {"health: 200", "health: 9"},
		"defaults.attack: 50 > 55":               {"attack: 50", "attack: 55"},
		"combat.time_limit:  > 30":               {"mining:", "combat: {time_limit: 30}\nmining:"},
		"pieces: in one order > in another":      {scout, "", "items:", scout + "items:"},

		"piece.Bowman.name: Archer > Bowman; piece.Bowman.range: 3 > 4": {
			"name: Archer", "name: Bowman", "range: 3", "range: 4",
		},
		"piece.Shaman.ability.effects.1.damage: 60 * power > 70 * power": {"damage: 60", "damage: 70"},
	} {
		if got := listing(testkit.Must(Compare(small(), small(edits...)))); got != want {
			t.Errorf("got  %q\nwant %q", got, want)
		}
	}
}

func TestLineupsAreCarriedByEntryAndNotByNumber(t *testing.T) {
	before := small()
	after := small("  - {name: Scout, cost: 1, traits: [Elf]}\n", "", "Ogre", "Troll",
		"Grunt, cost: 1", "Grunt, max_star: 2, cost: 1",
		"  - {name: Crown, unique: true, rules: [{add: {health: 200}}]}\n", "")
	d := testkit.Must(Compare(before, after))
	for text, want := range map[string]string{
		"Ogre*3+Crown+Elf Ears, Grunt*2@a1, +1 Orc": "Troll*3+Elf Ears, Grunt*2@a1, +1 Orc",
		"Ogre, Scout": "gone",
		"Grunt*3":     "gone",
	} {
		got := "gone"
		if l, exists := d.Carry(testkit.Must(before.ParseLineup(text))); exists {
			got = after.Format(l)
		}
		if got != want {
			t.Errorf("%s became %s, want %s", text, got, want)
		}
	}
}

func TestFightsThatNoChangeReachesEndExactlyAlike(t *testing.T) {
	before := testkit.Must(game.Load("", game.Options{Items: new(true)}))
	lineups := dataset.Lineups(dataset.NewSampler(before, nil, nil).Distinct(600, 1))
	for _, override := range []string{
		"piece.Ash Knight.cost=2", "summon.Wisp.health=+50%", "trait.Rogue.crit_chance=+50%",
		"trait.Grove.tiers=1/4/6", "trait.Gale.tiers=4/6",
	} {
		after := testkit.Must(game.Load("", game.Options{Items: new(true), Overrides: []string{override}}))
		d := testkit.Must(Compare(before, after))
		calm := slices.DeleteFunc(slices.Clone(lineups), d.Reaches)
		if len(calm) < 100 || len(calm) == len(lineups) {
			t.Fatalf("%s leaves %d of %d lineups alone", override, len(calm), len(lineups))
		}
		batch := battle.Batch{Lineups: calm, Opponents: calm}
		for i := range int32(len(calm) - 1) {
			batch.Matches = append(batch.Matches, battle.Match{Lineup: i, Opponent: i + 1, Seed: uint64(i)})
		}
		was := testkit.Must(battle.NewEngine(before, 1).Judge(t.Context(), batch))
		if !slices.Equal(was, testkit.Must(battle.NewEngine(after, 1).Judge(t.Context(), batch))) {
			t.Errorf("%s changes a fight that it was said not to reach", override)
		}
	}
}

func TestARealPatchIsListedWhole(t *testing.T) {
	load := func(file string) *game.Game {
		return testkit.Must(game.Load("tft-6.5", game.Options{Data: testkit.Data(t, file)}))
	}
	entries, unread := map[string]map[string]bool{"piece": {}, "trait": {}, "item": {}, "augment": {}}, []string{}
	for _, c := range testkit.Must(Compare(load("tft/roster-12.6.json"), load("tft/roster-12.7.json"))).Changes {
		entries[c.Kind][c.Name] = true
		if c.Unread && c.Kind != "item" && c.Kind != "augment" {
			unread = append(unread, c.Path)
		}
	}
	if len(entries["piece"]) != 19 || len(entries["trait"]) != 7 ||
		len(entries["augment"]) != 21 || len(entries["item"]) != 2 || // Those are augments with no entry.
		!slices.Equal(unread, []string{"piece.Kha'Zix.ability.MSBuff"}) {
		t.Errorf("changed: %v\nnot modelled: %v", entries, unread)
	}
}

func TestAnEditedWorkbookListsReadAndUnreadCells(t *testing.T) {
	original, edited := testkit.Data(t, "chessrush.xlsx"), filepath.Join(t.TempDir(), "patch.xlsx")
	book := testkit.Must(excelize.OpenFile(original))
	defer book.Close()
	// The first hero's health, and a column of its skill that its ability does not read.
	testkit.Must(0, errors.Join(book.SetCellValue("HERO_STAT", "E2", 2345),
		book.SetCellValue("HERO_SKILL_DETAIL", "Q2", 7), book.SaveAs(edited)))
	load := func(data string) *game.Game { return testkit.Must(game.Load("chessrush", game.Options{Data: data})) }
	d := testkit.Must(Compare(load(original), load(edited)))
	if c := d.Changes; len(c) != 2 || c[0].Unread || c[0].New.Numbers[0] != 2345 ||
		!c[1].Unread || !strings.HasSuffix(c[1].Path, ".HEAL_PERCENTAGE") {
		t.Errorf("got %s", listing(d))
	}
}

func TestARenamedRowIsTheSamePiece(t *testing.T) {
	load := func(rows string) *game.Game {
		const source = "format: 1\nname: x\ndata: {format: table}\n" +
			"pieces: {name: Newt, aliases: h1, stats: {attack: 9}}"
		data := testkit.WriteFile(t, "rows.csv", []byte("id,name,cost,hp,attack\nh2,Toad,1,700,40\n"+rows))
		return testkit.Must(game.Parse("g", []byte(source), game.Options{Data: data}))
	}
	d := testkit.Must(Compare(load("h1,Newt,1,500,50"), load("h1,Eft,1,550,50")))
	want := "piece.Eft.aliases: h1 > h1, Newt; piece.Eft.name: Newt > Eft; piece.Eft.health: 500 > 550"
	if got := listing(d); got != want {
		t.Errorf("got %s", got)
	}
}
