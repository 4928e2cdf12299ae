package dataset_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/testkit"
)

// savedAs returns a table in each encoding that a spreadsheet may give it.
func savedAs(table string) map[string]string {
	const comment = "# 这是我们从游戏里导出的记录，每一行都是一个玩家的阵容\n" // One name is too little to tell GBK by.
	return map[string]string{
		"utf-8":   table,
		"windows": "\ufeff" + strings.ReplaceAll(table, "\n", "\r\n"),
		"utf-16":  testkit.Must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(table)),
		"gbk":     testkit.Must(simplifiedchinese.GBK.NewEncoder().String(comment + table)),
		"gzip":    gzipped(table),
	}
}

// python runs a script in a new folder, and returns the paths of what it wrote.
func python(t *testing.T, script string, args ...string) (paths []string) {
	t.Helper()
	command := exec.Command(testkit.Python(t), append([]string{"-X", "utf8", "-c", script}, args...)...)
	command.Dir = t.TempDir()
	if out, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	for _, entry := range testkit.Must(os.ReadDir(command.Dir)) {
		paths = append(paths, filepath.Join(command.Dir, entry.Name()))
	}
	return paths
}

func readMatches(t *testing.T, content string) (*dataset.History, error) {
	t.Helper()
	return dataset.ReadHistory(t.Context(), armed, testkit.WriteFile(t, "matches", []byte(content)),
		dataset.HistoryOptions{})
}

// describe returns a line for each board, and then the notes.
func describe(h *dataset.History) (lines []string) {
	for _, b := range h.Boards {
		lines = append(lines, fmt.Sprint(b.Match, b.Placement, b.Round, " ", armed.Format(b.Lineup)))
	}
	return append(lines, h.Notes...)
}

var threeBoards = []string{"0 1 30 Archer*2+Sword+Elf Ears, 巫女", "0 2 29 Ogre*3", "1 1 25 Grunt, Grunt+Sword"}

// matchTables holds threeBoards in many layouts.
var matchTables = map[string]string{
	"lineup column": `match,placement,round,lineup
a,1,30,"Archer*2+Sword+Elf Ears, 巫女"
a,2,29,Ogre*3
b,1,25,"Grunt, Grunt+Sword"
`,
	"title, ranks and stray columns": `Ladder export

Game ID;Rank;Place;Last Round;Tier;Level;Comp;Units;Board
7;Gold;1st;30.0;GOLD;8;Elves;2;Archer 2★+Sword+Elf Ears | 巫女
7;Iron;2nd;29.0;IRON;7;Solo;1;Ogre★★★
Game ID;Rank;Place;Last Round;Tier;Level;Comp;Units;Board
8;Gold;1st;25.0;GOLD;9;Orcs;2;Grunt / Grunt+Sword
`,
	"merged match cells": `match,rank,round,lineup
a,1,30,"Archer(2)+Sword+Elf Ears; 巫女"
,2,29,三星Ogre
b,1,25,Grunt Grunt+Sword
`,
	"lists from pandas": `,match_id,placement,last_round,units,tiers,items
0,a,1,30,"['Set_Archer', '巫女']","[2, 1]","[['Item_Sword', 'Item_Ears'], []]"
1,a,2,29,['Ogre'],[3],[[]]
2,b,1,25,['Grunt' 'Grunt'],[1 1],"[[], [11]]"
`,
	"a piece a column": "" +
		`match,placement,round,unit1,unit1_star,unit1_item1,unit1_item2,unit2,unit2_star,unit2_item1,unit2_item2
a,1,30,Archer,2,Sword,Elf Ears,巫女,1.0,,
a,2,29,Ogre,3,,,-,,,
b,1,25,Grunt,1,,,Grunt,,11.0,
`,
	"stars and items apart": `match,placement,round,Hero 1,Hero 2,Star 1,Star 2,Items 1,Items 2
a,1,30,Archer,巫女,2,1,Sword|Elf Ears,
a,2,29,,Ogre,,3,,
b,1,25,Grunt,Grunt,1,1,,Sword
`,
	"repeated Chinese headings": `对局编号,名次,淘汰回合,英雄,星级,装备,英雄,星级,装备
a,第一名,30,Archer,2星,Sword、Elf Ears,巫女,一星,无
a,第2名,29,Ogre,★★★,,,,
b,1,25,Grunt,1,,Grunt,1,Sword
`,
	"a row a unit": "match_id\tpuuid\tplacement\tlast_round\tlevel\tcharacter_id\ttier\titems\ttraits\n" +
		"a\tp\t1\t30\t8\tSet_Archer\t2\tSword, Elf Ears\tElf\n" +
		"b\tp\t1\t25\t9\tGrunt\t1\t\tOrc\n" +
		"a\tq\t2\t29\t7\tOgre\t3\t\t\n" +
		"b\tp\t1\t25\t9\tGrunt\t1\tSword\tOrc\n" +
		"a\tp\t1\t30\t8\t巫女\t1\t\t法师\n",
	"a row a unit, by placement, in merged cells": `场次,排名,回合,名字,星级,装备1,装备2
a,1,30,Archer,2,Sword,Elf Ears
,,,巫女,1,,
,2,29,Ogre,3,,
b,1,25,Grunt,1,,
,,,Grunt,1,Sword,
`,
}

func TestMatchTablesReadAlikeInEveryLayoutAndEncoding(t *testing.T) {
	for layout, table := range matchTables {
		for encoding, content := range savedAs(table) {
			if history, err := readMatches(t, content); err != nil {
				t.Errorf("%s in %s: %v", layout, encoding, err)
			} else if got := describe(history); !slices.Equal(got, threeBoards) || history.Matches != 2 {
				t.Errorf("%s in %s: %d matches, %q", layout, encoding, history.Matches, got)
			}
		}
	}
}

func TestStoredHistoryIsAMatchTable(t *testing.T) {
	history := testkit.Must(readMatches(t, matchTables["lineup column"]+"b,2,20,\n"))
	var stored bytes.Buffer
	testkit.Must(0, history.Write(&stored, armed))
	if got := describe(testkit.Must(readMatches(t, stored.String()))); !slices.Equal(got, threeBoards) {
		t.Errorf("got %q", got)
	}
}

func TestMatchTablesSayWhatTheyLack(t *testing.T) {
	const twoBoards = "a,1,Ogre\na,2,Grunt\n"
	for table, want := range map[string][]string{
		"placement,lineup\n1,Ogre\n2,Grunt\n": {
			"0 0 0 Ogre", "1 0 0 Grunt", "Boards with no match id, which serve only for the pool: 2.",
		},
		"Ogre, Grunt\nScout\n": {
			"0 0 0 Ogre, Grunt", "1 0 0 Scout", "Boards with no match id, which serve only for the pool: 2.",
		},
		"player,piece\np,Ogre\np,Grunt\nq,Scout\np,Snail\n": {
			"0 0 0 Ogre, Grunt", "1 0 0 Scout", "2 0 0 Snail",
			"Boards with no match id, which serve only for the pool: 3.",
		},
		"match,player,place,piece\n1,Ann,1E+00,Ogre\n１,ANN,１,Grunt\nTotal,,2,\n": {"0 1 0 Ogre, Grunt"},
		"match,player,place,piece\n1,Ann,1,Ogre\n1,Ann.,1,Grunt\n1,A.nn,2,Scout\n": {
			"0 1 0 Ogre, Grunt",
			"0 2 0 Scout",
			"Players spelled in two ways within a match, and taken for one since they share a placement: 1.",
		},
		"match,place,piece,star\na,1,Ogre,gold\n": {
			"0 1 0 Ogre", "Column D (star) is not read, since it does not give a star level for each piece.",
		},
		"Patch: 12\nRegion: EUW\nmatch,place,lineup\n" + twoBoards: {"0 1 0 Ogre", "0 2 0 Grunt"},
		"match,lineup\na,Ogre\na,Ogre\n":                           {"0 0 0 Ogre", "0 0 0 Ogre"},
		"match,place,lineup\n" + twoBoards + twoBoards: {
			"0 1 0 Ogre", "0 2 0 Grunt", "Repeated matches left out: 1.",
		},
		"match,place,piece\n" + twoBoards + twoBoards: {
			"0 1 0 Ogre", "0 2 0 Grunt", "Repeated matches left out: 1.",
		},
		"match,place,piece\na,1,Ogre\na,1,Ogre\n": {"0 1 0 Ogre, Ogre"},
		"match,place,lineup\na,0,Ogre\na,1,Grunt\n": {
			"0 0 0 Ogre", "0 1 0 Grunt", "Boards whose placement is blank or 0, though 1 is the best: 1.",
		},
		"match,round,lineup,traits\na,5-3,Scout,3 Elf\n":  {"0 0 503 Scout, +2 Elf"},
		"match,lineup,traits\na,Shaman,\"Orc:2, 法师:1\"\n": {"0 0 0 Shaman, +1 Orc"},
		"match,lineup\na,Ogre*4\na,\na,\"Ogre, Dragon*2\"\n": {
			"0 0 0 Ogre*3", "Empty boards left out: 1.", `Boards left out for units that the game lacks: 1 ("Dragon").`,
			`Units lowered to their piece's highest star: 1 ("Ogre").`,
		},
	} {
		if history, err := readMatches(t, table); err != nil {
			t.Errorf("%q: %v", table, err)
		} else if got := describe(history); !slices.Equal(got, want) {
			t.Errorf("%q: got %q", table, got)
		}
	}
}

func TestBadMatchTablesNameTheCell(t *testing.T) {
	for table, want := range map[string]string{
		"Dear all,\nsee attached.\n": "" +
			"has no matches: it is not Riot's JSON",
		"player,piece\n" +
			strings.Repeat("p,Ogre\n", 1001): "row 1002, column B (piece): the board passes the limit of 1000 units",
		"lineup" + strings.Repeat(",x", 4000) + strings.Repeat("\nOgre", 20_000): "passes the limit of 67108864 cells",
		"# Mine\nname: Mine\npieces:\n" +
			"  - {name: Ogre, \"a\": \"b\"}\n": "looks like YAML, which is only for game files",
		"name: Mine\npieces:\n  - name: Ogre\n": "looks like YAML",
		"match,placement\na,1\n": "" +
			"has no column of lineups or of pieces of Small",
		"match,placement,lineup\na,first,Ogre\n": `row 2, column B (placement): ` +
			`expected a placement, with 1 as the best, found "first"`,
		"match,player,place,piece\na,p,1,Ogre\na,p,2,Ogre": `row 3, column C (place): ` +
			`found "2", but row 2 of the same board has "1"`,
		"match,piece\na,Ogre\n": `needs columns "match" and "player"`,
		"match,player,piece,star\na,p,Ogre,1\na,p,Ogre,2\n" +
			"a,p,Ogre,many\n": `row 4, column D (star): expected a star level such as 2, found "many"`,
		"match,lineup 1,lineup 2\na,Ogre|Grunt,Scout|Snail\n": `both "lineup 1" and "lineup 2" hold lineups`,
		"game,lineup\n" + strings.Repeat("TFT,Ogre\n", 101):   `match "TFT" has 101 boards`,
		"match,lineup\na,Dragon\n": `no board that Small can field. Boards left out for units that the game lacks: ` +
			`1 ("Dragon")`,
	} {
		if _, err := readMatches(t, table); !fault.IsInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %q", table, err, want)
		}
	}
}

func TestRealMatchesReadAlikeAsTables(t *testing.T) {
	const script = `
import gzip, itertools, json, sys, pandas as pd
boards, wide, units = [], [], []
for line in itertools.islice(gzip.open(sys.argv[1]), 40):
    match = json.loads(line)
    for p in match["info"]["participants"]:
        row = {"match_id": match["metadata"]["match_id"], "puuid": p["puuid"], "placement": p["placement"],
               "last_round": p["last_round"], "level": p["level"]}
        us = [{"character_id": u["character_id"], "tier": u["tier"], "items": u["itemNames"]} for u in p["units"]]
        boards.append(row | {"units": [u["character_id"] for u in us], "stars": [u["tier"] for u in us],
                             "items": [u["items"] for u in us]})
        wide.append(row | {f"unit{i}_{key}": value for i, u in enumerate(us) for key, value in u.items()})
        units += [row | u for u in us]
for name, rows in ("boards", boards), ("wide", wide), ("units", units):
    table = pd.DataFrame(rows)
    table.to_csv(name + ".csv.gz")
    table.to_parquet(name + ".parquet")
    table.to_excel(name + ".xlsx", index=False)
`
	g := testkit.Must(game.Load("tft-6.5", game.Options{Data: testkit.Data(t, "tft/roster-12.6.json")}))
	source := testkit.Must(filepath.Abs(testkit.Data(t, "tft/matches-12.6.jsonl.gz")))
	want := slices.DeleteFunc(testkit.Must(dataset.ReadHistory(t.Context(), g, source,
		dataset.HistoryOptions{})).Boards, func(b dataset.Board) bool {
		return b.Match >= 40
	})
	for i := range want {
		want[i].Lineup.Surplus, want[i].Lineup.Augments = nil, nil // The tables have neither.
	}
	for _, path := range python(t, script, source) {
		if got, err := dataset.ReadHistory(t.Context(), g, path, dataset.HistoryOptions{}); err != nil {
			t.Error(err)
		} else if !reflect.DeepEqual(got.Boards, want) {
			t.Errorf("%s: %d boards that differ from the %d of the JSON, with notes %q",
				filepath.Base(path), len(got.Boards), len(want), got.Notes)
		}
	}
}
