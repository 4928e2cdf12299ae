package starter_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/sheet"
	"github.com/lineuplab/muster/internal/gamefile/starter"
	"github.com/lineuplab/muster/internal/testkit"
)

func importText(t testing.TB, text, set string) (*starter.Draft, error) {
	path := testkit.WriteFile(t, "roster", []byte(text))
	return starter.Import(starter.Request{Roster: path, Output: path + ".yaml", Set: set})
}

func pieceNames(g *game.Game) []string {
	var list []string
	for _, piece := range g.Pieces {
		list = append(list, piece.Name)
	}
	return list
}

func TestNamesStayText(t *testing.T) {
	plain := []string{"null", "No", "007", "1e3", "a: b", "#1", "=SUM(A1)", `"Q" \n`, "&a", "!t", "[x]", "{{.}}", "~",
		"- x", "Kai'Sa", "剑圣", "A\u200dB", "%d", "<<"}
	rows := [][]string{{"name", "cost", "race"}, {"C+, D*\nE", "1", "X@Y"}}
	for _, name := range plain {
		rows = append(rows, []string{sheet.Guard(name), "1", "true"})
	}
	draft, err := importText(t, string(testkit.Must(sheet.CSV(rows))), "")
	if err != nil {
		t.Fatal(err)
	}
	g := draft.Game
	if got, want := pieceNames(g),
		append([]string{"C(plus)(comma) D(asterisk) E"}, plain...); !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
	if g.Traits[0].Name != "X(at)Y" || g.Traits[1].Name != "true" {
		t.Errorf("the traits are %+v", g.Traits)
	}
}

func TestWhatIsLackingIsMadeUpAndMarked(t *testing.T) {
	draft := testkit.Must(importText(t,
		"name,cost,race,hp,atk\nA,1,Fen,500,50\nB,1,Fen,700,50\nC,2,Fen,,60\nD,,Fen,600,50\nE,3,Hill,900,70", ""))
	g, missing := draft.Game, strings.Join(draft.Missing, "\n")
	for _, want := range []string{"health of C. For now it is 700", "cost of D", "tiers of every trait", "abilities",
		"effects"} {
		if !strings.Contains(missing, want) {
			t.Errorf("%q is not among:\n%s", want, missing)
		}
	}
	if !slices.Equal(g.Mining.Without, []game.PieceID{2, 3}) || !slices.Equal(g.Traits[0].Tiers, []int{2, 4}) ||
		!slices.Equal(g.Traits[1].Tiers, []int{1}) {
		t.Errorf("mining is %+v, and the traits are %+v", g.Mining, g.Traits)
	}
	if len(g.Approximated) != len(g.Pieces)+len(g.Traits) {
		t.Errorf("the notes are %v", g.Approximated)
	}
}

func TestCommunityDragon(t *testing.T) {
	const export = `{"sets": {"0": {}, "1": {"champions": [{"traits": ["A"]}]}, "2": {
		"champions": [
			{"name": "Wolf", "apiName": "T_Wolf", "cost": 1, "traits": ["Pack, Wild"],
				"stats": {"hp": 500, "damage": 50, "range": 0}},
			{"name": "Wolf", "apiName": "T_Wolf2", "cost": 2, "traits": ["Pack, Wild", "Lone"],
				"stats": {"hp": 0, "damage": 60}},
			{"name": "Dummy", "apiName": "T_Dummy", "cost": 8, "traits": []}],
		"traits": [{"name": "Pack, Wild", "apiName": "T_Pack", "effects": [{"minUnits": 2, "maxUnits": 25000}]},
			{"name": "Lone", "effects": []}]}}}`
	if _, err := importText(t, export, ""); !fault.IsInput(err) ||
		!strings.Contains(err.Error(), "--set-name:\n  1 (set 1") {
		t.Errorf("with no set chosen: %v", err)
	}
	draft, err := importText(t, export, "2")
	if err != nil {
		t.Fatal(err)
	}
	if g := draft.Game; !slices.Equal(pieceNames(g), []string{"Wolf", "Wolf (T_Wolf2)"}) || g.Pieces[1].Cost != 2 ||
		len(g.Traits) != 2 {
		t.Errorf("got %+v and %+v", g.Pieces, g.Traits)
	}
}

func TestAGameAndItsRosterMoveTogether(t *testing.T) {
	path := testkit.WriteFile(t, "r.csv", []byte("name,cost\nA,1"))
	before, after := filepath.Dir(path), filepath.Join(t.TempDir(), "moved")
	output := filepath.Join(before, "new folder", "g.yaml")
	draft := testkit.Must(starter.Import(starter.Request{Roster: path, Output: output}))
	testkit.Must(0, os.MkdirAll(filepath.Dir(output), 0o755))
	testkit.Must(0, os.WriteFile(output, draft.Source, 0o644))
	testkit.Must(0, os.Rename(before, after))
	if _, err := game.Load(filepath.Join(after, "new folder", "g.yaml"), game.Options{}); err != nil {
		t.Error(err)
	}
}

func TestRealRosters(t *testing.T) {
	for _, test := range []struct {
		file, set            string
		pieces, gold, traits int
	}{
		{"sheets/three-header-rows.xlsx", "", 34, 81, 9},
		{"sheets/per-star-cells.csv", "", 64, 182, 26},
		{"sheets/semicolons.csv", "", 61, 168, 25},
		{"chessrush.xlsx", "", 54, 148, 21},
		{"tft/roster-12.6.json", "6", 60, 171, 28},
	} {
		draft, err := starter.Import(starter.Request{Roster: testkit.Data(t, test.file), Output: "g.yaml",
			Set: test.set})
		if err != nil {
			t.Fatal(err)
		}
		g, gold := draft.Game, 0
		for _, piece := range g.Pieces {
			gold += piece.Cost
		}
		if len(g.Pieces) != test.pieces || gold != test.gold || len(g.Traits) != test.traits {
			t.Errorf("%s has %d pieces worth %d gold, and %d traits", test.file, len(g.Pieces), gold, len(g.Traits))
		}
	}
}

func BenchmarkImport(b *testing.B) {
	for _, pieces := range []int{60, 600, 2000} {
		text := "name,cost,race,class,hp,attack,attack speed,range\n"
		for i := range pieces {
			text += fmt.Sprintf("Piece %d,%d,Race %d,Class %d,600/1080/1944,50/90/162,0.7,1\n", i, 1+i%5, i%(pieces/20),
				i%(pieces/30))
		}
		path := testkit.WriteFile(b, "r.csv", []byte(text))
		b.Run(fmt.Sprint(pieces), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				testkit.Must(starter.Import(starter.Request{Roster: path, Output: "g.yaml"}))
			}
		})
	}
}

func FuzzImport(f *testing.F) {
	f.Add("id,name,star,cost,race,hp,atk,mana\n1,A,1,1,\"['x', 'y']\",5,1,0/50\n1,,2,1,3,9,2,\n2,B+,1,rare,,,,")
	f.Add(",0")
	f.Add("name;tier;HP;;\n;;1;2;3\nA;★;1,5;2;3")
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := importText(t, text, ""); err != nil && !fault.IsInput(err) {
			t.Fatalf("not an input error: %v", err)
		}
	})
}
