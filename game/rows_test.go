package game_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

const (
	weeklyGame = `format: 1
name: Weekly
data: {format: table}
board: {team_size: 2}
traits:
  - {name: Fen, tiers: 2, rules: {add: {armor: 5}}}
pieces:
  - {name: Newt, aliases: h1, stats: {mana: 50}, vars: {spit: 70}, ability: {effects: {damage: $spit}}}
  - {name: Toad, aliases: h2}
`
	weeklyRows = "id,name,cost,race,hp,attack\nh1,Newt,1,Fen,500,50\nh2,Toad,2,Fen,700,40\n"
	dragonRow  = "h3,Dragon,5,Sky,2000,90\n"
)

func bindRows(t *testing.T, source, rows string, overrides ...string) (*game.Game, error) {
	t.Helper()
	data := testkit.WriteFile(t, "rows.csv", []byte(rows))
	return game.Parse("g.yaml", []byte(source), game.Options{Data: data, Overrides: overrides})
}

func TestANewRowAndItsTraitAreInTheGame(t *testing.T) {
	g := testkit.Must(bindRows(t, weeklyGame, weeklyRows+dragonRow))
	wantKnob(t, g, "piece.Dragon.health", 2000)
	wantKnob(t, g, "piece.Dragon.cost", 5)
	wantKnob(t, g, "trait.Sky.tiers", 1)
	want := []game.Approximation{
		{Kind: "trait", Name: "Sky", Note: "It is new in the data file, and does nothing yet. Its tiers are guessed."},
		{Kind: "piece", Name: "Dragon", Note: "It is new in the data file, and has no ability yet."},
	}
	if !slices.Equal(g.Approximated, want) || !slices.Equal(g.Traits[1].Pieces, []game.PieceID{2}) {
		t.Errorf("the notes are %v, and the traits %v", g.Approximated, g.Traits)
	}
	if got := g.Format(mustLineup(t, g, "h3")); got != "Dragon" {
		t.Errorf("its id gives %q", got)
	}
	wantStandsAlone(t, g)
}

func TestANewTraitTakesItsTiersFromTheData(t *testing.T) {
	g := testkit.Must(bindEdited(t, []string{"  - {name: Pack,", "#"}, nil))
	wantKnob(t, g, "trait.Pack.tiers", 2, 4)
	if _, err := g.FindTrait("Set1_Pack"); err != nil {
		t.Error(err)
	}
}

func TestANewRowMayShareAName(t *testing.T) {
	g := testkit.Must(bindEdited(t, nil, []string{`"name": "Owl"`, `"name": "Fox"`}))
	wantKnob(t, g, "piece.Fox (T1_Owl).cost", 3)
}

func TestNumbersThatANewRowLacksAreMarked(t *testing.T) {
	g := testkit.Must(bindRows(t, weeklyGame, weeklyRows+"h3,Dragon,,Fen,,90\n"))
	wantKnob(t, g, "piece.Dragon.health", 700)
	wantKnob(t, g, "piece.Dragon.cost", 1)
	note := g.Approximated[0].Note
	if !strings.HasSuffix(note, "health is made up. Its cost is made up.") ||
		!slices.Equal(g.Mining.Without, []game.PieceID{2}) {
		t.Errorf("the note is %q, and mining leaves out %v", note, g.Mining.Without)
	}
	wantStandsAlone(t, g)

	const bare = "format: 1\nname: x\ndata: {format: table}\npieces: {name: Newt, cost: 1}"
	g = testkit.Must(bindRows(t, bare, "name,race\nNewt,Fen\nToad,Fen\n"))
	if len(g.Pieces) != 2 || !g.HistoryOnly || g.Mining.Without != nil {
		t.Errorf("a roster of names gives\n%s", g.Resolved())
	}
}

func TestANewNameOnAnOldID(t *testing.T) {
	rows := strings.Replace(weeklyRows, "Newt", "Eft", 1)
	g := testkit.Must(bindRows(t, weeklyGame, rows, "piece.Newt.ability.spit=+10"))
	wantKnob(t, g, "piece.Eft.ability.spit", 80)
	if got := g.Format(mustLineup(t, g, "Newt, h1, Eft")); got != "Eft, Eft, Eft" || len(g.Pieces) != 2 {
		t.Errorf("its names give %q, among %v", got, g.Pieces)
	}
	wantStandsAlone(t, g)

	own := testkit.Must(bindRows(t, strings.Replace(weeklyGame, "h1", "[h1, Eft]", 1), rows))
	wantKnob(t, own, "piece.Newt.ability.spit", 70)

	trait := testkit.Must(bindEdited(t, []string{"name: Pack,", "name: Herd, aliases: Set1_Pack,"}, nil))
	wantKnob(t, trait, "trait.Pack.Fury", 10, 25)
	if _, err := trait.FindTrait("Herd"); err != nil {
		t.Error(err)
	}
}

func TestAStudyRemembersTheIDsThatAGameFileLacks(t *testing.T) {
	source := strings.Replace(weeklyGame, "aliases: h1, ", "", 1)
	g := testkit.Must(bindRows(t, source, weeklyRows))
	for _, name := range []string{"Eft", "Olm"} {
		var stored *game.Origin
		if err := json.Unmarshal(testkit.Must(json.Marshal(g.Origin)), &stored); err != nil {
			t.Fatal(err)
		}
		study := testkit.Must(game.Parse("game.json", g.Resolved(), game.Options{Origin: stored}))
		data := testkit.WriteFile(t, "rows.csv", []byte(strings.Replace(weeklyRows, "Newt", name, 1)))
		g = testkit.Must(game.Parse("g.yaml", []byte(source), game.Options{Data: data, Hold: study.Origin}))
		wantKnob(t, g, "piece."+name+".ability.spit", 70)
		if len(g.Pieces) != 2 {
			t.Errorf("the pieces are %v", g.Pieces)
		}
	}
}

func TestWhatIsLeftOutLeavesNoTrace(t *testing.T) {
	want := testkit.Must(bindRows(t, weeklyGame, weeklyRows))
	for _, name := range []string{"Dragon", "H3", "[dragon, Sky]"} {
		g := testkit.Must(bindRows(t, weeklyGame+"leave_out: "+name, weeklyRows+dragonRow))
		if !bytes.Equal(g.Resolved(), want.Resolved()) || !slices.Equal(g.Origin.Unread, want.Origin.Unread) {
			t.Errorf("without %s, the game is\n%s\nand leaves %v unread", name, g.Resolved(), g.Origin.Unread)
		}
	}
	g := testkit.Must(bindRows(t, weeklyGame+"leave_out: Sky", weeklyRows+dragonRow))
	if len(g.Pieces) != 3 || bytes.Contains(g.Resolved(), []byte("Sky")) {
		t.Errorf("without its trait, the game is\n%s", g.Resolved())
	}
	wantStandsAlone(t, g)
}

func TestEditsThatNeedTheDesigner(t *testing.T) {
	replaced := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(weeklyRows) }
	for _, c := range []struct {
		more, rows string
		line       int
		cause      string
	}{
		{"", replaced("h2,Toad,2,Fen,700,40\n", dragonRow), 9, "If it was removed, delete this entry"},
		{"", replaced("h1", "h2", "h2", "h1"), 8, "the id h1 belongs to Toad, and Newt is another row"},
		{"", replaced("Fen", "Bog"), 6, "no piece has the trait Fen"},
		{"leave_out: Dargon", weeklyRows + dragonRow, 10, `did you mean "Dragon"?`},
		{"leave_out: Toad", weeklyRows, 10, "has an entry too"},
	} {
		_, err := bindRows(t, weeklyGame+c.more, c.rows)
		wantRefusal(t, err, fmt.Sprintf("g.yaml:%d:", c.line), c.cause)
	}
	_, err := game.Parse("g.yaml", []byte(readText(t, smallPath)+"leave_out: Dragon"), game.Options{})
	wantRefusal(t, err, "this game has no data section")
}
