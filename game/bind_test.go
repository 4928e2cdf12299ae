package game_test

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

const boundPath, rosterPath = "testdata/bound.yaml", "testdata/roster.json"

func bindEdited(t *testing.T, gameEdits, rosterEdits []string) (*game.Game, error) {
	t.Helper()
	data := filepath.Join(t.TempDir(), "roster.json")
	if err := os.WriteFile(data, []byte(edited(t, rosterPath, rosterEdits...)), 0o600); err != nil {
		t.Fatal(err)
	}
	return game.Parse("g.yaml", []byte(edited(t, boundPath, gameEdits...)), game.Options{Data: data})
}

func TestBinding(t *testing.T) {
	g, err := game.Load(boundPath, game.Options{Data: rosterPath, Overrides: []string{"summon.Pup.health=+1"}})
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string][]float64{
		"piece.grey wolf.health":       {650},
		"piece.grey wolf.attack_speed": {0.6},
		"piece.grey wolf.range":        {2},  // The entry wins over the data,
		"piece.grey wolf.armor":        {30}, // the data over the defaults,
		"piece.狐狸.armor":               {1},  // and the defaults over a null.
		"piece.grey wolf.ability.Bite": {100, 150, 225},
		"piece.狐狸.cost":                {2},
		"summon.Pup.health":            {101},
		"trait.Pack.tiers":             {2, 4},
		"trait.Pack.Fury":              {10, 25},
		"trait.Pack.0badf00d":          {0, 5},
	} {
		wantKnob(t, g, path, want...)
	}
	if got := g.Format(mustLineup(t, g, "t1_wolf, T1_FOX, +1 Set1_Pack")); got != "grey wolf, 狐狸, +1 Pack" {
		t.Errorf("ids give %q", got)
	}
	if !reflect.DeepEqual(g.Pieces[1].Traits, []game.TraitID{0, 1}) ||
		g.Traits[0].MaxCount != 0 || g.Traits[1].MaxCount != 1 {
		t.Errorf("pieces %v, traits %v", g.Pieces, g.Traits)
	}
	wantStandsAlone(t, g)
}

func TestItemsBind(t *testing.T) {
	g, err := game.Load(boundPath, game.Options{Data: rosterPath})
	if err != nil {
		t.Fatal(err)
	}
	wantKnob(t, g, "item.Pelt.Armor", 20)
	wantKnob(t, g, "item.Fang.AD", 15)
	wantKnob(t, g, "item.Charm.luck", 0.1)
	for name, want := range map[string]game.ItemID{"T1_Pelt": 1, "3": 1, "t1_fang": 2, "12": 2, "charm": 3} {
		if got, err := g.FindItem(name); got != want {
			t.Errorf("%s is item %d (%v), want %d", name, got, err, want)
		}
	}
	if g.Items[0].Unique || !g.Items[1].Unique || !g.Mining.Items {
		t.Errorf("items %v, mining %v", g.Items, g.Mining)
	}
}

func TestBindingKeepsWhatTheGameFileAdds(t *testing.T) {
	g, err := bindEdited(t, []string{
		"{name: Loner}", "{name: Loner, max_count: 2}\n  - {name: Mine, tiers: 3}",
		"summons:", "  - {name: Own, cost: 4, traits: Mine, stats: {health: 5, attack: 1}}\nsummons:",
	}, nil)
	if err != nil {
		t.Fatal(err)
	}
	wantKnob(t, g, "trait.Mine.tiers", 3)
	wantKnob(t, g, "piece.Own.health", 5)
	if g.Traits[1].MaxCount != 2 {
		t.Errorf("max_count is %d, want the game file's 2", g.Traits[1].MaxCount)
	}
}

func TestAnIDChoosesBetweenRecordsOfOneName(t *testing.T) {
	twins := []string{`"name": "Owl"`, `"name": "Pup"`}
	_, err := bindEdited(t, nil, twins)
	wantRefusal(t, err, "g.yaml:12:", `"Pup" could be T1_Owl or T1_Pup`)
	g, err := bindEdited(t, []string{"{name: Pup}", "{name: Pup, aliases: T1_Pup}"}, twins)
	if err != nil {
		t.Fatal(err)
	}
	wantKnob(t, g, "summon.Pup.health", 100)
}

func TestBadBindings(t *testing.T) {
	for _, c := range []struct{ game, roster, want []string }{
		{game: []string{"grey wolf", "gray wolf"}, want: []string{"g.yaml:9:", `did you mean "Grey Wolf"?`}},
		{game: []string{"$Bite", "$Unused"}, want: []string{"g.yaml:9:", "no variable $Unused"}},
		{game: []string{"set: 1", "set: 2"}, want: []string{`unknown set "2"; use one of: 1`}},
		{game: []string{"communitydragon", "csv"}, want: []string{"g.yaml:3:", `unknown data format "csv"`}},
		{game: []string{"data: {format: communitydragon, set: 1}", ""}, want: []string{"cannot use --data"}},
		{game: []string{"grey wolf,", "grey wolf, traits: Odd,"}, want: []string{"g.yaml:9:", `unknown trait "Odd"`}},
		{game: []string{"T1_Fang, 12", "T1_Fang"}, want: []string{"g.yaml:15:", `"Fang" could be 7 or 12`}},
		{game: []string{"name: Pelt", "name: Pellt"}, want: []string{"g.yaml:14:", `did you mean "Pelt"?`}},
		{game: []string{"$AD", "$AP"}, want: []string{"g.yaml:15:", "Fang has no variable $AP"}},
		{game: []string{"mining:", "board: {item_slots: 0}\nmining:"},
			want: []string{"g.yaml:18:", "a game that has items and item_slots"}},
		{roster: []string{`"hp": 500`, `"hp": -1`}, want: []string{"g.yaml:10:", "the health of 狐狸"}},
		{roster: []string{`"hp": 500,`, ""}, want: []string{"g.yaml:10:", "狐狸 has no health"}},
		{roster: []string{`"hp": 500`, `"hp": 500 500`}, want: []string{"roster.json:7:"}},
	} {
		_, err := bindEdited(t, c.game, c.roster)
		wantRefusal(t, err, c.want...)
	}
}

func TestRealPatchesBind(t *testing.T) {
	var patches []*game.Game
	for _, file := range []string{"tft/roster-12.6.json", "tft/roster-12.7.json"} {
		g, err := game.Load("tft-6.5", game.Options{Data: testkit.Data(t, file)})
		if err != nil {
			t.Fatal(err)
		}
		if len(g.Pieces) != 60 || len(g.Traits) != 28 || len(g.Items) != 112 {
			t.Errorf("%s: %d pieces, %d traits and %d items, want 60, 28 and 112",
				file, len(g.Pieces), len(g.Traits), len(g.Items))
		}
		wantStandsAlone(t, g)
		patches = append(patches, g)
	}
	if reflect.DeepEqual(patches[0].Knobs, patches[1].Knobs) {
		t.Error("the two patches have the same numbers")
	}
}
