package dataset_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/testkit"
)

var (
	// trees is the game of the files in testdata. Its ids are S1_Alder and the like.
	trees = testkit.Must(game.Load("testdata/game.yaml", game.Options{}))
	// namesOnly is the same game without ids.
	namesOnly = testkit.Must(game.Parse("names", []byte(strings.ReplaceAll(
		string(testkit.Must(os.ReadFile("testdata/game.yaml"))), "S1_", "Other ")), game.Options{}))
)

const (
	mixed    = "testdata/mixed-queues.jsonl"
	winner   = "Alder*2, Birch*2, Cedar"
	runnerUp = "Alder*3, Cedar*2, Dock"
)

// outline reads a file, and returns the match, placement and lineup of each board, and then the notes.
func outline(t *testing.T, g *game.Game, path string, options dataset.HistoryOptions) (lines []string) {
	t.Helper()
	history, err := dataset.ReadHistory(t.Context(), g, path, options)
	if err != nil {
		t.Errorf("%s: %v", path, err)
		return nil
	}
	for _, b := range history.Boards {
		lines = append(lines, fmt.Sprint(b.Match, b.Placement, " ", g.Format(b.Lineup)))
	}
	return append(lines, history.Notes...)
}

func textFile(t *testing.T, content string) string {
	t.Helper()
	return testkit.WriteFile(t, "matches", []byte(content))
}

func TestPublishedDumps(t *testing.T) {
	plain := []string{"0 1 " + winner, "0 2 " + runnerUp}
	oak := []string{"0 1 " + winner + ", +1 Oak", "0 2 " + runnerUp}
	second := []string{"1 1 Alder*2, Birch*2, Cedar*2, +1 Oak", "1 2 " + runnerUp}
	twice := slices.Concat(oak, []string{"1 1 " + winner + ", +1 Oak", "1 2 " + runnerUp})
	for file, want := range map[string][]string{
		"nested.jsonl":            twice,
		"nested.parquet":          twice,
		"flat-traits.csv":         oak,
		"prefixed-ids-match.json": oak,
		"dict-cells-python.csv":   plain,
		"column-per-piece.csv":    plain,
		"one-hot-header.csv": {
			"0 1 Alder, Birch, Cedar", "0 2 Alder, Cedar, Dock",
			`Columns that look like units or traits, but are not read: 4 (D "alder", E "birch", F "cedar", G "dock").`,
		},
		"failed-requests.jsonl": slices.Concat(oak, second, []string{"Failed requests passed over: 2."}),
		"mixed-queues.jsonl": slices.Concat(oak, second, []string{
			"2 1 Alder*2, Birch*2, Cedar*3, +1 Oak", "2 2 " + runnerUp,
			"Matches of other queues left out: 2 (1 of 1150 double-up, 1 of 1130 hyper-roll); --queue all keeps them.",
			"Matches of other patches left out: 1 (1 of 12.7); --game-version all keeps them.",
		}),
	} {
		for _, g := range []*game.Game{trees, namesOnly} {
			got := outline(t, g, filepath.Join("testdata", file), dataset.HistoryOptions{})
			if !slices.Equal(got, want) {
				t.Errorf("%s, with ids %t: got %q", file, g == trees, got)
			}
		}
	}
}

func TestBoardsInCellsAndColumns(t *testing.T) {
	for name, table := range map[string]string{
		"JSON": `match,placement,units
m,1,"[{""character_id"":""S1_Alder"",""tier"":2},{""character_id"":""S1_Birch"",""tier"":2}]"`,
		"NumPy": `match,placement,units
m,1,"[{'character_id': 'S1_Alder', 'items': array([], dtype=int64), 'tier': np.int64(2)}
 {'character_id': 'S1_Birch', 'items': None, 'tier': 2.0}]"`,
		"a participant": `match,player
m,"{'placement': 1, 'units': [{'character_id': 'S1_Alder', 'tier': 2}, {'character_id': 'S1_Birch', 'tier': 2}]}"`,
		"keyed by name": `gameId,Ranked,champion
m,1,"{'S1_Alder': {'items': [], 'star': 2}, 'S1_Birch': {'items': [], 'star': 2}}"`,
		"objects of another game": `match,placement,board
m,1,"[{'name': 'Alder', 'stars': 2}, {'name': 'Birch', 'stars': 2}]"`,
		"paths in any order": `units.10.tier,units.10.character_id,units.2.tier,units.2.character_id,placement,match_id
2.0,S1_Birch,2.0,S1_Alder,1,m`,
		"stars after a dash": "match,placement,lineup\nm,1,S1_Alder-2|S1_Birch-2",
		"a column a piece":   "match,placement,Alder,Birch,Cedar,Dock\nm,1,2,2,,0",
	} {
		for _, g := range []*game.Game{trees, namesOnly} {
			got := outline(t, g, textFile(t, table), dataset.HistoryOptions{})
			if !slices.Equal(got, []string{"0 1 Alder*2, Birch*2"}) {
				t.Errorf("%s, with ids %t: got %q", name, g == trees, got)
			}
		}
	}
}

func TestWhatATableMightHide(t *testing.T) {
	for name, test := range map[string]struct{ table, want string }{
		"traits under any heading": {"match,place,lineup,combination\nm,1,Alder,{'S1_Oak': 2}", "0 1 Alder, +1 Oak"},
		"traits beside units by name": {
			"match,place,units_0_name,traits_0_name,traits_0_num_units\nm,1,Alder,Oak,2", "0 1 Alder, +1 Oak",
		},
		"a piece that the game lacks": {
			"match,place,S1_Alder_tier,S1_Elm_tier,S1_Dock_tier\nm,1,1,0,1\nm,2,1,2,0",
			`0 1 Alder, Dock; Boards left out for units that the game lacks: 1 ("S1_Elm").`,
		},
		"a prefix that few ids have": {
			"match,place,lineup\nm,1,Alder|Birch\nm,2,Dark_Alder",
			`0 1 Alder, Birch; Boards left out for units that the game lacks: 1 ("Dark_Alder").`,
		},
		"traits without counts": {
			"match,placement,traits_0_name,units_0_character_id\nm,1,S1_Oak,S1_Alder",
			`0 1 Alder; Columns that look like units or traits, but are not read: 1 (C "traits_0_name").`,
		},
		"a team":    {"match,team,place,lineup\nm,x,1,Alder\nm,x,1,Birch", "0 1 Alder; 0 1 Birch"},
		"Double Up": {"match,queue,place,lineup\nm,1160,1,Alder\nm,1160,1,Birch", "0 1 Alder; 0 1 Birch"},
	} {
		got := outline(t, trees, textFile(t, test.table), dataset.HistoryOptions{Queues: []string{"all"}})
		if strings.Join(got, "; ") != test.want {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestChoiceOfQueuesAndPatches(t *testing.T) {
	for _, test := range []struct {
		queues, versions []string
		matches          int
	}{
		{[]string{"all"}, []string{"all"}, 6},
		{[]string{"all"}, nil, 5},
		{nil, []string{"12.7"}, 1},
		{nil, []string{"12.6", "12.7"}, 4},
		{[]string{"Double Up"}, nil, 1},
		{[]string{"1130", "ranked"}, nil, 4},
	} {
		options := dataset.HistoryOptions{Queues: test.queues, Versions: test.versions}
		history, err := dataset.ReadHistory(t.Context(), trees, mixed, options)
		if err != nil || history.Matches != test.matches {
			t.Errorf("%v: got %v, %v; want %d matches", options, history, err, test.matches)
		}
	}
}

func TestOfTwoPatchesAsCommonTheLaterIsKept(t *testing.T) {
	path := textFile(t, "match,patch,lineup\na,12.9,Alder\nb,１２.１０,Birch")
	if got := outline(t, trees, path, dataset.HistoryOptions{}); len(got) != 2 || got[0] != "0 0 Birch" {
		t.Errorf("got %q", got)
	}
}

func TestBadDumpsNameTheCause(t *testing.T) {
	for _, test := range []struct {
		path    string
		options dataset.HistoryOptions
		want    string
	}{
		{path: "testdata/rounded-ids.csv", want: `match "4.2557E+09": 1, 2; a spreadsheet seems to have rounded`},
		{path: textFile(t, "match,lineup\n4.2557E+09,Alder\n4.2557E+09,Birch"), want: "seems to have rounded"},
		{path: textFile(t, "match,place,lineup\nm,1,Alder\nm,1,Birch"), want: "several matches may share this id"},
		{path: textFile(t, "match,team,place,lineup\nm,x,1,Alder\nm,y,1,Birch"), want: "placements repeat"},
		{path: textFile(t, "match,queue,lineup\nm,1130,Alder"), want: "choose with --queue 1130 or --queue all"},
		{path: textFile(t, `null {"status": 429} {"message": "Bad Gateway"}`), want: "Failed requests passed over: 3."},
		{
			path: textFile(t, "match,placement,units\nm,1,\"[{'character_id': 'S1_Alder'}, {'char\""),
			want: "row 2, column C (units): it is cut short",
		},
		{path: textFile(t, "match,Alder,Birch\nm,#REF!,1\nm,2,0"), want: "row 2, column B (Alder): expected a star"},
		{path: testkit.WriteFile(t, "dump.zip", []byte("PK\x03\x04")), want: "is an archive; unpack it"},
		{mixed, dataset.HistoryOptions{Queues: []string{"1090"}}, `queue "1090"; it has 4 of 1100 ranked`},
		{mixed, dataset.HistoryOptions{Versions: []string{"9.9"}}, "it has 3 of 12.6, 1 of 12.7"},
		{mixed, dataset.HistoryOptions{Encoding: "klingon"}, `--matches-encoding: unknown encoding "klingon"`},
	} {
		_, err := dataset.ReadHistory(t.Context(), trees, test.path, test.options)
		if !fault.IsInput(err) || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v, want %q", err, test.want)
		}
	}
}

func TestReadingSaysHowAFileWasRead(t *testing.T) {
	history := testkit.Must(dataset.ReadHistory(t.Context(), namesOnly, mixed, dataset.HistoryOptions{}))
	want := "Read as Riot's format in JSON; queue 1100 ranked; patch 12.6; ids without their prefix S1_. " +
		"Matches: 3. Boards: 6. The first, in place 1, is " + winner + ", +1 Oak."
	if got := history.Account(); len(got) != 3 || got[0] != want {
		t.Errorf("got %q", got)
	}
}

func TestEncodingOverrulesTheDetector(t *testing.T) {
	path := textFile(t, testkit.Must(simplifiedchinese.GBK.NewEncoder().String("match,lineup\nm,巫女\n")))
	history := testkit.Must(dataset.ReadHistory(t.Context(), small, path, dataset.HistoryOptions{Encoding: "cp936"}))
	if !strings.HasSuffix(history.Reading, "encoding gbk. Matches: 1. Boards: 1. The first is 巫女.") {
		t.Errorf("got %q", history.Reading)
	}
}

func TestFolderOfMatches(t *testing.T) {
	first, second, _ := strings.Cut(string(testkit.Must(os.ReadFile("testdata/nested.jsonl"))), "\n")
	folder := t.TempDir()
	for name, content := range map[string]string{
		"a/m0.json": first, "b/m0.json": first, "b/m1.json.gz": gzipped(second),
		"b/m2.json": `{"status": {"status_code": 404}}`, "b/m3.json": "",
		"README.md": "# Matches", "ids.json": `["m0", "m1"]`, "players.csv": "puuid,league\np1,Gold\n",
		".DS_Store": "\x00", "queue_id=1130/part-0.csv": "match,place,lineup\nm4,1,Alder\n",
	} {
		path := filepath.Join(folder, name)
		testkit.Must(0, os.MkdirAll(filepath.Dir(path), 0o700))
		testkit.Must(0, os.WriteFile(path, []byte(content), 0o600))
	}
	want := append(outline(t, trees, "testdata/nested.jsonl", dataset.HistoryOptions{}),
		`Files passed over, since they hold no matches: 3 ("README.md", "ids.json", "players.csv").`,
		"Matches of other queues left out: 1 (1 of 1130 hyper-roll); --queue all keeps them.",
		"Failed requests passed over: 2.",
		"Repeated matches left out: 1.")
	if got := outline(t, trees, folder, dataset.HistoryOptions{}); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

// A table of over 1 MB is streamed, and must lose no row, nor its count of lines.
func TestLongFlatTable(t *testing.T) {
	const matches = 14_000
	const units = "[{'character_id': 'S1_Alder', 'tier': 2}\n {'character_id': 'S1_Dock', 'tier': 1}]"
	var table strings.Builder
	table.WriteString("match_id;placement;units\n")
	for i := range matches {
		fmt.Fprintf(&table, "%d;1;\"%s\"\n", i, units)
	}
	got := outline(t, trees, textFile(t, table.String()), dataset.HistoryOptions{})
	if len(got) != matches || got[matches-1] != fmt.Sprint(matches-1, " 1 Alder*2, Dock") {
		t.Errorf("got %d boards and notes", len(got))
	}
	table.WriteString("last;1;\"[{'character_id': 'S1_Alder', 'tier': 'two'}]\"\n")
	_, err := dataset.ReadHistory(t.Context(), trees, textFile(t, table.String()), dataset.HistoryOptions{})
	want := fmt.Sprintf("row %d, column C (units)", 2*matches+2)
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}

// publish writes the first matches of a dump in the forms that pandas and DuckDB give it.
const publish = `
import gzip, itertools, json, sys, duckdb, pandas as pd
matches = [json.loads(line) for line in itertools.islice(gzip.open(sys.argv[1]), 10)]
boards = [{"match_id": m["metadata"]["match_id"]} | p for m in matches for p in m["info"]["participants"]]
def flat(value, path=()):
    if not isinstance(value, (dict, list)):
        return {"_".join(map(str, path)): value}
    members = value.items() if isinstance(value, dict) else enumerate(value)
    return {k: v for key, member in members for k, v in flat(member, path + (key,)).items()}
for name, table in {
    "matches": pd.DataFrame(matches),
    "normalized": pd.json_normalize(matches),
    "exploded": pd.json_normalize(matches).explode("info.participants"),
    "boards": pd.DataFrame(boards),
    "units": pd.DataFrame(boards).explode("units"),
    "flat-boards": pd.DataFrame(map(flat, boards)).sort_index(axis=1),
    "flat-matches": pd.DataFrame(map(flat, matches)),
}.items():
    table.to_csv(name + ".csv")
    table.map(lambda v: json.dumps(v) if isinstance(v, (dict, list)) else v).to_csv(name + "-json.csv", sep=";")
    table.to_parquet(name + ".parquet")
pd.DataFrame(boards).to_excel("boards.xlsx")
pd.read_parquet("boards.parquet").to_csv("numpy.csv")
json.dump({m["metadata"]["match_id"]: m for m in matches}, open("keyed.json", "w"), indent=1)
json.dump({"matches": matches}, open("wrapped.json", "w"))
json.dump(matches, open("list.json", "w"))
duckdb.sql("copy (from 'list.json') to 'duckdb.parquet'; copy (from 'list.json') to 'duckdb.csv'")
`

func TestRealMatchesReadAlikeHoweverTheyArePublished(t *testing.T) {
	g := testkit.Must(game.Load("tft-6.5", game.Options{Data: testkit.Data(t, "tft/roster-12.6.json")}))
	source := testkit.Must(filepath.Abs(testkit.Data(t, "tft/matches-12.6.jsonl.gz")))
	want := testkit.Must(dataset.ReadHistory(t.Context(), g, source, dataset.HistoryOptions{})).Boards
	want = slices.DeleteFunc(want, func(b dataset.Board) bool { return b.Match >= 10 })
	for _, path := range python(t, publish, source) {
		if got, err := dataset.ReadHistory(t.Context(), g, path, dataset.HistoryOptions{}); err != nil {
			t.Error(err)
		} else if !reflect.DeepEqual(got.Boards, want) {
			t.Errorf("%s: the boards differ from those of the JSON: %q", filepath.Base(path), got.Account())
		}
	}
}
