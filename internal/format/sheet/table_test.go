package sheet_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/internal/format/sheet"
)

var vocabulary = sheet.Vocabulary{
	{Key: "name", Labels: []string{"name", "名称"}},
	{Key: "cost", Labels: []string{"cost", "tier", "费用"}},
	{Key: "health", Labels: []string{"health", "hp", "生命"}},
	{Key: "item", Labels: []string{"unit item"}},
}

// describe writes a table's terms and then its rows.
func describe(table *sheet.Table) string {
	var keys []string
	for _, c := range table.Columns {
		keys = append(keys, cmp.Or(c.Key, "?")+strings.TrimPrefix(fmt.Sprint(c.Ordinals), "[]"))
	}
	return strings.Join(keys, " ") + ": " + show(table.Rows)
}

func TestHeaders(t *testing.T) {
	for text, want := range map[string]string{
		"NAME,Cost (gold),H.P.\nx,1,2":                            "name cost health: x|1|2",
		"Cost\nby Ann,May\n\nname,cost,hp\nx,1,2\n\nName,Cost,HP": "name cost health: x|1|2",
		"名称,费用,备注\nstring,int,string\nname,price,memo\nx,1,a":     "name cost ?: name|price|memo x|1|a",
		"名称,费用,生命\nstring,int,int\nname,price,life\nx,1,2":        "name cost health: x|1|2",
		"名字,费用,血\nstring,int,int\nname,tier,hp\nx,1,2":            "name cost health: x|1|2",
		"name,HP,,\n,1★,2★,3★\nx,1,2,3":                           "name health[1] health[2] health[3]: x|1|2|3",
		",1 star,,2 star,\nname,hp,cost,hp,cost\nx,1,2,3,4": "name health[1] cost[1] health[2] cost[2]: " +
			"x|1|2|3|4",
		"name,hp_1,HP (2★),三星生命,hp lv4,HP S5,unit3_item1\nx": "name health[1] health[2] health[3] health[4] " +
			"health[5] item[3 1]: x",
		"name,cost,hp\nx,TBD,TBD\ny,1,2\nz,1,2": "name cost health: x|TBD|TBD y|1|2 z|1|2",
		"name,Tier 1,Tier 2\nx,2,4":             "name cost[1] cost[2]: x|2|4",
		"A title\nwho,what,where\nx,y,z":        "? ? ?: x|y|z",
		"name,hp,,\n,1,2,3\nx,1,2,3\nname,hp,,\n,1,2,3\nCost,1,2,3": "name health[1] health[2] health[3]: " +
			"x|1|2|3 Cost|1|2|3",
	} {
		if got := describe(parse(t, []byte(text)).Table(vocabulary)); got != want {
			t.Errorf("%q:\n got %q\nwant %q", text, got, want)
		}
	}
}

func TestChoosingColumns(t *testing.T) {
	table := parse(t, []byte("name,Tier,Cost,HP 1,HP 2\nx,S,1,2,3")).Table(vocabulary)
	if got := table.Column("cost").Label; got != "Cost" {
		t.Errorf("the surest cost is %q", got)
	}
	if all, one := table.Labelled("hp"), table.Labelled("hp2"); len(all) != 2 || len(one) != 1 {
		t.Errorf("hp is %d columns, and hp2 is %d", len(all), len(one))
	}
}

func TestNumbers(t *testing.T) {
	// Each is a file, of which the first cell under hp is read.
	for text, want := range map[string]string{
		"name,hp\nx,7%":                  "[0.07]",
		"name,hp\nx,600/1080/1944":       "[600 1080 1944]",
		"name,hp\nx,10 / 20 / 30%":       "[0.1 0.2 0.3]",
		"name,hp\nx,\"[1.5, 2]\"":        "[1.5 2]",
		"name,hp\nx,\"600,1080,1944\"":   "[600 1080 1944]",
		"name,hp\nx,\"900/1,620\"":       "[900 1620]",
		"name,hp\nx,\"1,200\"":           "[1200]",
		"name,hp\nx,1.200":               "[1.2]",
		"name,hp\nx,１２":                  "[12]",
		"name,hp\nx,−1.5s":               "[-1.5]",
		"name,hp\nx,N/A":                 "[]",
		"name;hp\nx;0,625":               "[0.625]",
		"name;hp\nx;1.200,5":             "[1200.5]",
		"name;hp\nx;1\u00a0200":          "[1200]",
		"name;hp\nx;1,200\ny;0,75":       "[1.2]",
		"name;hp\nx;1,200\ny;650":        "[1200]",
		"name;hp\nx;1.200\ny;650":        "[1200]",
		"name;hp;cost\nx;1.200;0,5":      "[1200]",
		"name;hp;cost\nx;1,200;0.5":      "[1200]",
		"name;hp\nx;1,200":               `t.csv, row 2, column B (hp): "1,200" may be 1.2 or 1200`,
		"name;hp\nx;1.200\ny;1,5\nz;1.5": "may be 1.2 or 1200",
		"name,hp\nx,\"100,200,300\"":     "may be one number or several",
		"name,hp\nx,Inf":                 `expected a number, found "Inf"`,
		"name,hp\nx,1e999":               "expected a number",
		"name,hp\nx,600//1944":           "expected a number",
	} {
		table := parse(t, []byte(text)).Table(vocabulary)
		got, err := table.Column("health").Numbers(table.Rows[0])
		if want[0] != '[' {
			wantRefusal(t, err, want)
		} else if err != nil || fmt.Sprint(got) != want {
			t.Errorf("%q: got %v, %v; want %s", text, got, err, want)
		}
	}
}

func TestLists(t *testing.T) {
	want := []string{"Kai'Sa", "Pit Fighter"}
	for _, text := range []string{
		"Kai'Sa, Pit Fighter", "Kai'Sa/Pit Fighter/", "Kai'Sa、Pit Fighter", "Kai'Sa | - | Pit Fighter",
		"Kai'Sa + Pit Fighter",
		"Kai'Sa\nPit Fighter", "[Kai'Sa, Pit Fighter]", `["Kai'Sa", 'Pit Fighter']`, `["Kai'Sa","Pit Fighter"]`,
		`('Kai\'Sa' 'Pit Fighter')`, `['["[\'Kai'Sa\'"', '"\'Pit Fighter\']"]']`,
	} {
		if got := sheet.List(text); !slices.Equal(got, want) {
			t.Errorf("%s: got %q", text, got)
		}
	}
	for _, text := range []string{"", "[]", "N/A", "['']"} {
		if got := sheet.List(text); len(got) > 0 {
			t.Errorf("%s: got %q", text, got)
		}
	}
}

func TestStars(t *testing.T) {
	for _, text := range []string{"2", "2.0", "2★", "★2", "★★", "⭐️⭐️", "2-star", "Star 2", "二星", "2星", "Lv2"} {
		if star, ok := sheet.Star(text); !ok || star != 2 {
			t.Errorf("%s: got %d, %v", text, star, ok)
		}
	}
	for _, text := range []string{"", "2.5", "star", "two"} {
		if star, ok := sheet.Star(text); ok {
			t.Errorf("%s: got %d", text, star)
		}
	}
}
