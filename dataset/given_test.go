package dataset_test

import (
	"bytes"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/testkit"
)

// readLabels returns a line for each label, and then the notes.
func readLabels(path string) (lines []string, err error) {
	rows, notes, err := dataset.ReadLabels(small, path)
	for _, row := range rows {
		lines = append(lines, fmt.Sprint(small.Format(row.Lineup), ": ", row.Strength, row.Fights, row.Margin))
	}
	return append(lines, notes...), err
}

func TestLabelsAsPandasDuckDBAndExcelWriteThem(t *testing.T) {
	const script = `
import os, duckdb, openpyxl, pandas as pd, pyarrow as pa, pyarrow.parquet as pq
t = pd.DataFrame({"lineup": ["Archer*2, 巫女", "Ogre", "Scout"], "win_rate": [0.53, 0.07, 1], "games": [100, 200, 50]})
lists = pd.DataFrame({"pieces": [["Archer", "巫女"], ["Ogre"], ["Scout"]], "stars": [[2, 1], [1], [1]],
                      "wins": [53, 14, 50], "losses": [47, 186, 0]})
for codec in None, "snappy", "gzip", "zstd":
    t.to_parquet(f"{codec}.parquet", compression=codec)
t.astype({"lineup": "category", "win_rate": "float32", "games": "float64"}) \
    .set_axis([9, 4, 7]).to_parquet("index.parquet")
t.set_index("lineup").to_parquet("by-lineup.parquet")
t.assign(win_rate=["53%", "7 %", "100%"], games=["100", "200", "50"], when=pd.Timestamp(0)) \
    .to_parquet("strings.parquet")
t.rename(columns={"win_rate": "Win %"}).assign(**{"Win %": [53, 7, 100]}).to_parquet("integers.parquet")
large = pa.schema({"lineup": pa.large_string(), "win_rate": pa.float64(), "games": pa.uint8()})
pq.write_table(pa.table(t).cast(large), "large.parquet")
lists.to_parquet("lists.parquet")
lists.to_csv("lists.csv")
t.to_csv("german.csv", sep=";", decimal=",", encoding="utf-16")
t.set_axis(["阵容", "胜率", "场次"], axis=1).to_csv("chinese.csv", encoding="gbk", index=False)
t.assign(part=[1, 1, 2]).to_parquet("folder", partition_cols=["part"])
open("folder/_SUCCESS", "w").close()
t, lists = pa.table(t), pa.table(lists)
for width in 4, 18, 38:
    duckdb.sql(f"copy (select lineup, win_rate::decimal({width}, 2) as strength, games::hugeint as fights from t) "
               f"to 'decimal-{width}.parquet'")
duckdb.sql("copy lists to 'duckdb.csv'")
duckdb.sql("copy (select list_transform(list_zip(pieces, stars), p -> {name: p[1], star: p[2]}) as units, wins, losses "
           "from lists) to 'structs.parquet'")
book = openpyxl.Workbook()
for row in ["Week 3"], [], ["Lineup", "Win rate", "Games"], *(list(r.values()) for r in t.to_pylist()):
    book.active.append(row)
for cell in book.active["B"]:
    cell.number_format = "0%"
book.save("excel.xlsx")
`
	want := []string{"Archer*2, 巫女: 0.53 100 NaN", "Ogre: 0.07 200 NaN", "Scout: 1 50 NaN"}
	for _, path := range python(t, script) {
		if got, err := readLabels(path); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: %q, %v", filepath.Base(path), got, err)
		}
	}
}

func TestNullLabelsAreNotZeros(t *testing.T) {
	const script = `
import pandas as pd
pd.DataFrame({"lineup": ["Ogre", "Scout", None], "win_rate": [0.5, None, 0.5],
              "games": pd.array([None, 1, 1], "Int64")}).to_parquet("nulls")
`
	want := []string{
		"Ogre: 0.5 0 NaN",
		"Lineups left out for having no win rate or no games: 1 (first in row 2).",
		"Empty lineups left out: 1 (first in row 3).",
	}
	if got, err := readLabels(python(t, script)[0]); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestMustersOwnLabelsReadBack(t *testing.T) {
	rows := dataset.Rows(dataset.Random, parse("Ogre, Archer*2, +1 Elf", "=Raider <b>")...)
	rows[0].Label, rows[1].Label = dataset.Label{Strength: 1.0 / 3, Margin: -0.125, Fights: 6}, dataset.Label{Fights: 4}
	var file bytes.Buffer
	testkit.Must(0, dataset.WriteParquet(&file, small, rows))
	want := []string{"Archer*2, Ogre, +1 Elf: 0.3333333333333333 6 -0.125", "=Raider <b>: 0 4 0"}
	if got, err := readLabels(testkit.WriteFile(t, "labels", file.Bytes())); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
	_, err := readLabels(testkit.WriteFile(t, "labels", file.Bytes()[:file.Len()-1]))
	if !fault.IsInput(err) || !strings.Contains(err.Error(), "not a whole Parquet file") {
		t.Errorf("a file cut short: %v", err)
	}
}

var labelTables = map[string][]string{
	"lineup,win rate\nOgre,53.1\nScout,1\n": {
		"Ogre: 0.531 0 NaN", "Scout: 0.01 0 NaN", "Win rates are read as percentages, since most are above 1.",
	},
	"lineup,win rate\nOgre,53%\nScout,0.4\n": {"Ogre: 0.53 0 NaN", "Scout: 0.4 0 NaN"},
	"lineup,Win %\nOgre,0.5\n": {
		"Ogre: 0.5 0 NaN", "Win rates are read as running from 0 to 1, since none is above 1.",
	},
	"lineup,win_pct\nOgre,60\nScout,50\nSnail,0.5\n": {
		"Ogre: 0.6 0 NaN", "Scout: 0.5 0 NaN", "Snail: 0.005 0 NaN",
	},
	"lineup,wins,draws,games\nOgre,1,1,4\nScout,0,0,0\n": {
		"Ogre: 0.375 4 NaN", "Lineups left out for having no win rate or no games: 1 (first in row 3).",
	},
	"lineup,label,wins,games\nOgre,Big,1,2\nTotal,,1,2\n": {"Ogre: 0.5 2 NaN"},
	"lineup,won\nOgre,True\nScout,False\n":                {"Ogre: 1 0 NaN", "Scout: 0 0 NaN"},
	"unit1,unit2,strength,margin\nOgre,Scout,0.5,-0.25\n": {"Scout, Ogre: 0.5 0 -0.25"},
	"lineup,strength,margin\nOgre,0.5,35\n": {
		"Ogre: 0.5 0 NaN", "Margins are not read, since some are outside -1 to 1.",
	},
}

func TestWaysToGiveAWinRate(t *testing.T) {
	for table, want := range labelTables {
		got, err := readLabels(testkit.WriteFile(t, "labels", []byte(table)))
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %q, %v", table, got, err)
		}
	}
}

func TestBadLabelsNameTheCell(t *testing.T) {
	for table, want := range map[string]string{
		"lineup,gold\nOgre,1\n": `has no column of win rates; head one "win_rate"`,
		"lineup,win_rate\nOgre,0.5\nScout,0.4\nSnail,53": "row 4, column B (win_rate): " +
			"53 is above 1, but the other win rates do not look like percentages",
		"lineup,win_rate\nOgre,53\nScout,47\nSnail,0.5\n": "row 4, column B (win_rate): " +
			"0.5 may be a share or a percentage",
		"lineup,win_rate\nOgre,1.5\n":           "1.5 is above 1",
		"lineup,win_rate\nOgre,120%\n":          "a win rate runs from 0 to 1",
		"lineup,win_rate\nOgre,-0.1\n":          "a win rate runs from 0 to 1",
		"lineup,win_rate\nOgre,high\n":          `row 2, column B (win_rate): expected a number, found "high"`,
		"lineup,win_rate\nOgr,0.5\n":            `row 2, column A (lineup): unknown piece "Ogr"; did you mean "Ogre"?`,
		"lineup,win_rate\nOgre,\n":              "has no lineup with a win rate",
		"lineup,win,games\nOgre,0.53,10\n":      "expected a count of wins",
		"lineup,wins\nOgre,12\n":                `needs a column "games"`,
		"lineup,wins,games\nOgre,12,10\n":       "12 wins and draws are more than the 10 games",
		"lineup,win_rate,games\nOgre,0.5,1.9\n": "expected a whole number of games",
	} {
		_, err := readLabels(testkit.WriteFile(t, "labels", []byte(table)))
		if !fault.IsInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", table, err, want)
		}
	}
	_, err := readLabels(t.TempDir())
	if !fault.IsInput(err) || !strings.Contains(err.Error(), "a folder with no Parquet") {
		t.Errorf("an empty folder: %v", err)
	}
}

func FuzzReadLabels(f *testing.F) {
	for table := range labelTables {
		f.Add(table)
	}
	var file bytes.Buffer
	testkit.Must(0, dataset.WriteParquet(&file, small, dataset.Rows(dataset.Random, parse("Ogre, Archer*2")...)))
	f.Add(file.String())
	f.Fuzz(func(t *testing.T, content string) {
		rows, _, err := dataset.ReadLabels(small, testkit.WriteFile(t, "labels", []byte(content)))
		if err != nil && !fault.IsInput(err) {
			t.Errorf("not marked as bad input: %v", err)
		}
		for _, row := range rows {
			err := small.Check(row.Lineup)
			if err != nil || !(row.Strength >= 0 && row.Strength <= 1) || row.Fights < 0 || math.Abs(row.Margin) > 1 {
				t.Errorf("%v: %v", row, err)
			}
		}
	})
}
