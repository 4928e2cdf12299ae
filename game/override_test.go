package game_test

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/mechanics"
)

func TestOverrides(t *testing.T) {
	for _, c := range []struct {
		overrides, path string
		want            []float64
	}{
		{"piece.Ash Knight.health=700", "piece.Ash Knight.health", []float64{700}},
		{" PIECE.ashknight.Health = +10% ", "piece.Ash Knight.health", []float64{660}},
		{"piece.Ash Knight.health=+10%|piece.Ash Knight.health=-60", "piece.Ash Knight.health", []float64{600}},
		{"piece.Ash Knight.health.2=1000", "piece.Ash Knight.health", []float64{600, 1000, 1944}},
		{"piece.Ash Knight.health=+0/+20/-44", "piece.Ash Knight.health", []float64{600, 1100, 1900}},
		{"piece.Ash Knight.attack=+10%", "piece.Ash Knight.attack", []float64{55}},
		{"piece.Ash Knight.attack=+10%", "piece.芦苇女巫.attack", []float64{50}},
		{"piece.Ash Knight.armor=-5", "piece.Ash Knight.armor", []float64{-10}},
		{"piece.Ash Knight.armor==-7", "piece.Ash Knight.armor", []float64{-7}},
		{"piece.Ash Knight.armor==0/-1/-2", "piece.Ash Knight.armor", []float64{0, -1, -2}},
		{"piece.Ash Knight.crit_chance=25%", "piece.Ash Knight.crit_chance", []float64{0.25}},
		{"piece.Ash Knight.move_speed=+1", "piece.Ash Knight.move_speed", []float64{3}},
		{"piece.tft_void.cost=+1", "piece.Kai'Sa.cost", []float64{3}},
		{"piece.芦苇女巫.health=-10%", "piece.芦苇女巫.health", []float64{405}},
		{"piece．芦苇 女巫．health＝＋１０％", "piece.芦苇女巫.health", []float64{495}},
		{"summon.Wisp.attack=−5", "summon.Wisp.attack", []float64{45}},
		{"summon.Wisp.range=2", "summon.Wisp.range", []float64{2}},
		{"trait.Warrior.tiers=1/2", "trait.Warrior.tiers", []float64{1, 2}},
		{"trait.Warrior.bonus=5", "trait.Warrior.bonus", []float64{5, 45}},
		{"trait.warrior.bonus.2=9", "trait.Warrior.bonus", []float64{0, 9}},
		{"trait.warrior.bonus2=9", "trait.Warrior.bonus2", []float64{9}},
		{"item.Iron Crown.health=-100%", "item.Iron Crown.health", []float64{0}},
	} {
		t.Run(c.overrides, func(t *testing.T) {
			g := mustLoad(t, smallPath, strings.Split(c.overrides, "|")...)
			wantKnob(t, g, c.path, c.want...)
			wantStandsAlone(t, g)
		})
	}
}

func TestOverridesInTheReference(t *testing.T) {
	row := regexp.MustCompile("(?m)^\\| `PATH(.*=.*?)` \\| ([-0-9/]+) \\|")
	rows := row.FindAllStringSubmatch(readText(t, referencePath), -1)
	if len(rows) < 7 {
		t.Fatalf("found only %d rows", len(rows))
	}
	for _, row := range rows {
		var want []float64
		for text := range strings.SplitSeq(row[2], "/") {
			value, _ := strconv.ParseFloat(text, 64)
			want = append(want, value)
		}
		const path = "piece.Kai'Sa.ability.damage"
		wantKnob(t, mustLoad(t, smallPath, path+row[1]), path, want...)
	}
}

func TestAnOverrideReachesTheFight(t *testing.T) {
	g := mustLoad(t, smallPath, "piece.Ash Knight.attack=+100")
	if got := baseStat(g, 0, mechanics.Attack); !slices.Equal(got, []float64{150, 270, 486}) {
		t.Errorf("attack by star is %v", got)
	}
}

func TestBadOverrides(t *testing.T) {
	for override, cause := range map[string]string{
		"piece.Ash Knight.health":        "write KNOB=VALUE",
		"piece.Ash Knigt.attack=1":       `did you mean "piece.Ash Knight.attack"?`,
		"piece.Ash Knight.health=":       "is not a value",
		"piece.Ash Knight.health=1,5":    "is not a value",
		"piece.Ash Knight.health=NaN":    "is not a value",
		"piece.Ash Knight.health=110%":   "would set this amount to 1.1",
		"piece.Ash Knight.health.4=1":    "1 to 3, not 4",
		"piece.Ash Knight.health.-1=1":   "1 to 3, not -1",
		"piece.Ash Knight.health.0=1":    "unknown knob",
		"piece.Ash Knight.health.2=1/2":  "takes 1 here, not 2",
		"piece.Ash Knight.health=+1/+2":  "takes 3 here, not 2",
		"piece.Ash Knight.armor=0/-1/-2": "write == to set negative ones",
		"piece.Ash Knight.health=1/2":    "one for each star (3)",
		"piece.Ash Knight.health=-600":   "outside the limits",
		"piece.Kai'Sa.health=1e308":      "too large",
		"piece.Ash Knight.cost=+10%":     "whole number",
		"trait.Warrior.tiers.1=3":        "tiers must rise",
	} {
		_, err := game.Load(smallPath, game.Options{Overrides: []string{override}})
		wantRefusal(t, err, override, cause)
	}
}

func TestAnAmbiguousPathIsRefused(t *testing.T) {
	source := []byte(strings.ReplaceAll(readText(t, smallPath), "bonus2", "Bonus"))
	_, err := game.Parse("g.yaml", source, game.Options{Overrides: []string{"trait.warrior.BONUS=1"}})
	wantRefusal(t, err, `could be "trait.Warrior.bonus" or "trait.Warrior.Bonus"`)
	g, err := game.Parse("g.yaml", source, game.Options{Overrides: []string{"trait.Warrior.Bonus.2=1"}})
	if err != nil {
		t.Fatal(err)
	}
	wantKnob(t, g, "trait.Warrior.Bonus", 7, 1)
}

func TestSettingKnobsToTheirListedValuesChangesNothing(t *testing.T) {
	source := []byte(edited(t, smallPath,
		"health: 450", "health: 450.123456789012345", "[100, 200, 400]", "[0.1, 0.7, 1.1]"))
	g := mustParse(t, string(source))
	overrides := []string{
		"piece.Kai'Sa.ability.damage=0.1", "piece.Ash Knight.health.2=1080", "piece.Ash Knight.power=+0%",
	}
	for _, knob := range g.Knobs {
		overrides = append(overrides, knob.Override())
	}
	again, err := game.Parse("g.yaml", source, game.Options{Overrides: overrides})
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(again.Resolved(), g.Resolved()) {
		t.Errorf("the game changed to:\n%s", again.Resolved())
	}
}

func TestEveryPieceHasHealthAndAttackKnobs(t *testing.T) {
	g := mustParse(t, "{format: 1, name: x, defaults: {health: 9, attack: 1/2/3}, pieces: {name: Bare, cost: 1}}")
	wantKnob(t, g, "piece.Bare.health", 9)
	wantKnob(t, g, "piece.Bare.attack", 1, 2, 3)
	wantKnob(t, mustLoad(t, smallPath), "piece.Ash Knight.dodge", 0.007)
}

func TestAChangeThatChangesNothingIsAMistake(t *testing.T) {
	const source = "format: 1\nname: x\npieces: {name: A, cost: 1, stats: {health: 5, attack: 1, resist: [0, 0, 9]}}"
	plain := mustParse(t, source)
	idle := []string{"armor=+10%", "dodge=-50%", "resist.2=+10%", "resist=+10%/+10%/+0", "health=+1e-20"}
	for _, change := range idle {
		overrides := []string{"piece.A." + change}
		_, err := game.Parse("g.yaml", []byte(source), game.Options{Overrides: overrides})
		wantRefusal(t, err, overrides[0], "this would change nothing, since piece.A.")
		g, err := game.Parse("g.yaml", []byte(source), game.Options{Overrides: overrides, Accepted: overrides})
		if err != nil || string(g.Resolved()) != string(plain.Resolved()) {
			t.Errorf("%s, once accepted, changes the game or gives %v", change, err)
		}
	}
	for _, change := range []string{"resist=+10%", "armor=+0%", "armor=0", "armor=+5"} {
		options := game.Options{Overrides: []string{"piece.A." + change}}
		if _, err := game.Parse("g.yaml", []byte(source), options); err != nil {
			t.Error(err)
		}
	}
}
