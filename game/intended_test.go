package game_test

import (
	"bytes"
	"reflect"
	"slices"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

const withOutliers = `format: 1
name: Outliers
defaults: {health: 500, attack: 50}
traits: [{name: Fiend, tiers: [1]}]
items: [{name: Iron Crown, rules: [{add: {armor: 20}}]}]
pieces:
  - {name: Dr. Ogre, aliases: [Boss], cost: 5, traits: [Fiend]}
  - {name: Imp, cost: 1}
`

func TestIntendedOutliersHaveCanonicalNamesAndChangeNoFight(t *testing.T) {
	plain := mustParse(t, withOutliers)
	g := mustParse(t, withOutliers+
		"intended: {piece.boss: A raid boss, trait.fiend: Rare, item.iron crown: A prize, cost.5: Ends games}")
	want := []game.Intent{
		{"piece", "Dr. Ogre", "A raid boss"}, {"trait", "Fiend", "Rare"},
		{"item", "Iron Crown", "A prize"}, {"cost", "5", "Ends games"},
	}
	if !slices.Equal(g.Intended, want) {
		t.Errorf("got %v", g.Intended)
	}
	wantStandsAlone(t, g)
	if !reflect.DeepEqual(g.Tables, plain.Tables) || bytes.Contains(plain.Resolved(), []byte("intended")) {
		t.Errorf("the key changes the tables, or is written where it was not given:\n%s", plain.Resolved())
	}
}

func TestMistakesUnderIntendedAreRefusedAtTheirLine(t *testing.T) {
	for entry, cause := range map[string]string{
		"piece.Dr. Ogr: Big":                 `"Dr. Ogre"`,
		"item.Iron Crow: Big":                `"Iron Crown"`,
		"peice.Imp: Big":                     `"piece"`,
		"Imp: Big":                           "write piece.NAME",
		"cost.4: Big":                        "the costs are 1, 5",
		`piece.Imp: " "`:                     "needs a reason",
		"piece.Imp: ":                        "",
		"piece.Boss: Big, piece.Dr. Ogre: A": "listed twice",
	} {
		_, err := game.Parse("g.yaml", []byte(withOutliers+"intended: {"+entry+"}"), game.Options{})
		wantRefusal(t, err, "g.yaml:9:", cause)
	}
}

func TestAnOverrideMayEmptyAnIntendedCost(t *testing.T) {
	options := game.Options{Overrides: []string{"piece.Boss.cost=4"}}
	g := testkit.Must(game.Parse("g", []byte(withOutliers+"intended: {cost.5: Ends games}"), options))
	if g.Intended != nil {
		t.Errorf("got %v", g.Intended)
	}
	wantStandsAlone(t, g)
}

func TestARowWithNoEntryMayBeIntended(t *testing.T) {
	const source = "format: 1\nname: x\ndata: {format: table}\npieces: []\nintended: {piece.C+: A boss}"
	data := testkit.WriteFile(t, "rows.csv", []byte("name,cost,hp,attack\nC+,1,700,40\n"))
	g := testkit.Must(game.Parse("g", []byte(source), game.Options{Data: data}))
	if want := []game.Intent{{"piece", "C(plus)", "A boss"}}; !slices.Equal(g.Intended, want) {
		t.Errorf("got %v", g.Intended)
	}
}
