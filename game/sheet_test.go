package game_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/testkit"
)

// boundSheet is a game file with its table. The separator is 0 for a workbook.
type boundSheet struct {
	source    string
	table     []byte
	separator rune
}

const sheetHeading = "format: 1\nname: x\ndata: {format: table}\n"

func textSheet(separator rune, entries, table string) boundSheet {
	return boundSheet{sheetHeading + entries, []byte(table), separator}
}

var (
	commaSheet = textSheet(';', "pieces: [{name: Newt, ability: {effects: [{damage: $bolt}]}}]",
		"name;rarity;hp;attack;attack interval (ms);dodge;mana;range;bolt;note\n"+
			"Newt;Common;650/1170;50,5;1250;12,5%;20/80;melee;5/5;\"two\nlines\"\n"+
			"Toad;Rare;1.200;60;1500;20;90;ranged;;\nEft;Epic;[700,1260,2268];40;1100;5;10/50;2;;\n")
	rowSheet = textSheet(',', "pieces: [{name: Toad, stats: {attack: 9}}]",
		"name,star,cost,hp,attack,armor,attack interval\nNewt,1,1,500,50,20,1.25\nNewt,2,1,900,90,20,\n"+
			"Toad,1,2,600,60,30,1.5\nToad,2,2,1000,99,35,\n")
	workbookSheet = boundSheet{source: `format: 1
name: x
data: {format: table, items: {}}
pieces: [{name: Newt, ability: {effects: [{damage: $Bolt}]}}]
traits:
  - {name: Fen, rules: [{add: {armor: $Guard}}]}
  - {name: Mage, rules: [{add: {armor: $Guard}}]}
items: [{name: Coat, rules: [{on: hurt, effects: [{damage: $Thorns * amount}]}]}]`,
		table: testkit.Workbook(`# Heroes
name,cost,traits,HP 1,HP 2,HP 3,attack,crit chance (%)
Newt,1,Fen,500,900,1620,50,25
Toad,2,Fen/Mage,600,1080,1944,60,10
# Hero skills
name,Bolt,mana
Newt,10/20/30%,60
# Traits
trait,count,Guard
Fen,2,
Fen,4,30
Mage,2/3,15/25
# Items
Item,Health,Attack,Attack speed (%),Thorns
Bow,,10%,15,
Coat,200,,,0.35`)}
)

// load reads the table, and returns the game as a study gives it back.
func (s boundSheet) load(t *testing.T, hold *game.Origin, overrides ...string) *game.Game {
	t.Helper()
	options := game.Options{Data: testkit.WriteFile(t, "table", s.table), Hold: hold}
	g := testkit.Must(game.Parse("g", []byte(s.source), options))
	stored := game.Options{Overrides: overrides}
	testkit.Must(0, json.Unmarshal(testkit.Must(json.Marshal(g.Origin)), &stored.Origin))
	return testkit.Must(game.Parse("stored", g.Resolved(), stored))
}

// typed returns the sheet after the edits.
func (s boundSheet) typed(edits []game.SheetEdit) boundSheet {
	if s.separator == 0 {
		book := testkit.Must(excelize.OpenReader(bytes.NewReader(s.table)))
		for _, edit := range edits {
			page, cell, _ := strings.Cut(edit.Cell, "!")
			testkit.Must(0, book.SetCellDefault(strings.Trim(page, "'"), cell, edit.New))
		}
		s.table = testkit.Must(book.WriteToBuffer()).Bytes()
		return s
	}
	var out bytes.Buffer
	reader, writer := csv.NewReader(bytes.NewReader(s.table)), csv.NewWriter(&out)
	reader.Comma, writer.Comma = s.separator, s.separator
	rows := testkit.Must(reader.ReadAll())
	for _, edit := range edits {
		column, row, err := excelize.CellNameToCoordinates(edit.Cell)
		rows[testkit.Must(row, err)-1][column-1] = edit.New
	}
	testkit.Must(0, writer.WriteAll(rows))
	s.table = out.Bytes()
	return s
}

func knobAt(g *game.Game, path string) game.Knob {
	return g.Knobs[slices.IndexFunc(g.Knobs, func(k game.Knob) bool { return k.Path == path })]
}

// wantRoundTrip fails unless the edits give next, and move no other knob.
func (s boundSheet) wantRoundTrip(t *testing.T, g *game.Game, next game.Knob, edits []game.SheetEdit) {
	t.Helper()
	after := s.typed(edits).load(t, g.Origin)
	for _, want := range g.Knobs {
		if want.Path == next.Path {
			want = next
		}
		if gamefile.IsEconomy(want.Path) { // Its defaults follow the costs.
			continue
		}
		if got := knobAt(after, want.Path); !slices.EqualFunc(got.Values, want.Values, isNear) {
			t.Errorf("after %v, %s is %v, want %v", edits, want.Path, got.Values, want.Values)
		}
	}
}

func TestTypingTheEditsGivesTheKnob(t *testing.T) {
	for _, c := range []struct {
		sheet              boundSheet
		path, change, want string
	}{
		{commaSheet, "piece.Newt.health", "=+10%", "[{C2 650/1170 715/1287}]"},
		{commaSheet, "piece.Newt.attack", "=1.125", "[{D2 50,5 1,1250}]"},
		{commaSheet, "piece.Newt.attack_speed", "=0.77", "[{E2 1250 1299}]"},
		{commaSheet, "piece.Newt.dodge", "=0.175", "[{F2 12,5% 17,5%}]"},
		{commaSheet, "piece.Toad.dodge", "=0.175", "[{F3 20 17,5}]"},
		{commaSheet, "piece.Newt.mana", "=70", "[{G2 20/80 20/70}]"},
		{commaSheet, "piece.Newt.start_mana", "=30", "[{G2 20/80 30/80}]"},
		{commaSheet, "piece.Newt.range", "=2", "[{H2 melee 2}]"},
		{commaSheet, "piece.Newt.ability.bolt", "=6", "[{I2 5/5 6/6}]"},
		{commaSheet, "piece.Newt.cost", "=3", "[{B2 Common Epic}]"},
		{commaSheet, "piece.Newt.cost", "=4", "[{B2 Common 4}]"},
		{commaSheet, "piece.Toad.health", "=-10%", "[{C3 1.200 1080}]"},
		{commaSheet, "piece.Toad.health", ".3=4000", "[{C3 1.200 1200/2160/4000}]"},
		{commaSheet, "piece.Eft.health", ".1=750", "[{C4 [700,1260,2268] [750, 1260, 2268]}]"},
		{rowSheet, "piece.Newt.health", ".2=950", "[{D3 900 950}]"},
		{rowSheet, "piece.Newt.armor", "=25", "[{F2 20 25} {F3 20 25}]"},
		{rowSheet, "piece.Newt.cost", "=3", "[{C2 1 3} {C3 1 3}]"},
		{rowSheet, "piece.Newt.attack_speed", "=0.7", "[{G2 1.25 1.4290}]"},
		{workbookSheet, "piece.Toad.health", "=+5%",
			"[{Heroes!D3 600 630} {Heroes!E3 1080 1134} {Heroes!F3 1944 2041.2}]"},
		{workbookSheet, "piece.Newt.crit_chance", "=0.3", "[{Heroes!H2 25 30}]"},
		{workbookSheet, "piece.Newt.ability.Bolt", "=+10%", "[{'Hero skills'!B2 10/20/30% 11/22/33%}]"},
		{workbookSheet, "trait.Fen.tiers", "=2/5", "[{Traits!B3 4 5}]"},
		{workbookSheet, "trait.Fen.Guard", "=10/35", "[{Traits!C2  10} {Traits!C3 30 35}]"},
		{workbookSheet, "trait.Mage.tiers", "=1/3", "[{Traits!B4 2/3 1/3}]"},
		{workbookSheet, "item.Bow.attack_boost", "=0.12", "[{Items!C2 10% 12%}]"},
		{workbookSheet, "item.Bow.attack_speed_boost", "=0.2", "[{Items!D2 15 20}]"},
		{workbookSheet, "item.Coat.Thorns", "=0.3", "[{Items!E3 0.35 0.3}]"},
	} {
		t.Run(c.path+c.change, func(t *testing.T) {
			g, next := c.sheet.load(t, nil), knobAt(c.sheet.load(t, nil, c.path+c.change), c.path)
			edits := g.InSheet(knobAt(g, c.path), next)
			if got := fmt.Sprint(edits); got != c.want {
				t.Fatalf("got %s, want %s", got, c.want)
			}
			c.sheet.wantRoundTrip(t, g, next, edits)
		})
	}
}

func TestStarsThatFollowByGrowthNeedNoNumber(t *testing.T) {
	g := commaSheet.load(t, nil)
	edits := g.InSheet(knobAt(g, "piece.Toad.health"), game.Knob{Values: []float64{1000, 1800, 3240}})
	if got := fmt.Sprint(edits); got != "[{C3 1.200 1000}]" {
		t.Errorf("got %s", got)
	}
}

func TestSomeKnobsHaveNoCellToEdit(t *testing.T) {
	early := rowSheet.load(t, nil)
	early.Origin.Cells = nil
	records := textSheet(0, "pieces: []", `[{"name": "Newt", "cost": 1, "hp": 500, "attack": 50}]`)
	shared := boundSheet{source: sheetHeading + "pieces: []", table: testkit.Workbook(
		"# Heroes\nname,cost,hp,attack,skill_id\nNewt,1,500,50,7\nToad,1,600,60,7\n# Skills\nskill_id,mana\n7,60")}
	for why, c := range map[string]struct {
		game *game.Game
		path string
		next []float64
	}{
		"no data file":     {mustParse(t, withOutliers), "piece.Imp.health", []float64{9}},
		"in the game file": {rowSheet.load(t, nil), "piece.Toad.attack", []float64{10}},
		"overridden":       {rowSheet.load(t, nil, "piece.Newt.armor=22"), "piece.Newt.armor", []float64{25}},
		"an early study":   {early, "piece.Newt.armor", []float64{25}},
		"JSON":             {records.load(t, nil), "piece.Newt.health", []float64{550}},
		"a shared row":     {shared.load(t, nil), "piece.Newt.mana", []float64{70}},
		"a falling pair":   {commaSheet.load(t, nil), "piece.Newt.mana", []float64{15}},
		"stars in a pair":  {commaSheet.load(t, nil), "piece.Newt.mana", []float64{80, 70}},
		"fewer tiers":      {workbookSheet.load(t, nil), "trait.Mage.tiers", []float64{2}},
	} {
		if edits := c.game.InSheet(knobAt(c.game, c.path), game.Knob{Path: c.path, Values: c.next}); edits != nil {
			t.Errorf("%s: got %v", why, edits)
		}
	}
}

func TestEveryCellOfARealWorkbookTakesItsEdit(t *testing.T) {
	path := testkit.Data(t, "chessrush.xlsx")
	g := testkit.Must(game.Load("chessrush", game.Options{Data: path}))
	var edits []game.SheetEdit
	var wanted []game.Knob
	for _, located := range g.Origin.Cells {
		now, next := knobAt(g, located.Path), game.Knob{Path: located.Path}
		for _, value := range now.Values {
			next.Values = append(next.Values, value*0.9)
		}
		key := now.Path[strings.LastIndex(now.Path, ".")+1:]
		if slices.Contains([]string{"cost", "range", "tiers"}, key) || slices.Equal(now.Values, next.Values) {
			continue
		}
		edits, wanted = append(edits, g.InSheet(now, next)...), append(wanted, next)
	}
	edited := boundSheet{table: testkit.Must(os.ReadFile(path))}.typed(edits)
	path = testkit.WriteFile(t, "edited.xlsx", edited.table)
	after := testkit.Must(game.Load("chessrush", game.Options{Data: path}))
	for _, want := range wanted {
		if got := knobAt(after, want.Path); !slices.EqualFunc(got.Values, want.Values, isNear) {
			t.Errorf("%s is %v, want %v", want.Path, got.Values, want.Values)
		}
	}
	if len(wanted) < 3*len(g.Pieces) {
		t.Errorf("only %d knobs have cells", len(wanted))
	}
}

func isNear(a, b float64) bool { return math.Abs(a-b) <= 5e-4*math.Abs(b) }
