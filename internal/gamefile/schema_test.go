package gamefile_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/games"
	"github.com/lineuplab/muster/internal/format/yamltree"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/mechanics"
)

const schemaPath = "../../games/game.schema.json"

var update = flag.Bool("update", false, "rewrite "+schemaPath)

func TestSchemaIsFresh(t *testing.T) {
	want := generateSchema(t)
	if *update {
		if err := os.WriteFile(schemaPath, want, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	got, err := os.ReadFile(schemaPath)
	if err != nil || !bytes.Equal(bytes.ReplaceAll(got, []byte("\r\n"), []byte("\n")), want) {
		t.Errorf("%s is stale or unreadable (%v); run: go test ./internal/gamefile -update", schemaPath, err)
	}
}

// validator returns a function that holds YAML against the schema, as an editor would.
func validator(t *testing.T) func(source string) error {
	t.Helper()
	compiled, err := jsonschema.NewCompiler().Compile(schemaPath)
	if err != nil {
		t.Fatal(err)
	}
	return func(source string) error {
		var tree any
		if err := json.Unmarshal([]byte(source), &tree); err == nil {
			return compiled.Validate(tree)
		}
		if err := yaml.UnmarshalWithOptions([]byte(source), &tree, yaml.AllowDuplicateMapKey()); err != nil {
			t.Fatal(err)
		}
		return compiled.Validate(tree)
	}
}

func TestBundledGamesMatchTheSchema(t *testing.T) {
	validate := validator(t)
	for _, name := range games.Names() {
		source, _ := games.Source(name)
		if err := validate(string(source)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	g, err := game.Load(games.Default, game.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if err := validate(string(g.Resolved())); err != nil {
		t.Errorf("resolved: %v", err)
	}
}

// shorthand uses each of the short forms that the loader allows.
const shorthand = `format: 1
name: 1999
approximate: One note.
board: {shape: hex, columns: "7", rows: 3.0}
combat: {procs: chance, mana_per_damage: 6%, armor_kinds: {ghost: {true: 50%}}}
stars: {max_by_cost: 3, growth: {health: 180%}}
shop: {odds: [100%, 75% / 25%]}
mining: {rare: {star: 3}, levels: {size: 1, gold: 3}}
rules:
traits: {name: Pack, tiers: 1/2, rules: {tiers: 2, add: {armor: 5}}}
pieces:
  - &wolf
    name: Wolf
    cost: 1
    traits: Pack
    vars:
    stats: &stats {health: 600/1080/1944, attack: [50, 90, 160], dodge: 10%, mana: 50}
    ability: {anywhere: yes, effects: {damage: 5, type: true, to: enemies}}
  - {<<: *wolf, name: Cub, stats: {<<: *stats, range: 2}}
`

func TestSchemaAgreesWithTheLoader(t *testing.T) {
	validate := validator(t)
	if _, err := game.Parse("short", []byte(shorthand), game.Options{}); err != nil {
		t.Fatal(err)
	}
	if err := validate(shorthand); err != nil {
		t.Fatal(err)
	}
	merged := `{"format": 1, "name": "x", "pieces": [{"<<": {"name": "Wolf"}, "stats": {"<<": []}}]}`
	if err := validate(merged); err != nil {
		t.Errorf("with merge keys unresolved: %v", err)
	}
	for _, mistake := range [][2]string{
		{"format: 1", "format: 2"}, {"name: 1999\n", ""}, {"name: Pack, ", ""}, {"approximate", "aproximate"},
		{"hex", "round"}, {"3.0", "3.5"}, {"procs: chance", "procs: dice"}, {"6%", "six"}, {"true: 50%", "fire: 50%"},
		{"health: 180%", "hp: 180%"}, {"armor: 5", "armour: 5"},
		{"600/1080/1944", "600/1080/"}, {"[50, 90, 160]", "[]"},
		{"anywhere: yes", "anywhere: perhaps"}, {"damage: 5", "harm: 5"}, {"type: true", "type: false"},
		{"to: enemies", "to: foes"}, {"to: enemies", "to: {pick: best}"}, {"to: enemies", "to: {radius: 1}"},
		{"damage: 5, type: true", "do: [{do: [{stum: 1}]}]"}, {"add: {armor: 5}", "on: begin, effects: {heal: 1}"},
	} {
		source := strings.Replace(shorthand, mistake[0], mistake[1], 1)
		if validate(source) == nil {
			t.Errorf("the schema accepts %q for %q", mistake[1], mistake[0])
		}
		if _, err := game.Parse("short", []byte(source), game.Options{}); err == nil {
			t.Errorf("the loader accepts %q for %q", mistake[1], mistake[0])
		}
	}
}

func TestReferenceNamesEveryKeyAndWord(t *testing.T) {
	page, err := os.ReadFile("../../docs/game-files.md")
	if err != nil {
		t.Fatal(err)
	}
	words := append([]string{}, mechanics.ReadingNames...)
	for _, list := range vocabulary {
		words = append(words, list...)
	}
	seen := map[reflect.Type]bool{}
	var collect func(reflect.Type)
	collect = func(kind reflect.Type) {
		if kind.Kind() == reflect.Pointer || kind.Kind() == reflect.Slice {
			collect(kind.Elem())
		} else if kind.Kind() == reflect.Struct && !seen[kind] {
			seen[kind] = true
			for _, field := range reflect.VisibleFields(kind) {
				words = append(words, yamltree.Key(field))
				collect(field.Type)
			}
		}
	}
	collect(reflect.TypeFor[gamefile.File]())
	for _, word := range words {
		if word != "" && !bytes.Contains(page, []byte("`"+word+"`")) {
			t.Errorf("the reference does not mention `%s`", word)
		}
	}
}
