package starter_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/gamefile/diff"
	"github.com/lineuplab/muster/internal/gamefile/starter"
	"github.com/lineuplab/muster/internal/testkit"
)

const armoury = `# Heroes
Name,Cost,Race,HP,Attack
Newt,1,Fen,500,50
Toad,2,Fen,700,60
Goat,1,Hill,600,40
Ram,2,Hill,800,55
# Traits
Trait,Count,Armor
Fen,1,10
Fen,2,30
Hill,2,15
# Items
Id,Item,Health,Attack,Attack speed (%),Crit,Mana,Emblem,Unique,Thorns
i1,Sword,,20,,25,,,,
i2,Bow,,10%,15,,,,,
i3,Coat,200,,,,10,,yes,0.35
i4,Fen Badge,,,,,,Fen,,`

// workbook saves text in which "# NAME" begins a sheet, after replacing each old string of edits by the next.
func workbook(t *testing.T, text string, edits ...string) string {
	t.Helper()
	for edit := range slices.Chunk(edits, 2) {
		if !strings.Contains(text, edit[0]) {
			t.Fatalf("the workbook has no %q", edit[0])
		}
		text = strings.Replace(text, edit[0], edit[1], 1)
	}
	return testkit.WriteFile(t, "book.xlsx", testkit.Workbook(text))
}

// armouryGame imports the workbook, and gives effects to a trait and to an item, as its designer would.
func armouryGame(t *testing.T) []byte {
	t.Helper()
	draft := testkit.Must(starter.Import(starter.Request{Roster: workbook(t, armoury), Output: "game.yaml"}))
	source := strings.Replace(string(draft.Source), "- name: Fen\n",
		"- name: Fen\n    rules: [{add: {armor: $Armor}}]\n", 1)
	return []byte(source +
		"items: [{name: Coat, aliases: [i3], rules: [{on: hurt, effects: [{damage: $Thorns * amount}]}]}]\n")
}

func itemKnobs(g *game.Game) string {
	var knobs []string
	for _, knob := range g.Knobs {
		if text, ok := strings.CutPrefix(knob.Override(), "item."); ok {
			knobs = append(knobs, text)
		}
	}
	return strings.Join(knobs, " ")
}

func TestASheetOfItemsGivesTheGameItsItems(t *testing.T) {
	g := testkit.Must(game.Parse("g.yaml", armouryGame(t), game.Options{Data: workbook(t, armoury)}))
	const want = "Coat.Thorns=0.35 Coat.health=200 Coat.start_mana=10 " +
		"Bow.attack_boost=0.1 Bow.attack_speed_boost=0.15 Sword.attack=20 Sword.crit_chance=0.25"
	if got := itemKnobs(g); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if badge := g.Items[2]; !g.Items[0].Unique || badge.Unique || g.Traits[badge.Emblems[0]].Name != "Fen" {
		t.Errorf("the items are %+v", g.Items)
	}
	bow := gamefile.Parse(g.Resolved(), new(fault.List)).Items[1].Rules[0]
	if bow.Add != nil || bow.Boost.Get("attack").Text != "$attack_boost" {
		t.Errorf("the bow's rule is %+v", bow)
	}
}

func TestTheGameFollowsItsSheetsOfItemsAndTraits(t *testing.T) {
	source := armouryGame(t)
	before := testkit.Must(game.Parse("g.yaml", source, game.Options{Data: workbook(t, armoury)}))
	const sword, badge = "i1,Sword,,20,,25,,,,\n", "i4,Fen Badge,,,,,,Fen,,"
	for want, edits := range map[string][]string{
		"":                                  {sword, "", badge, badge + "\n" + sword},
		"item.Sword.attack: 20 > 35":        {"Sword,,20", "Sword,,35"},
		"item.Coat.Thorns: 0.35 > 0.5":      {"0.35", "50%"},
		"item.Sword.health:  > 99":          {"Sword,,20", "Sword,99,20"},
		"item.Fen Badge.emblem: Fen > Hill": {",Fen,,", ",Hill,,"},
		"item.Ring:  > Ring":                {badge, badge + "\ni5,Ring,50"},
		"item.Sword: Sword > ":              {sword, ""},
		"item.Swords.name: Sword > Swords":  {"Sword", "Swords"},
		"item.Cloak.name: Coat > Cloak":     {"Coat", "Cloak"},
		"item.Sword.Thorns:  > 3 (unread)":  {"25,,,,", "25,,,,3"},
		"trait.Fen.Armor: 10/30 > 10/45":    {"Fen,2,30", "Fen,2,45"},
		"trait.Fen.tiers: 1/2 > 1/2/3":      {"Fen,2,30", "Fen,2,30\nFen,3,60"},
		"trait.Hill.tiers: 2 > 1":           {"Hill,2,15", "Hill,1,15"},
	} {
		after, err := game.Parse("g.yaml", source, game.Options{
			Data: workbook(t, armoury, edits...), Hold: before.Origin,
		})
		if err != nil {
			t.Errorf("%q: %v", edits, err)
			continue
		}
		var changes []string
		for _, c := range testkit.Must(diff.Compare(before, after)).Changes {
			text := fmt.Sprintf("%s: %v > %v", c.Path, c.Old, c.New)
			if c.Unread {
				text += " (unread)"
			}
			changes = append(changes, text)
		}
		if want == "" && changes != nil || want != "" && !slices.Contains(changes, want) {
			t.Errorf("%q changes %q, want %q", edits, changes, want)
		}
	}
}

func TestASheetOfItemsOrTraitsThatBreaksIsRefused(t *testing.T) {
	source := armouryGame(t)
	for want, edits := range map[string][]string{
		`item.health from the column "Health", which is lost`:          {"Item,Health", "Item,Vigor"},
		"under data.items.columns":                                     {"Emblem", "Crest"},
		`unknown sheet "Items"`:                                        {"# Items", "# Loot"},
		"row 4, column C (Health)":                                     {"Coat,200", "Coat,#REF!"},
		"row 4, column J (Thorns)":                                     {"0.35", "#DIV/0!"},
		"row 3, column B (Item)":                                       {"Bow", "#N/A"},
		`row 5, column H (Emblem): unknown trait "Fenn"; did you mean`: {",Fen,,", ",Fenn,,"},
		"expected yes or no":                                           {"yes", "maybe"},
		"expected one number":                                          {"Coat,200", "Coat,200/300"},
		"makes a crit_chance of 250%":                                  {",,25,", ",,250,"},
		"expected an amount of start_mana":                             {",10,,yes", ",10%,,yes"},
		"no variable $Thorns":                                          {"Thorns", "Spikes"},
		`unknown item "Coat"`:                                          {"i3,Coat", "i9,Cloak"},
		`tiers from the column "Traits.Count", which is lost`:          {"Count", "Heads"},
		"row 3, column C (Armor)":                                      {"Fen,2,30", "Fen,2,#REF!"},
	} {
		_, err := game.Parse("g.yaml", source, game.Options{Data: workbook(t, armoury, edits...)})
		if !fault.IsInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %s", edits, err, want)
		}
	}
}

func TestAnEntryWinsOverItsRow(t *testing.T) {
	const source = `format: 1
name: Own
data: {format: table, items: {sheet: Items}}
leave_out: [Bow]
pieces: []
items:
  - {name: Sword, vars: {attack: 7}, rules: [{add: {crit_chance: 50%}}]}
  - {name: Coat, rules: [{add: {health: 2 * $health}}]}
  - {name: Charm, rules: [{add: {dodge: 10%}}]}
`
	g := testkit.Must(game.Parse("g.yaml", []byte(source), game.Options{Data: workbook(t, armoury)}))
	if got := itemKnobs(g); got != "Sword.attack=7 Coat.health=200 Coat.start_mana=10" || len(g.Items) != 4 {
		t.Errorf("got %s of %+v", got, g.Items)
	}
	if coat := gamefile.Parse(g.Resolved(), new(fault.List)).Items[1]; coat.Rules[1].Add.Get("health") != nil {
		t.Error("the coat gives its health twice")
	}

	// What the file left to be guessed is held.
	later := workbook(t, armoury, "Item,Health", "Item,Vigor")
	_, err := game.Parse("g.yaml", []byte(source), game.Options{Data: later, Hold: g.Origin})
	if !fault.IsInput(err) || !strings.Contains(err.Error(), "the study read item.health") {
		t.Errorf("a lost column gives %v", err)
	}
}

func TestItemsAreReadOnlyIfTheGameFileAsks(t *testing.T) {
	const source = "format: 1\nname: Old\ndata: {format: table}\npieces: []\nitems: [{name: Sword, emblem: Fen}]"
	bare, _, _ := strings.Cut(armoury, "\n# Items")
	with := testkit.Must(game.Parse("g.yaml", []byte(source), game.Options{Data: workbook(t, armoury)}))
	without := testkit.Must(game.Parse("g.yaml", []byte(source), game.Options{Data: workbook(t, bare)}))
	if !bytes.Equal(with.Resolved(), without.Resolved()) {
		t.Errorf("the sheet of items made it:\n%s", with.Resolved())
	}
}

func TestImportTakesCorrectionsOfItems(t *testing.T) {
	for want, req := range map[string]starter.Request{
		"Coat.health=200":  {Roster: workbook(t, armoury, "# Items", "# Loot"), ItemSheet: "loot"},
		"Coat.vamp=0.35":   {Roster: workbook(t, armoury), Columns: []string{"Item.Vamp=Thorns"}},
		"Coat.health=2000": {Roster: workbook(t, armoury), Scales: []string{"item.health=10"}},
	} {
		if got := itemKnobs(testkit.Must(starter.Import(req)).Game); !slices.Contains(strings.Fields(got), want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	g := testkit.Must(starter.Import(starter.Request{Roster: workbook(t, armoury), ItemSheet: "none"})).Game
	if g.Items != nil {
		t.Errorf("none reads %v", g.Items)
	}

	broken := starter.Request{Roster: workbook(t, armoury, "Coat,200", "Coat,#REF!")}
	draft := testkit.Must(starter.Import(broken))
	notes := strings.Join(draft.Roster.Notes, " ")
	if draft.Game.Items != nil || !strings.Contains(notes, "row 4, column C") {
		t.Errorf("a broken sheet that no one asked for gives the notes %q", notes)
	}
	broken.ItemSheet = "Items"
	if _, err := starter.Import(broken); !fault.IsInput(err) {
		t.Errorf("one that was asked for gives %v", err)
	}
}

func TestItemsTakeTheFirstLevelOfAJoinedSheet(t *testing.T) {
	pieces, _, _ := strings.Cut(armoury, "# Items")
	path := workbook(t, pieces+"# ITEM\nITEM_ID,ITEM_NAME\n1,Sword\n2,Bow\n"+
		"# ITEM_STATS\nITEM_ID,ITEM_LEVEL,PHYSICAL_DAMAGE,ATTACK_SPEED\n1,2,90,0\n2,2,0,40\n1,1,45,0\n2,1,0,20")
	got := itemKnobs(testkit.Must(starter.Import(starter.Request{Roster: path})).Game)
	if got != "Bow.attack_speed_boost=0.2 Sword.attack=45" {
		t.Errorf("got %s", got)
	}
}
