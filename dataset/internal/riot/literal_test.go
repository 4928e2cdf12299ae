package riot

import (
	"encoding/json"
	"strings"
	"testing"
)

// literals leads from a cell to its JSON.
var literals = map[string]string{
	`{"a": [1, 2.0, null], "b": "x\"\u00e9"}`:          `{"a":["1","2",null],"b":"x\"\u00e9"}`,
	`{'a': True, u'b': None, 'c': (nan, 1)}`:           `{"a":"True","b":null,"c":[null,"1"]}`,
	`['Kai\'Sa', "Cho'Gath", 'a "b"', '\xe9']`:         `["Kai\u0027Sa","Cho'Gath","a \u0022b\u0022","é"]`,
	"[{'a': array([11., 2.], dtype=float64)}\n {}]":    `[{"a":["11","2"]},{}]`,
	`[np.int64(2), array([], shape=(0,), dtype=int8)]`: `["2",[]]`,
}

func TestLiteralsBecomeJSON(t *testing.T) {
	for literal, want := range literals {
		if got, err := toJSON(literal); string(got) != want || err != nil {
			t.Errorf("%s: got %s, %v", literal, got, err)
		}
	}
}

func TestBrokenLiteralsSayWhy(t *testing.T) {
	for literal, want := range map[string]string{
		`[{'tier': 2}`:           "cut short",
		`[{'tier': '2`:           "cut short",
		`[{'tier': 2}, ...]`:     `printed with "..."`,
		`[{'tier': 2}]]`:         "stray ']'",
		`[{'tier': '\q'}]`:       "broken escape",
		`[{'tier': 2.5}]`:        "must be a whole number",
		strings.Repeat("[", 101): "limit of 100",
	} {
		if _, err := DecodeList[Unit](literal); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %q", literal, err, want)
		}
	}
}

// FuzzLiteral checks that any text, quoted as JSON, survives as a string, and that no cell panics.
func FuzzLiteral(f *testing.F) {
	for literal := range literals {
		f.Add(literal)
	}
	f.Fuzz(func(t *testing.T, cell string) {
		if data, err := toJSON(cell); err == nil && len(data) > 8*len(cell) {
			t.Errorf("%q grew to %q", cell, data)
		}
		quoted, _ := json.Marshal(cell)
		var got, want string
		if err := json.Unmarshal(quoted, &want); err != nil {
			t.Fatal(err)
		}
		if err := Decode(string(quoted), &got); err != nil || got != want {
			t.Errorf("%s read as %q, %v", quoted, got, err)
		}
	})
}
