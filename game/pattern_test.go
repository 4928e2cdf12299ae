package game_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/testkit"
)

const patterned = `format: 1
name: Patterned
board: {team_size: 3}
traits:
  - {name: Fen, tiers: [1, 2], vars: {armor: [10, 20], "a*b": 4, ab: 6},
     rules: [{add: {armor: $armor, resist: "${a*b} + $ab"}}]}
  - {name: Fen Folk, tiers: [1], vars: {armor: 5}, rules: [{add: {armor: $armor}}]}
  - {name: Idle, tiers: [1]}
pieces:
  - {name: Mk, aliases: [first], cost: 1, traits: [Fen], stats: {health: 100, attack: 10, range: 2, armor: 20}}
  - {name: Mk.II, cost: 2, max_star: 2, traits: [Fen, Fen Folk, Idle], stats: {health: 200, attack: 20}}
  - name: Dr. Toad
    cost: 2
    stats: {health: 300, attack: 30, mana: 50}
    vars: {health: 40}
    ability: {effects: [{heal: $health}]}
items: [{name: Crown, vars: {health: 50}, rules: [{add: {health: $health}}]}]
`

func overridden(overrides ...string) (*game.Game, error) {
	return game.Parse("g.yaml", []byte(patterned), game.Options{Overrides: overrides})
}

// movedKnobs lists the knobs of after that before lacks, or has other values for.
func movedKnobs(before, after *game.Game) string {
	var moved []string
	for _, knob := range after.Knobs {
		if !slices.ContainsFunc(before.Knobs, func(k game.Knob) bool { return k.Override() == knob.Override() }) {
			moved = append(moved, strings.TrimPrefix(knob.Override(), "piece."))
		}
	}
	return strings.Join(moved, " ")
}

func TestAPatternChangesJustWhatItMatches(t *testing.T) {
	base := testkit.Must(overridden())
	for _, c := range [][2]string{
		{"piece.*.health=+10%", "Mk.health=110 Mk.II.health=220 Dr. Toad.health=330"},
		{"ＰＩＥＣＥ．＊．Attack＝5", "Mk.attack=5 Mk.II.attack=5 Dr. Toad.attack=5"},
		{"piece.*.armor=+50%", "Mk.armor=30"},
		{"piece.*.armor=+5", "Mk.armor=25 Mk.II.armor=5 Dr. Toad.armor=5"},
		{"piece.*.attack.3=99", "Mk.attack=10/18/99 Dr. Toad.attack=30/54/99"},
		{"piece.*.attack=+0/+1/+0", "Mk.attack=10/19/32.4 Mk.II.attack=20/37 Dr. Toad.attack=30/55/97.2"},
		{"piece.Mk.*=+10%", "Mk.health=110 Mk.attack=11 Mk.armor=22"},
		{"piece.fir*.attack=1", "Mk.attack=1"},
		{"piece.Mk.II.*=+10%", "Mk.II.health=220 Mk.II.attack=22"},
		{"piece.Dr. Toad.ability.*=+1", "Dr. Toad.ability.health=41"},
		{"*.*.health=1", "Mk.health=1 Mk.II.health=1 Dr. Toad.health=1 item.Crown.health=1"},
		{"trait.Fen.*=+50%", "trait.Fen.armor=15/30 trait.Fen.a*b=6 trait.Fen.ab=9"},
		{"trait.fen.a*b=1", "trait.Fen.a*b=1"},
		{"trait.Fen*.armor.1=1", "trait.Fen.armor=1/20 trait.Fen Folk.armor=1"},
		{"cost.2.health=-10%", "Mk.II.health=180 Dr. Toad.health=270"},
		{"cost.1.range=3", "Mk.range=3"},
		{"shop.reroll=+1", "shop.reroll=3"},
		{"Shop.Stock=-25%", "shop.stock=23/8"},
		{"shop.stock.2=12|lobby.income.streak=0/2", "shop.stock=30/12 lobby.income.streak=0/2"},
		{"shop.odds.2=60%/40%", "shop.odds.2=0.6/0.4"},
		{"shop.odds.3.1=50%|shop.odds.3.2=50%", "shop.odds.3=0.5/0.5"},
		{"lobby.damage.*=+1", "lobby.damage.base=2 lobby.damage.every=5 lobby.damage.survivor=2"},
	} {
		g, err := overridden(strings.Split(c[0], "|")...)
		if err != nil {
			t.Errorf("%s: %v", c[0], err)
		} else if got := movedKnobs(base, g); got != c[1] {
			t.Errorf("%s gives %s, want %s", c[0], got, c[1])
		}
	}
}

func TestBadPatternsAndEconomyOverrides(t *testing.T) {
	for override, cause := range map[string]string{
		"piece.*.helth=1":            `did you mean "piece.*.health"?`,
		"*.health=1":                 `.*.health"?`,
		"trait.Fenn.*=1":             `did you mean "trait.Fen.*"?`,
		"cost.2.atack=1":             `did you mean "cost.2.attack"?`,
		"cost.7.health=1":            "no piece costs 7; the costs are 1, 2",
		"piece.*.dodge=+10%":         "piece.Mk.dodge is 0, and none of the other 2",
		"piece.*.health=+1/+2/+3/+4": "takes 3 here, not 4",
		"piece.*.health.4=1":         "has a star or tier 4",
		"trait.Idle.*=+1":            "passes over trait.Idle.tiers",
		"piece.*.health=-150":        "outside the limits",
		"shop.rerol=1":               `did you mean "shop.reroll"?`,
		"shop.reroll=2.5":            "whole number",
		"shop.reroll=2/3":            "takes 1 here",
		"shop.reroll=+10%":           "would change nothing",
		"lobby.health=1e30":          "too large",
		"lobby.players=1":            "players is 1, outside the limits",
		"shop.odds.2.1=99%":          "add up to",
	} {
		_, err := overridden(override)
		wantRefusal(t, err, override, cause)
	}
}

func TestEveryNumberOfTheShopAndTheLobbyIsAKnob(t *testing.T) {
	base := testkit.Must(overridden())
	var check func(path string, section reflect.Type)
	check = func(path string, section reflect.Type) {
		for field := range section.Fields() {
			key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			switch {
			case key == "-", key == "odds":
			case field.Type.Kind() == reflect.Struct:
				check(path+key+".", field.Type)
			default:
				g := testkit.Must(overridden(path + key + "=+1"))
				wantStandsAlone(t, g)
				moved := movedKnobs(base, g)
				same := reflect.DeepEqual(g.Shop, base.Shop) && reflect.DeepEqual(g.Lobby, base.Lobby)
				if same || !strings.HasPrefix(moved, path+key+"=") || strings.Contains(moved, " ") {
					t.Errorf("%s%s moves %q, and leaves the economy the same: %v", path, key, moved, same)
				}
			}
		}
	}
	check("shop.", reflect.TypeFor[gamefile.Shop]())
	check("lobby.", reflect.TypeFor[gamefile.Lobby]())
}

func TestAJudgeIsGivenPlainPaths(t *testing.T) {
	typed := []string{"piece.first.cost=2", "shop.reroll=1", "cost.2.armor.1==-1", "weather.*=3"}
	want := []string{
		typed[0], "piece.Mk.armor.1==-1", "piece.Mk.II.armor.1==-1", "piece.Dr. Toad.armor.1==-1", typed[3],
	}
	if got := testkit.Must(overridden()).FightOverrides(typed); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}

	const roster = "{format: 1, name: x, pieces: [{name: A, cost: 1}, {name: B, cost: 2}]}"
	typed = []string{"cost.2.health=+10%", "lobby.health=50"}
	bare := testkit.Must(game.Parse("g.yaml", []byte(roster), game.Options{Judged: true}))
	g := testkit.Must(game.Parse("g.yaml", []byte(roster), game.Options{Judged: true, Overrides: typed}))
	got := bare.FightOverrides(typed)
	if !slices.Equal(got, []string{"piece.B.health=+10%"}) || !slices.Equal(g.Unapplied, typed[:1]) ||
		g.Lobby.Health != 50 {
		t.Errorf("the judge gets %q, %q are left to it, and players have %d health", got, g.Unapplied, g.Lobby.Health)
	}
}

func TestFindKnobsTakesAnyRunOfParts(t *testing.T) {
	g := testkit.Must(overridden())
	for part, want := range map[string]string{
		"cost":             "piece.Mk.cost, piece.Mk.II.cost, piece.Dr. Toad.cost",
		"dr. toad.*health": "piece.Dr. Toad.health, piece.Dr. Toad.ability.health",
		"cost.1.a*":        "piece.Mk.attack, piece.Mk.armor",
		"trait.*.armor":    "trait.Fen.armor, trait.Fen Folk.armor",
		"dodge":            "",
	} {
		if paths, err := g.FindKnobs(part); strings.Join(paths, ", ") != want || (err != nil) != (want == "") {
			t.Errorf("%s finds %q, with error %v", part, paths, err)
		}
	}
}

// FuzzPatterns holds a judge's plain overrides to the same game as those that were typed.
func FuzzPatterns(f *testing.F) {
	base := testkit.Must(overridden())
	f.Add("piece.*.health=+10%|cost.1.cost=2|cost.2.*=+1/+2/+3")
	f.Add("trait.fen.a*b=1|*.*.armor.2==-1|shop.odds.2=1/0|lobby.*=+1")
	f.Fuzz(func(t *testing.T, text string) {
		typed := strings.Split(text, "|")
		if paths, err := base.FindKnobs(typed[0]); (err == nil) == (paths == nil) {
			t.Fatalf("found %q, with error %v", paths, err)
		}
		g, err := overridden(typed...)
		wantSound(t, g, err)
		if err != nil {
			return
		}
		plain := base.FightOverrides(typed)
		judged, err := game.Parse("g.yaml", []byte(patterned), game.Options{Overrides: plain, Accepted: plain})
		if err != nil || !reflect.DeepEqual(judged.Tables, g.Tables) {
			t.Fatalf("%q gives another game, or the error %v", plain, err)
		}
	})
}
