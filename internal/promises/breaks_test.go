package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/internal/testenv"
	"github.com/lineuplab/muster/internal/web"
)

// wantBreak wants a break that holds the text want, or none if that is empty.
func wantBreak(t *testing.T, change string, released, now facts, want string) {
	t.Helper()
	released = parseFacts(released.lines("")) // As the record gives them back.
	if got := breaks(released, now); !strings.Contains(got, want) || want == "" && got != "" {
		t.Errorf("%s: the breaks are %q, want %q", change, got, want)
	}
}

// edit is a change to some source, and the break that it is.
type edit struct{ old, new, want string }

func (e edit) apply(t *testing.T, source string) string {
	if !strings.Contains(source, e.old) {
		t.Fatalf("the source has no %q", e.old)
	}
	return strings.ReplaceAll(source, e.old, e.new)
}

func goFactsOf(t *testing.T, source string) (facts, error) {
	dir := t.TempDir()
	for name, content := range map[string]string{"go.mod": "module m\ngo 1.26\n", "p/p.go": source, "internal/q/q.go": "package q\ntype T int\n"} {
		testenv.Must(0, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755))
		testenv.Must(0, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644))
	}
	return goFacts(dir)
}

func TestBreaksOfTheGoAPI(t *testing.T) {
	const source = `package p
const Max, Usual = 8, 3
type Judge interface{ Judge() }
type inner struct{ Star int }
type Unit struct{ inner; Name string }
func (Unit) Gold() int { return 0 }
func (*Unit) Sell() {}
func Mine(size int, each func(found Unit)) {}
`
	released := testenv.Must(goFactsOf(t, source))
	for _, e := range []edit{
		{"Mine", "mine", "- go p.Mine: func(int, func(p.Unit))"},
		{"size int", "size uint", "- go p.Mine"},
		{"8, 3", "8, 4", "- go p.Usual: equals 3"},
		{"8, 3", "7, 3", "+ go p.Max: needs maximum 7"},
		{"8, 3", "9, 3", ""},
		{"Judge() }", "Judge(); Close() }", "+ go p.Judge: needs method Close"},
		{"Judge() }", "}", "- go p.Judge.Judge"},
		{"Star int", "Star int8", "- go p.Unit.Star"},
		{"Name string", "Name string; items []int", "- go p.Unit: comparable"},
		{"(Unit) Gold", "(*Unit) Gold", "- go p.Unit.Gold: value method"},
		{"(*Unit) Sell", "(Unit) Sell", ""},
		{"Name string", "Name string; Cost int", ""},
		{"size int, each func(found", "n int, f func(u", ""},
		{"const", "type Ring interface{ Rest() }\nconst", ""},
	} {
		wantBreak(t, e.new, released, testenv.Must(goFactsOf(t, e.apply(t, source))), e.want)
	}
	_, err := goFactsOf(t, "package p\nimport \"m/internal/q\"\nfunc F() q.T { return 0 }\n")
	wantError(t, err, "internal type", "p.F")
}

func TestBreaksOfCommands(t *testing.T) {
	describe := func(change func(run *cobra.Command)) facts {
		root, run := &cobra.Command{Use: "m"}, &cobra.Command{Use: "run", Args: cobra.MaximumNArgs(1)}
		root.PersistentFlags().Int("seed", 1, "")
		run.Flags().StringP("output", "o", "", "")
		root.AddCommand(run)
		change(run)
		return commandFacts(root, func(*cobra.Command) []reflect.Type { return nil })
	}
	released := describe(func(*cobra.Command) {})
	for want, change := range map[string]func(*cobra.Command){
		"- command m run: exists":                  func(c *cobra.Command) { c.Use = "study" },
		"- command m run: takes 1 arguments":       func(c *cobra.Command) { c.Args = cobra.NoArgs },
		"- command m run --output: string":         func(c *cobra.Command) { c.ResetFlags() },
		"- command m run --output: short -o":       func(c *cobra.Command) { c.Flag("output").Shorthand = "" },
		`- command m run --seed: int, default "1"`: func(c *cobra.Command) { c.Flags().Int("seed", 2, "") },
		"- command m run --seed: int":              func(c *cobra.Command) { c.Flags().Uint("seed", 1, "") },
		"+ command m run: needs --new":             func(c *cobra.Command) { c.Flags().Int("new", 0, ""); _ = c.MarkFlagRequired("new") },
		"":                                         func(c *cobra.Command) { c.Flags().Int("new", 0, ""); c.Args = nil },
	} {
		wantBreak(t, "a command", released, describe(change), want)
	}
}

func TestBreaksOfJSON(t *testing.T) {
	type row[T any] struct {
		Gold T `json:"gold"`
	}
	type result[T any] struct {
		Rows []T `json:"rows"`
	}
	type renamed struct {
		Gold int `json:"cost"`
	}
	type omitted struct {
		Gold int `json:"gold,omitempty"`
	}
	type grown struct {
		row[int]
		Note *string `json:"note,omitempty"`
	}
	describe := func(result reflect.Type) facts {
		return commandFacts(&cobra.Command{Use: "m"}, func(*cobra.Command) []reflect.Type { return []reflect.Type{result} })
	}
	released := describe(reflect.TypeFor[result[row[int]]]())
	for now, want := range map[reflect.Type]string{
		reflect.TypeFor[result[renamed]]():      "- json m $.rows[].gold: integer",
		reflect.TypeFor[result[row[float64]]](): "- json m $.rows[].gold: integer",
		reflect.TypeFor[result[row[*int]]]():    "+ json m $.rows[].gold: may be null",
		reflect.TypeFor[result[omitted]]():      "+ json m $.rows[].gold: may be absent",
		reflect.TypeFor[result[grown]]():        "",
	} {
		wantBreak(t, now.String(), released, describe(now), want)
	}
}

func TestBreaksOfRoutes(t *testing.T) {
	document := string(testenv.Must(json.Marshal(web.OpenAPI())))
	released := testenv.Must(routeFacts([]byte(document)))
	for _, e := range []edit{
		{`"/v1/swap"`, `"/v2/swap"`, "- route POST /v1/swap: operation"},
		{`"win_rate"`, `"rate"`, "- route POST /v1/fight 200 $.win_rate: number"},
		{`"budget_ms"`, `"budget"`, "- route POST /v1/recommend request $.budget_ms: integer"},
		{`"required":["a","b"]`, `"required":["a","b","seed"]`, "+ route POST /v1/fight request $: needs key seed"},
		{`"required":["a","b"]`, `"required":["a"]`, ""},
		{`"required":["lineups"]`, `"required":[]`, "+ route POST /v1/mine 200 $.lineups: may be absent"},
		{`"maximum":100000,`, `"maximum":99999,`, "+ route POST /v1/fight request $.fights: needs maximum 99999"},
		{`"maximum":100000,`, `"maximum":100001,`, ""},
		{`"minimum":1,`, `"minimum":2,`, "needs minimum 2"},
		{`"minimum":1,`, `"minimum":0,`, ""},
	} {
		wantBreak(t, e.new, released, testenv.Must(routeFacts([]byte(e.apply(t, document)))), e.want)
	}
}
