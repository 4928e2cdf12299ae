package game_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
)

// mistake is an edit to the small game, and the one error that it must give.
type mistake struct {
	old, new string
	line     int
	cause    string
}

func wantMistakes(t *testing.T, mistakes []mistake) {
	t.Helper()
	for _, m := range mistakes {
		t.Run(m.cause, func(t *testing.T) {
			_, err := game.Parse("g.yaml", []byte(edited(t, smallPath, m.old, m.new)), game.Options{})
			wantRefusal(t, err, fmt.Sprintf("g.yaml:%d:", m.line), m.cause)
			if strings.Contains(fmt.Sprint(err), "\n") {
				t.Errorf("one mistake gave several errors:\n%v", err)
			}
		})
	}
}

// inRule and inEffect put a mistake in the place of the knight's rule.
func inRule(rule, cause string) mistake {
	return mistake{"{on: death, effects: [{summon: Wisp}]}", rule, 17, cause}
}

func inEffect(effect, cause string) mistake {
	return inRule("{on: attack, effects: ["+effect+"]}", cause)
}

func atTop(section, cause string) mistake {
	return mistake{"name: Small\n", "name: Small\n" + section + "\n", 3, cause}
}

func TestUnknownNames(t *testing.T) {
	wantMistakes(t, []mistake{
		{"defaults", "defualts", 4, `unknown key "defualts"; did you mean "defaults"?`},
		{"cost: 2", "cots: 2", 20, `did you mean "cost"?`},
		{"{damage: $", "{damge: $", 24, `unknown key "damge"; did you mean "damage"?`},
		{"* power", "* $damag", 24, `unknown variable "$damag"; did you mean "$damage"?`},
		{"* power", "* damage", 24, "did you mean $damage?"},
		{"* power", "* powr", 24, `unknown value "powr"; did you mean "power"?`},
		{"dodge:", "doge:", 16, `unknown stat "doge"; did you mean "dodge"?`},
		{"traits: Warrior", "traits: Warior", 15, `unknown trait "Warior"; did you mean "Warrior"?`},
		{"emblem: Warrior", "emblem: Bard", 30, `unknown trait "Bard"; use one of: Warrior`},
		{"summon: Wisp", "summon: Wasp", 17, `unknown summon "Wasp"`},
		{"max_star: 2", "armor_kind: silk", 25, `unknown armor kind "silk"`},
		inRule("{on: hitt, every: 2, effects: {heal: amount}}", `unknown trigger "hitt"`),
		inEffect("{damage: 1, type: fire}", "use one of: physical, magic, true"),
		inEffect("{damage: 1, to: foes}", `unknown group of units "foes"`),
		inEffect("{damage: marks.burn}", `no effect puts on the mark "burn"`),
	})
}

func TestMalformedFiles(t *testing.T) {
	wantMistakes(t, []mistake{
		{"format: 1", "format: 2\nweather: rain", 1, "has format 2, but this Muster reads format 1"},
		{"format: 1\n", "", 1, "not a game file"},
		{"cost: 1", "cost: 1\n    cost: 2", 15, "already defined"},
		{"bonus2: 7", `bonus2: 7, " bonus2": 8`, 9, "given twice"},
		{"    cost: 1", "\tcost: 1", 14, "has a tab"},
		{"format: 1", "format:\u00a01", 1, "no-break or full-width space"},
		{"cost: 1", "cost：1", 14, "full-width colon"},
		{"cost: 1", "cost: !gold 1", 14, "as a tag"},
		{"cost: 1", "cost: *price", 14, "no anchor &price"},
		{"cost: 1", "cost: 1,5", 14, `found "1,5"`},
		{"cost: 1", "cost: 0x1p0", 14, `found "0x1p0"`},
		{"cost: 1", "cost: .nan", 14, `found ".nan"`},
		{"cost: 1", "cost: 1.5", 14, "must be a whole number"},
		{"[100, 200, 400]", "[]", 23, "expected a number or a list"},
		{"[100, 200, 400]", "[100, 200]", 23, "has 2 numbers; give one, or one for each star (3)"},
		{"{health: 100}", "100", 27, "expected keys and values"},
		{"{health: 100}", "{range: 1}", 27, "Wisp has no health"},
		{"Kai'Sa", "ash-knight", 18, "another piece is named"},
		{"Kai'Sa", "Kai＋Sa", 18, "which lineups use"},
		{"[2, 3]", "[3, 2]", 8, "tiers must rise"},
		{" tiers: 1,", "", 11, "法师 needs tiers"},
		{"75%/25%", "75%/20%", 5, "add up to 95%"},
		{", mana: 40", "", 24, "need mana or a cooldown"},
		{"Small", "Caf\xe9", 2, "not UTF-8"},
		inEffect("{damage: 1, stun: 1}", "both damage and stun"),
		atTop("mining: {levels: {size: 3, gold: 5}}", "3 pieces cost at least 6 gold"),
	})
}

func TestLimits(t *testing.T) {
	wantMistakes(t, []mistake{
		{"columns: 4", "columns: 9", 3, "columns is 9, outside the limits of 1 to 8"},
		{"item_slots: 2", "team_size: 4", 3, "team_size"},
		{"max_star: 2", "max_star: 6", 25, "max_star is 6"},
		{"cost: 1", "cost: 0", 14, "the cost of Ash Knight is 0"},
		{"health: 600", "health: 5e7", 16, "the health of Ash Knight at star 3 is 162000000"},
		{"0.7%", "25", 16, "the dodge of Ash Knight"},
		{"Kai'Sa", strings.Repeat("é", 81), 18, "1 to 80 letters"},
		atTop("combat: {time_limit: 301}", "time_limit is 301"),
		inEffect("{heal: 1e9}", "outside the limits of -100000000"),
		inEffect("{heal: 1, chance: 25}", "write 25% or 0.25"),
		inEffect("{slow: 35}", "slow (write 25% or 0.25) is 35"),
		inEffect("{heal: 1, times: 1001}", "times is 1001"),
		inEffect("{add: {armor: 1, resist: 1, attack: 1}, boost: {armor: 1, resist: 1}}", "stats in one effect is 5"),
		inEffect(strings.Repeat("{do: ", 13)+"{heal: 1}"+strings.Repeat("}", 13), "limit of 12 levels"),
	})
	crowded := []byte("format: 1\nname: x\npieces: [" + strings.Repeat("{},", 2049) + "]")
	_, err := game.Parse("g.yaml", crowded, game.Options{})
	wantRefusal(t, err, "the number of pieces is 2049")
	_, err = game.Parse("g.yaml", make([]byte, 8<<20+1), game.Options{})
	wantRefusal(t, err, "limit of 8 MB")
}

func TestNothingIsSilentlyIgnored(t *testing.T) {
	wantMistakes(t, []mistake{
		{"bonus2: 7", "bonus2: 7, spare: 1", 9, "nothing in Warrior uses $spare"},
		{"[{add:", "[{tiers: [], add:", 10, "empty list of tiers"},
		{"[{add:", "[{tiers: 3, add:", 10, "a rule's tier is 3"},
		{"{name: Wisp,", "{name: Wisp, role: back,", 27, "a summon has no role"},
		atTop("combat: {armor: {formula: subtract, scale: 50}}", "subtract has no scale"),
		atTop("combat: {mana_per_hit_cap: 20}", "mana_per_dealt; none is set"),
		atTop("rules: {holders: non_members, add: {armor: 1}}", "nobody would get"),
		inRule("{holders: team, add: {armor: 1}}", "only a trait's, an augment's or the game's rule has holders"),
		inRule("{tiers: 1, add: {armor: 1}}", "only a trait's rule has tiers"),
		inRule("{if: health > 1, add: {armor: 1}}", "needs a trigger"),
		inRule("{add: {armor: health}}", "numbers and variables only"),
		inRule("{on: interval, effects: {heal: 1}}", `needs "every"`),
		inRule("{on: hit, below: 50%, effects: {heal: 1}}", "go together"),
		inRule("{on: start, every: 3, effects: {heal: 1}}", `"on: start" fires once`),
		inRule("{on: low_health, below: 50%, limit: 2, effects: {heal: 1}}", `"on: low_health" fires once`),
		inRule("{on: cast, effects: {heal: 1}}", "never casts"),
		inRule("{on: death, effects: {do: {heal: 100}}}", "heal would land on the unit that has died"),
		inRule("{on: kill, effects: {stun: 1}}", "stun would land on the target, which has died"),
		inEffect("{heal: amount}", "only on hit, struck, hurt or ability_hit"),
		inEffect("{heal: dealt}, {damage: 1}", "dealt needs a damage effect before it"),
		inEffect("{damage: 1}, {heal: dealt, after: 1}", "with no delay"),
		inEffect("{damage: 1}, {heal: hits}", "hits needs an effect on a group"),
		inEffect("{heal: target.distance}", "is not of a unit"),
		inEffect("{heal: 0.001% * max_health}", "would round to 0"),
		inEffect("{damage: -50}", "damage is -50"),
		inEffect("{shield: 1, for: -1}", "for is -1"),
		inEffect("{stun: 1, for: 2}", "stun does not take for"),
		inEffect("{heal: 1, every: 2}", "every needs times or over"),
		inEffect("{cleanse: false}", "does nothing"),
		inEffect("{damage: 1, split: true}", "picks several units"),
		inEffect("{damage: 1, falloff: 10%, to: {pick: random}}", "falloff and split"),
		inEffect("{damage: 1, to: {around: target}}", "around needs within"),
		inEffect("{damage: 1, to: {shape: chain, around: self}}", "starts at the target"),
		inEffect("{damage: 1, to: {who: target, within: 1}}", "takes no other keys"),
	})
}

func TestNeighboursOfRefusedRulesLoad(t *testing.T) {
	for _, rule := range []string{
		"{on: kill, effects: {to: {within: 1, around: target}, do: {stun: 1}}}",
		"{on: kill, effects: {summon: Wisp, to: target, do: {shield: 1}}}",
		"{on: death, effects: [{damage: 1}, {heal: dealt, to: allies}]}",
		"{on: hurt, effects: {after: 1, do: [{damage: amount, to: enemies}, {heal: dealt * hits}]}}",
		"{on: attack, effects: [{to: enemies, do: {damage: 1}}, {heal: dealt, times: hits}]}",
	} {
		g := mustParse(t, edited(t, smallPath, inRule("", "").old, rule))
		if rules := g.Tables.Pieces[0][0].Rules; len(rules) != 1 {
			t.Errorf("%s gives %d rules", rule, len(rules))
		}
	}
}

func TestAllErrorsOfAFileComeAtOnceAndInOrder(t *testing.T) {
	source := edited(t, smallPath, "[2, 3]", "[3, 3]", "dodge:", "doge:", "summon: Wisp", "summon: Wasp",
		"cost: 2", "cots: 2", "{damage: $", "{damge: $",
		"traits: Mage", "traits: Maze", "{health: 100}", "{health: many}")
	_, err := game.Parse("g.yaml", []byte(source), game.Options{})
	var lines []string
	for _, match := range regexp.MustCompile(`(?m)^g\.yaml:(\d+):`).FindAllStringSubmatch(fmt.Sprint(err), -1) {
		lines = append(lines, match[1])
	}
	if want := []string{"8", "16", "17", "20", "24", "25", "27"}; !slices.Equal(lines, want) {
		t.Errorf("errors on lines %v, want %v:\n%v", lines, want, err)
	}
}

func TestAFloodOfErrorsIsCutShort(t *testing.T) {
	source := []byte(strings.ReplaceAll(manyPieces(300), "cost: 1", "traits: None"))
	_, err := game.Parse("g.yaml", source, game.Options{})
	wantRefusal(t, err, "and many more")
	if strings.Count(fmt.Sprint(err), "\n") != 40 {
		t.Errorf("want 40 errors and a last line, got:\n%v", err)
	}
}
