package yamltree

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/internal/fault"
)

type sample struct {
	Place fault.Place `json:"-"`
	Name  string      `json:"name"`
	Share *float64    `json:"share"`
	Sizes []int       `json:"sizes"`
	On    bool        `json:"on"`
}

func read[T any](source string) (T, error) {
	var value T
	problems := &fault.List{File: "f"}
	root := Parse([]byte(source), problems)
	if problems.Len() == 0 {
		Decode(root, &value, problems)
	}
	return value, problems.Err()
}

func TestDecode(t *testing.T) {
	got, err := read[[]sample]("- &a {name: 007, share: 0.7%, sizes: 3}\n- &b {on: Yes, sizes: [1, 2]}\n" +
		"- <<: [*b, *a]\n  name: !!str own\n")
	share := 0.007
	want := []sample{
		{fault.Place{Line: 1, Column: 7}, "007", &share, []int{3}, false},
		{fault.Place{Line: 2, Column: 7}, "", nil, []int{1, 2}, true},
		{fault.Place{Line: 4, Column: 3}, "own", &share, []int{1, 2}, true},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v (%v), want %+v", got, err, want)
	}
}

func TestDecodeReportsEveryMistake(t *testing.T) {
	_, err := read[sample]("name: [a]\nshare: half\nsizes: 1.5\non: 1\nsize: 1")
	want := `f:1:7: expected a single value, but found a list
f:2:8: expected a number such as 1200, 0.25 or 25%, but found "half"
f:3:8: expected a whole number, but found "1.5"
f:4:5: expected true or false, but found "1"
f:5:1: unknown key "size"; did you mean "sizes"?`
	if fmt.Sprint(err) != want {
		t.Errorf("got:\n%v\nwant:\n%s", err, want)
	}
}

func numbered(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i, i+1)
	}
	return text.String()
}

// Each of these would take minutes, or all memory, if it were larger and let through.
func TestCostlyFilesAreRefused(t *testing.T) {
	for _, c := range []struct{ name, source, cause string }{
		{"alias bomb", "a0: &a0 [x, x]\n" + numbered(40, "a%[2]d: &a%[2]d [*a%[1]d, *a%[1]d, *a%[1]d]\n"),
			"aliases expand past"},
		{"long text", "a: &a " + strings.Repeat("x", 32_000) + "\nb: [" + strings.Repeat("*a, ", 300) + "]",
			"aliases expand past"},
		{"merges", "- &a {" + numbered(500, "k%d: %d, ") + "}\n" + strings.Repeat("- {<<: *a}\n", 300),
			"aliases expand past"},
		{"alias chain", "a0: &a0 [x]\n" + numbered(70, "a%[2]d: &a%[2]d [*a%[1]d]\n"), "nested deeper"},
		{"alias cycle", "a: &a [*a]", "has no anchor"},
		{"brackets", strings.Repeat("[", 10_000), "nested deeper"},
		{"dashes", strings.Repeat("- ", 10_000) + "x", "nested deeper"},
		{"keys", numbered(1001, "k%d: %d\n"), "limit of 1000 keys"},
		{"bare keys", "{" + numbered(1002, "k%d_%d, ") + "}", "limit of 1000 keys"},
		{"long key", strings.Repeat("k", 601) + ": [1]", "limit of 600 bytes"},
		{"no values", strings.Repeat("- k:\n", 5001), "have no value"},
		{"documents", strings.Repeat("---\na: 1\n", 100), "a file holds one"},
		{"two documents", "a: 1\n---\nb: 2", "a second document"},
		{"large YAML", strings.Repeat("- 1\n", maxYAMLBytes/4+1), "limit of 1 MB for YAML"},
		{"JSON values", "[" + strings.Repeat("1,", maxJSONValues) + "1]", "limit of 1400000 values"},
		{"JSON objects", "[" + strings.Repeat("{},", maxJSONObjects) + "{}]", "limit of 300000 objects"},
		{"JSON depth", strings.Repeat("[", 70) + strings.Repeat("]", 70), "nested deeper"},
		{"JSON keys", "{" + numbered(1000, `"k%d": %d, `) + `"z": 0}`, "limit of 1000 keys"},
		{"JSON key twice", `{"a": 1, "a ": 2}`, `1:10: key "a" is given twice`},
		{"nothing", "# only a comment\n", "the file is empty"},
	} {
		problems := new(fault.List)
		Parse([]byte(c.source), problems)
		if !strings.Contains(fmt.Sprint(problems.Err()), c.cause) {
			t.Errorf("%s: got %.300v, want %q", c.name, problems.Err(), c.cause)
		}
	}
}

func TestALongPlainFileMeetsNoLimit(t *testing.T) {
	got, err := read[[]sample](strings.Repeat("- sizes:\n  - 1\n  name: # Below.\n    x\n", 5001))
	if err != nil || len(got) != 5001 {
		t.Errorf("got %d entries and %v", len(got), err)
	}
}

// outline writes out all that a caller can see of a node.
func outline(n *Node) string {
	text := fmt.Sprintf("%v %q at %v (", n.Kind, n.Text, n.Place)
	for _, child := range slices.Concat(n.Keys, n.Items) {
		text += outline(child)
	}
	return text + ")"
}

func TestJSONReadsAsItDoesAsYAML(t *testing.T) {
	text := []byte(`{
 "名": "a\"\u003c\n", "b": [1.50, -2e3, true,
   null, {}, []],
 "c": {"d": ""}
}`)
	problems := new(fault.List)
	got, want := outline(parseJSON(text, problems)), outline(parseYAML(text, problems))
	if got != want || problems.Len() > 0 {
		t.Errorf("got\n%s\nwant\n%s\n%v", got, want, problems.Err())
	}
}

func TestACommaInsideANumber(t *testing.T) {
	for source, want := range map[string]string{
		"a: [1,200, 2,100]":       "f:1:5: in a list, 1,200 is two numbers; write 1200 if",
		"名: {b: [900, 12,600.5]}": "write 12600.5 if",
		"a: [1,200,2,100]":        "write 1200 if",
		"a: [0,75, 0,8]":          "write 0.75 if",
		"a: [100,200,400]":        "<nil>",
		"a: [0,50,100]":           "<nil>",
		"a: [2,4, 6]":             "<nil>",
		"a: [1, 200, 2, 100]":     "<nil>",
		`{"a":[1,200,2,100]}`:     "<nil>", // A stored game is sent to workers in this form.
	} {
		problems := &fault.List{File: "f"}
		Parse([]byte(source), problems)
		if got := fmt.Sprint(problems.Err()); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", source, got, want)
		}
	}
}
