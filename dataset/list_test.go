package dataset_test

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/testkit"
)

// readList returns the lineups in a file as text, and then its notes.
func readList(g *game.Game, path string) (lines []string, err error) {
	lineups, notes, err := dataset.ReadLineups(g, path)
	for _, l := range lineups {
		lines = append(lines, g.Format(l))
	}
	return append(lines, notes...), err
}

var twoLineups = []string{"Archer*2, Ogre, 巫女", "Scout, Grunt"}

// lists holds twoLineups in many layouts.
var lists = map[string]string{
	"typed":      "# Mine, all \"mine\"\n#lineup\narcher*2, OGRE, 巫女\n\n\"Scout, Grunt\",,\n",
	"full width": "Archer★2，Ogre、巫女\nScout；Grunt\n",
	"quoted":     "\"Archer*2, Ogre, 巫女\"\n\"Scout, Grunt\"\n",
	"column": "Name,Lineup,Carry,Stars\nRush,\"Archer*2, Ogre, 巫女\",Archer,4\n" +
		"Orcs,\"Scout, Grunt\",Grunt,2\n",
	"unknown heading": "player,what they played\nAnn,Archer*2|Ogre|巫女\nBo,Scout|Grunt\n",
	"unquoted":        "lineup\nArcher*2, Ogre, 巫女\nScout, Grunt\n",
	"no header":       "Archer*2,Ogre,巫女\nScout,Grunt,\n",
	"ranked":          "1;Archer*2;Ogre;巫女;53%\n2;Scout;Grunt;;0,4\n",
	"alternating":     "Archer,2,Ogre,1,巫女,1\nScout,1,Grunt,1\n",
	"numbered":        "羁绊,1,2,3\n1精灵 1法师,Archer*2,Ogre,巫女\n1兽人,Scout,Grunt\n",
	"pandas":          ",0,1,2\n0,Archer*2,Ogre,巫女\n1,Scout,Grunt,\n",
	"merged heading":  "阵容,英雄,,,备注\n快攻,Archer*2,Ogre,巫女,Ogre\n兽人,Scout,Grunt,,好\n",
	"a row a unit":    "lineup,piece,star\nRush,Archer,2\nRush,Ogre,1\nRush,巫女,1\nOrcs,Scout,1\nOrcs,Grunt,1\n",
	"Muster's exports": "level_size,level_gold,rank,lineup,traits,gold,predicted,simulated,low,high,fights\n" +
		"3,5,1,\"Archer*2, Ogre, 巫女\",,5,0.5,0.5,0.4,0.6,100\n" +
		"3,5,2,\"Scout, Grunt\",\"2 Elf, 2 Orc\",2,0.2,0.2,0.1,0.3,100\n",
}

func TestListsReadAlikeInEveryLayoutAndEncoding(t *testing.T) {
	for layout, list := range lists {
		for encoding, content := range savedAs(list) {
			got, err := readList(small, testkit.WriteFile(t, "list", []byte(content)))
			if err != nil || !slices.Equal(got, twoLineups) {
				t.Errorf("%s in %s: %q, %v", layout, encoding, got, err)
			}
		}
	}
}

func TestListsInWorkbooks(t *testing.T) {
	const script = `
import pandas as pd
rows = [["Archer*2", "Ogre", "巫女"], ["Scout", "Grunt"]]
pd.DataFrame(rows).to_excel("bare.xlsx", header=False, index=False)
pd.DataFrame({"pieces": rows}).to_parquet("lists.parquet")
with pd.ExcelWriter("book.xlsx") as book:
    pd.DataFrame({"About": ["Made by hand"]}).to_excel(book, sheet_name="Read me")
    pd.DataFrame({"hero": ["Ogre", "Scout"], "stars": [3, 3], "traits": ["", "Elf"]}) \
        .to_excel(book, sheet_name="Roster")
    pd.DataFrame({"lineup": [", ".join(row) for row in rows]}).to_excel(book, sheet_name="Teams", startrow=3)
`
	for _, path := range python(t, script) {
		if got, err := readList(small, path); err != nil || !slices.Equal(got, twoLineups) {
			t.Errorf("%s: %q, %v", path, got, err)
		}
	}
}

func TestListsSayWhatTheyLeaveOut(t *testing.T) {
	for list, want := range map[string][]string{
		"Ogre, Ogre\n-\n":                   {"Ogre, Ogre", "Empty lineups left out: 1 (first in line 2)."},
		"name,lineup\na,\nb,'=Raider <b>\n": {"=Raider <b>", "Empty lineups left out: 1 (first in row 2)."},
		"Rush,Ogre,Scout\nOrcs,Grunt\n": {
			"Scout, Ogre", "Grunt", "Columns not read, since they name no piece: A.",
		},
		"front,back\nOgre,Scout\n": {
			"Scout, Ogre", "What stands above row 2 names no piece, and is taken for a heading.",
		},
		"Ogre*2+Sword@b1, +1 Elf\n": {"Ogre*2+Sword@b1, +1 Elf"},
		strings.Repeat("Ogre, ", 8) + "Snail*2\n": {
			"Snail*2" + strings.Repeat(", Ogre", 7),
			"Lineups cut down to their 8 dearest units, which is all that a side holds: 1 (first in line 1).",
		},
	} {
		got, err := readList(armed, testkit.WriteFile(t, "list", []byte(list)))
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %q, %v", list, got, err)
		}
	}
}

func TestBadListsNameThePlace(t *testing.T) {
	for list, wants := range map[string][]string{
		"Archr\nOgre\nOgre*9": {
			`list:1: unknown piece "Archr"; did you mean "Archer"?`, "list:3: Ogre has stars 1 to 3, not 9",
		},
		"Ogre, Dragon\nScout, Wyrm\n":               {`list:1: unknown piece "Dragon"`, `list:2: unknown piece "Wyrm"`},
		"Ogre,Scout\nOgre,Scout\nOgre,Scout,Grnt\n": {`list, row 3, column C: unknown piece "Grnt"`},
		"unit 1,unit 2\nOgre,Dragon\n":              {`list, row 2, column B (unit 2): unknown piece "Dragon"`},
		"lineup\nOgre+Swrd\n":                       {`row 2, column A (lineup): unknown item "Swrd"`},
		"lineup\nOgre@a1|Scout@a1\n":                {"row 2, column A (lineup): Ogre and Scout are both at a1"},
		"lineup\n":                                  {"has no lineup"},
		"# Nothing yet\n":                           {"nothing but comments"},
		strings.Repeat("Dragon\n", 100):             {"list:1:", "list: and more rows like these"},
	} {
		_, err := readList(armed, testkit.WriteFile(t, "list", []byte(list)))
		for _, want := range wants {
			if !fault.IsInput(err) || !strings.Contains(err.Error(), want) {
				t.Errorf("%.40q: got %v, want %q", list, err, want)
			}
		}
	}
}

func TestRealListInGBK(t *testing.T) {
	path := testkit.Data(t, "sheets/lineups-gbk.csv")
	text := testkit.Must(simplifiedchinese.GBK.NewDecoder().String(string(testkit.Must(os.ReadFile(path)))))
	var want [][]string
	pieces := map[string]bool{}
	for _, line := range strings.Split(strings.TrimSpace(text), "\n")[1:] {
		names := strings.Split(strings.TrimSpace(line), ",")[1:]
		for _, name := range names {
			pieces[name] = true
		}
		want = append(want, slices.Sorted(slices.Values(names)))
	}
	file := "format: 1\nname: Listed\ndefaults: {health: 100, attack: 10}\npieces:\n"
	for _, name := range slices.Sorted(maps.Keys(pieces)) {
		file += fmt.Sprintf("  - {name: %q, cost: 1}\n", name)
	}
	got, err := readList(testkit.Must(game.Parse("listed", []byte(file), game.Options{})), path)
	if err != nil ||
		!slices.EqualFunc(got, want, func(text string, names []string) bool {
			return text == strings.Join(names, ", ")
		}) {
		t.Errorf("got %q, %v", got, err)
	}

	_, err = readList(emberwild, path)
	first := strings.Split(strings.Split(text, "\n")[1], ",")[1]
	if want := fmt.Sprintf("column B (1): unknown piece %q", first); !fault.IsInput(err) ||
		!strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}

func FuzzReadLineups(f *testing.F) {
	for _, list := range lists {
		f.Add(list)
	}
	f.Fuzz(func(t *testing.T, content string) {
		lineups, _, err := dataset.ReadLineups(armed, testkit.WriteFile(t, "list", []byte(content)))
		if err != nil && !fault.IsInput(err) {
			t.Errorf("not marked as bad input: %v", err)
		}
		for _, l := range lineups {
			if err := armed.Check(l); err != nil {
				t.Error(err)
			}
		}
	})
}
