package game_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/lineuplab/muster/internal/mechanics"
)

// grammar says what each <name> may become. Mutating bytes seldom gives a game
// that loads, so this reaches the engine with extremes that the fuzzer cannot.
var grammar = map[string][]string{
	"game": {`{format: 1, name: Random, board: {shape: <board>, columns: <side>, rows: <side>},
combat: {time_limit: 5, mana_per_damage: 1, armor: {formula: <formula>}}, stars: {growth: {health: 1, attack: 1}},
defaults: {health: <size>, attack: <size>, mana: 10, armor: <size>}, rules: <rule>,
pieces: [{name: A, cost: 1, <body>}, {name: B, cost: 2, <body>}], summons: {name: S, <body>}}`},
	"board": {"square", "hex"}, "side": {"1", "2", "4"}, "formula": mechanics.FormulaNames, "stat": mechanics.StatNames(),
	"size": {"0.0001", "1", "50", "900", "1e8"},
	"body": {"ability: {effects: [<effect>, <effect>]}, rules: [<rule>, <rule>]"},
	"rule": {
		"{add: {<stat>: -<size>}, boost: {<stat>: <size>}}", "{on: <trigger>, effects: [<effect>, <effect>]}",
		"{on: interval, every: 0.5, effects: <effect>}", "{on: low_health, below: 100%, effects: [<effect>, <effect>]}",
		// A death that summons what dies at once never ends, and is slow to reach the limit on events.
		"{on: <death>, effects: {to: <group>, <verb>}}",
	},
	"trigger": {"start", "attack", "hit", "struck", "hurt", "dodge", "cast"},
	"death":   {"kill", "death", "ally_death", "enemy_death"},
	"effect":  {"{<verb>}", "{to: <group>, <verb>}", "{to: self, <verb>}", "{after: 0.1, times: 2, do: {<verb>}}"},
	"group":   {"<who>", "{who: <who>, pick: <pick>}", "{who: <who>, shape: <shape>, within: 1}", "{highest: <amount>}"},
	"who":     mechanics.WhoNames[mechanics.Enemies:], "pick": mechanics.PickNames, "shape": mechanics.ShapeNames,
	"amount": {"<size>", "<size> * target.health", "-attack * max_health", "distance - missing_health"},
	"status": mechanics.StatusNames, "landing": mechanics.LandingNames,
	"verb": {"<plain>", "<plain>", "<plain>", "summon: S", "recast: true, chance: 5%", "do: {summon: S, do: {damage: <amount>}}"},
	"plain": {
		"damage: <amount>", "damage: <amount>, over: 1", "heal: <amount>", "shield: <amount>, stacks: 99", "mana: <amount>",
		"add: {<stat>: <amount>}, for: 1", "boost: {<stat>: <amount>}, stacks: 99", "slow: 100%", "<status>: <amount>",
		"push: <amount>", "leap: <landing>", "pull: true", "cleanse: true", "strike: true", "refresh: true", "execute: true",
		"transform: S", "mark: m",
	},
}

func expand(random *rand.Rand, text string) string {
	before, rest, found := strings.Cut(text, "<")
	if !found {
		return text
	}
	name, after, _ := strings.Cut(rest, ">")
	choices := grammar[name]
	return before + expand(random, choices[random.IntN(len(choices))]) + expand(random, after)
}

func TestRandomGamesLoadAndFight(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 50 {
		source := expand(random, "<game>")
		if wantSound(t, mustParse(t, source), nil); t.Failed() {
			t.Fatal(source)
		}
	}
}
