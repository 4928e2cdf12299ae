// Package randomgame writes valid game files at random, for tests. Mutating bytes
// seldom gives a game that loads, so these reach the engine with mixtures and
// extremes that a fuzzer cannot.
//
// Every game has the pieces A, B, C and D, the trait T, the items I, E and J, and the
// augments G and H. D brings the number n. Each triggered rule also puts a mark named
// after its trigger on every other unit, so that a replay shows which have fired. An
// always rule, which cannot mark, gives them 7 start_mana.
package randomgame

import (
	"math/rand/v2"
	"regexp"
	"slices"

	"github.com/lineuplab/muster/internal/mechanics"
)

// Source returns the game file of a seed.
func Source(seed uint64) string {
	return expand(rand.New(rand.NewPCG(seed, 1)), "<game>")
}

var symbol = regexp.MustCompile(`<[a-z ]+>`)

func expand(random *rand.Rand, text string) string {
	return symbol.ReplaceAllStringFunc(text, func(name string) string {
		choices := grammar[name[1:len(name)-1]]
		return expand(random, choices[random.IntN(len(choices))])
	})
}

// on returns the keys of a rule for each trigger.
func on(settings, effects string, triggers ...string) (rules []string) {
	for _, trigger := range triggers {
		rules = append(rules, "on: "+trigger+settings+"<gate>, "+
			"effects: [{to: others, mark: "+trigger+", for: 0.1}, "+effects+"]")
	}
	return rules
}

// grammar says what each <name> may become. A choice that is repeated is likelier.
var grammar = map[string][]string{
	"game": {`format: 1
name: Random
board: {shape: <board>, <size of board>}
combat: {time_limit: <limit>, timeout: <timeout>, procs: <procs>, cast_time: <seconds>, mana_per_damage: <share>,
  armor: {<defense>}, resist: {<defense>}, slows: <slows><more mana>,
     armor_kinds: {ghost: {physical: <share>, magic: 2, true: <share>}}}
stars: {growth: {health: 1.5, attack: 1}}
defaults: {health: <health>, attack: <size>, <mana>, armor: <size>, resist: <size>, crit_chance: <share>, dodge: 20%}
rules: [{on: start, effects: {mark: m, stacks: 3}}, {<rule>},
  {on: start, effects: {shield: 9, name: shell}}]
traits:
  - {name: T, tiers: [1, 2], vars: {v: [1, <size>]},
     rules: [{holders: <holders>, add: {<stat>: $v}}, {holders: <holders><only>, <rule>}]}
pieces:
  - {name: A, cost: 1, traits: T, <body>}
  - {name: B, cost: 2, traits: T, role: <role>, stats: {range: 3, attack_speed: 2, projectile_speed: <flight>}, <body>}
  - {name: C, cost: 3, armor_kind: ghost,
     stats: {health: <health>, vamp: <share>, lifesteal: <share>, ability_crit: <share>}, <body>}
  - {name: D, cost: 4, traits: T, slots: *team, counts: {T: <count>}, brings: {n: [0, <count>, 900]},
     ability: {effects: [{<flow>: brings.n * <reading>}, <effect>]}}
summons:
  - {name: S, <body>}
items:
  - {name: I, unique: <flag>, rules: {<rule>}}
  - {name: E, emblem: T}
  - {name: J, rules: [{<rule>}, {<rule>}]}
augments:
  - {name: G, rules: {<rule>}}
  - {name: H, trait: T, counts: {T: <count>}, rules: {holders: <holders>, <rule>}}
`},
	"board": {"square", "hex"},
	"size of board": {
		"columns: 1, rows: 1, team_size: &team 1", "columns: 2, rows: 1, team_size: &team 2",
		"columns: 1, rows: 4, team_size: &team 3", "columns: 3, rows: 2, team_size: &team 3",
		"columns: 4, rows: 2, team_size: &team 3", "columns: 8, rows: 4, team_size: &team 3",
	},
	"limit":   {"1", "5", "8"},
	"timeout": {"draw", "health"},
	"procs":   mechanics.ProcsNames,
	"formula": mechanics.FormulaNames,
	"defense": {
		"formula: <formula>", "formula: <formula>",
		"share: 1 - defense / (50 + abs(defense))", "share: damage / (damage + defense)",
	},
	"slows":     {"add", "multiply"},
	"more mana": {"", "", ", mana_per_loss: <share>, mana_per_dealt: 30%"},
	"flight":    {"0", "0.0001", "8"},
	"role":      mechanics.RoleNames,
	"holders":   mechanics.HoldersNames,
	"only":      {"", "", ", tiers: [0, 2]", ", pieces: [A, C]"},
	"body":      {"ability: {name: Spell, <casting>effects: [<effect>, <effect>]}, rules: [{<rule>}, {<rule>}]"},
	"casting": {
		"", "anywhere: true, ", "cast_time: <seconds>, ", "windup: <seconds>, ", "channel: <seconds>, ",
		"windup: 0.1, channel: 1, cast_time: <seconds>, ", "if: <condition>, ",
	},

	"flag":    {"true", "false"},
	"size":    {"0.0001", "1", "1", "50", "50", "50", "900", "1e8"},
	"health":  {"0.0001", "50", "300", "300", "900", "900", "4e7"},
	"mana":    {"cooldown: 1", "mana: 10", "mana: 10, cooldown: 0.5", "mana: 40, start_mana: 30"},
	"share":   {"0", "30%", "100%"},
	"seconds": {"0", "0.05", "0.5", "2"},
	"count":   {"1", "2", "5"},

	"rule": slices.Concat(
		[]string{"add: {<stat>: -<size>}, boost: {<stat>: <size>}", "add: {<stat>: <size>}, boost: {<stat>: -<share>}"},
		on("", "<effect>, <effect>", "start"),
		on(", below: <threshold>", "<effect>, <effect>", "low_health"),
		on(", every: 0.5<cap>", "<effect>", "interval"),
		on("<nth><cap>", "<effect>, <effect>", "attack", "dodge", "cast", "enemy_cast", "retarget"),
		on("<nth><cap>", "<effect>, <answer>", "hit", "struck", "hurt", "ability_hit", "enemy_hurt"),
		on("<nth><cap>", "{blow: <blow>}, {<aside>}", "dealing", "taking"),
		[]string{"on: always<when>, effects: [{to: others, add: {start_mana: 7}}, {to: <group>, <aura>}, {<aura>}]"},
		// A death that summons what dies at once never ends, and is slow to reach the limit on events.
		on("", "{to: <group>, <plain>}", "death"),
		on("<cap>", "{to: <group>, <verb>}", "kill", "takedown", "ally_death", "enemy_death"),
	),
	"blow":  {"<amount>", "2 * amount", "amount - 50 * by_attack"},
	"aside": {"<flow>: <amount>", "to: <group>, damage: amount, over: 1", "execute: true", "block: 1", "push: 1"},
	"when":  {"", ", if: <condition>"},
	"aura": {
		"add: {<stat>: <size>}", "boost: {<stat>: target.<of share>}", "multiply: {<stat>: <share>}",
		"slow: <share>", "add: {armor: -<size>}, name: shred",
	},
	"of share":  {"health_share", "attackers", "allies", "row", "copies", "traits", "team_traits"},
	"threshold": {"50%", "100%"},
	"gate":      {"", "", "", ", if: <condition>", ", chance: 50%"},
	"nth":       {"", "", ", every: 2"},
	"cap":       {"", ", limit: <count>", ", cooldown: <seconds>"},

	"effect": {
		"{<verb>}", "{<verb>}", "{to: <group>, <verb>}", "{to: <group>, <verb>}", "{to: <one>, <verb>}",
		"{to: <group>, if: <condition>, <verb>}", "{chance: 50%, <plain>}",
		"{after: 0.1, times: 2, do: {<verb>}}", "{times: <count>, every: <seconds>, <instant>}",
		"{times: star, to: <group>, <instant>}",
		"{to: {who: <who>, count: 3}, <flow>: <amount>, falloff: <share>}",
		"{to: <who>, <flow>: <amount>, split: true}",
		"{do: [{to: <group>, damage: <amount>}, {to: self, <flow>: dealt + hits}]}",
		"{to: <group>, do: [{<plain>}, {to: <group>, <plain>}]}",
		"{to: <group>, speed: 8, <plain>}",
		"{speed: 0.1, do: {<plain>}}",
		"{times: 3, every: 0.5, to: {who: <who>, within: 1, around: <centre>, ground: true}, <instant>}",
	},
	"answer": {"<effect>", "{<flow>: 50% * amount}", "{if: crit = 1, <plain>}", "{if: physical != 1, shield: amount}"},
	"flow":   {"damage", "heal"},
	"verb":   {"<plain>", "<plain>", "<plain>", "<plain>", "<plain>", "<call>"},
	"call": {
		"summon: S", "recast: true", "summon: S, do: {<plain>}", "do: {summon: S, do: {damage: <amount>}}",
		"clone: true", "clone: true, do: {<plain>}", "equip: J", "equip: [J, J]",
	},
	"plain": append(slices.Repeat([]string{"<instant>"}, 14),
		"<flow>: <amount>, over: 1", "<flow>: <amount>, over: 2, every: 0.3"),
	"instant": {
		"damage: <amount>", "damage: <amount>, type: <type>", "heal: <amount>",
		"shield: <amount><lasting>", "mana: <amount>",
		"add: {<stat>: <amount>}<lasting>", "boost: {<stat>: <amount>}<lasting>",
		"add: {health: <amount>}, boost: {health: -50%}<lasting>", "slow: <share><lasting>",
		"<status>: <amount>", "<status>: <seconds>", "<status>: 0.5", "push: <amount>", "leap: <landing>", "pull: true",
		"cleanse: true", "strike: true", "refresh: true", "execute: true",
		"transform: S", "mark: m<lasting>", "unmark: m",
		"multiply: {<stat>: <factor>}<lasting>", "add: {armor: <amount>}, name: shred<ending>",
		"shield: <amount>, name: shell<ending>", "unmark: shell", "shatter: <amount>",
		"block: <count>, against: <guard><ending>", "leap: through, cells: <count>",
		"throw: <mark>", "aim: <mark>", "aim: <mark>, for: <seconds>",
	},
	"lasting": {"", ", for: <seconds>", ", stacks: 99", ", for: <amount>, stacks: <count>", "<ending>"},
	"ending": {
		", for: <amount>", ", until: <deed>", ", while: <condition>", ", while: marks.shell > 0, for: <seconds>",
	},
	"factor":  {"<share>", "100", "<reading>"},
	"deed":    mechanics.DeedNames,
	"guard":   mechanics.GuardNames,
	"mark":    {"<one>", "<who>", "{who: <who>, pick: <pick><filter>}"},
	"type":    mechanics.DamageTypeNames,
	"status":  mechanics.StatusNames,
	"landing": mechanics.LandingNames,

	"one": mechanics.WhoNames[:mechanics.Enemies],
	"who": mechanics.WhoNames[mechanics.Enemies:],
	"group": {
		"<who>", "{who: <who>, pick: <pick><filter>}", "{who: <who>, pick: <pick>, count: <count>, around: <centre>}",
		"{who: <who>, shape: <shape>, within: <count><filter>}", "{shape: <shape>, count: <count>}",
		"{who: <who>, within: 1, around: <centre><filter>}",
		"{shape: row, around: <centre>}", "{who: <who>, highest: <amount><filter>}",
		"{who: <who>, lowest: target.<of unit>, count: <count>}",
		"{who: <who>, shape: line, width: 1}", "{covering: {within: 1, around: target<filter>}}",
		"{who: <who>, shape: chain, revisit: true, count: <count>}", "{shape: chain, pick: random, within: 2}",
	},
	"filter": {"", ", trait: T", ", where: <comparison>", ", skip_target: true"},
	"centre": {"self", "target"},
	"pick":   mechanics.PickNames,
	"shape":  mechanics.ShapeNames,

	"condition":  {"<comparison>", "<comparison> or <comparison>", "<comparison> and <comparison>"},
	"comparison": {"<reading> <operator> <count>", "<reading> <operator> <reading>"},
	"operator":   {"<", "<=", "=", "!=", ">=", ">"},
	"amount": {
		"<size>", "<size>", "<reading>", "<size> * <reading>", "-attack * max_health",
		"distance - missing_health", "1 + <reading> * <reading> * <reading> / 2",
		`"min(<reading>, <size>) + max(<reading>, 1)"`, `"random(<reading>, <size>) * (1 + star)"`,
		"floor(<reading> / <reading>) - abs(<reading>)",
	},
	"reading": {"<of unit>", "target.<of unit>", "<stat>", "target.<stat>", "<of fight>"},
	"of unit": slices.Concat(mechanics.ReadingNames[:mechanics.ReadDistance],
		[]string{"max_health", "max_mana", "marks.m", "stars.T", "allies.T"}),
	"of fight": mechanics.ReadingNames[mechanics.ReadDistance:mechanics.ReadAmount],
	"stat":     mechanics.StatNames(),
}
