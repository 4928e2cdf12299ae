package cdragon

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/gamefile"
)

// The FNV-1a hash of "a" is e40c292c.
const roster = `{"items": [{"id": -1, "name": "Fang"}, {"id": 1, "name": "Fang", "effects": {"{e40c292c}": 12}},
	{"id": null, "apiName": "T_Claw"}], "sets": {"1": {
"champions": [{"name": "Wolf", "cost": 2.0, "stats": {"hp": "650", "attackSpeed": 0.6000000238418579, "armor": null},
  "ability": {"variables": [{"name": "Bite", "value": [9, 1, 2, 3, 9]}, {"name": "Short", "value": [1]}]}}],
"traits": [{"name": "Pack", "effects": [{"minUnits": 2, "variables": {"{e40c292c}": "null"}},
  {"minUnits": 3, "maxUnits": 4}, {"minUnits": 5, "maxUnits": 6, "variables": {"{e40c292c}": 7}}]}]}}}`

func parse(path string, text []byte, setName string) (*gamefile.Data, error) {
	doc, err := parseDocument(path, text)
	if err != nil {
		return nil, err
	}
	return doc.data(path, setName)
}

func TestParse(t *testing.T) {
	data, err := parse("r.json", []byte(roster), "1")
	if err != nil {
		t.Fatal(err)
	}
	wolf, pack := data.Units[0], data.Traits[0]
	if wolf.Cost != 2 || len(wolf.Stats) != 2 || wolf.Stats.Get("health").At(1) != 650 ||
		wolf.Stats.Get("attack_speed").At(1) != 0.6 {
		t.Errorf("got %+v", wolf)
	}
	if got, _ := wolf.Variable("bite"); !slices.Equal(got, []float64{1, 2, 3}) {
		t.Errorf("bite is %v", got)
	}
	if got, _ := wolf.Variable("Short"); got != nil {
		t.Errorf("a list without three stars gives %v", got)
	}
	for _, name := range []string{"A", "e40c292c"} {
		if got, _ := pack.Variable(name); !slices.Equal(got, []float64{0, 0, 7}) {
			t.Errorf("%s is %v", name, got)
		}
	}
	if !slices.Equal(pack.Tiers, []float64{2, 3, 5}) || pack.MaxCount != 6 {
		t.Errorf("got %+v", pack)
	}
}

func TestItems(t *testing.T) {
	data, err := parse("r.json", []byte(roster), "1")
	if err != nil {
		t.Fatal(err)
	}
	if len(data.Items) != 2 || data.Items[0].ID != "1" || data.Items[1].ID != "T_Claw" || data.Items[1].OtherID != "" {
		t.Fatalf("got %+v, want the fang that is not withdrawn, and the claw", data.Items)
	}
	if got, _ := data.Items[0].Variable("A"); !slices.Equal(got, []float64{12}) {
		t.Errorf("A is %v", got)
	}
	if got, _ := data.Items[1].Variable("A"); got != nil {
		t.Errorf("an item without effects gives %v", got)
	}
}

func TestBadRosters(t *testing.T) {
	for _, c := range []struct{ old, new, cause string }{
		{roster, "", "r.json:1: this is not a CommunityDragon JSON file"},
		{roster, "[1]", `has no "sets"`},
		{`"Pack"`, `Pack`, "r.json:5:"},
		{`"1"`, `"7"`, `unknown set "1"; use one of: 7`},
		{`"650"`, `"6,50"`, `champions.stats.hp cannot be "6,50"`},
		{`"650"`, `"NaN"`, `champions.stats.hp cannot be "NaN"`},
		{`"650"`, `1e39`, "champions.stats.hp cannot be 1e39"},
		{`"Wolf"`, `[]`, "champions.name cannot be array"},
		{`"id": 1`, `"id": "one"`, "in items: id cannot be string"},
		{`2.0`, `2.5`, "the cost of Wolf is 2.5"},
	} {
		_, err := parse("r.json", []byte(strings.Replace(roster, c.old, c.new, 1)), "1")
		if !fault.IsInput(err) || !strings.Contains(fmt.Sprint(err), c.cause) {
			t.Errorf("with %s: got %v, want %q", c.new, err, c.cause)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(roster), "Bite")
	f.Fuzz(func(t *testing.T, text []byte, variable string) {
		data, err := parse("r.json", text, "1")
		if err != nil {
			if !fault.IsInput(err) {
				t.Fatalf("not reported as bad input: %v", err)
			}
			return
		}
		for _, record := range slices.Concat(data.Units, data.Traits, data.Items) {
			values, _ := record.Variable(variable)
			if _, err := json.Marshal([]any{values, record.Tiers, record.Stats}); err != nil {
				t.Fatalf("a game file could not hold these numbers: %v", err)
			}
		}
	})
}
