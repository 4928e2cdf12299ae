package battle_test

import (
	"math"
	"slices"
	"testing"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/mechanics"
	"github.com/lineuplab/muster/internal/testkit"
)

// Every piece reaches the whole board, and attacks at 0.05 s and each second after.
const partyGame = `
format: 1
name: Party
board: {columns: 2, rows: 1, team_size: 2}
combat: {time_limit: 1}
defaults: {health: 1000, attack: 100, range: 5}
pieces:
  - {name: Archer, cost: 1}
  - {name: Knight, cost: 1, stats: {armor: 100}}
  - {name: Leech, cost: 1, stats: {lifesteal: 10%}}
  - {name: Sapper, cost: 1, stats: {attack: 0}, rules: [{on: attack, effects: [{damage: 10% * target.max_health}]}]}
  - {name: Reaper, cost: 1, stats: {attack: 0}, rules: [{on: attack, effects: [{execute: true}]}]}
  - {name: Jailer, cost: 1, rules: [{on: start, effects: [{stun: 4, to: enemies}]}]}
`

// raised referees a lineup that is raised by a factor.
type raised float64

func (r raised) Dealt(damage float64, _ *mechanics.Enemy, _ bool) float64 { return r.Raise(damage) }
func (r raised) Taken(damage float64) float64                             { return damage / float64(r) }
func (r raised) Raise(stat float64) float64                               { return stat * float64(r) }

func enemy(health, attack float64) *mechanics.Enemy {
	e := &mechanics.Enemy{Apparent: mechanics.FromFloat(health)}
	for stat, info := range mechanics.StatTable {
		e.Base[stat] = info.Default
	}
	e.Takes = [...]mechanics.Fixed{mechanics.One, mechanics.One, mechanics.One}
	e.Base[mechanics.Health], e.Base[mechanics.Attack] = e.Apparent, mechanics.FromFloat(attack)
	e.Base[mechanics.Range] = 5 * mechanics.One
	return e
}

func TestEncountersByArithmetic(t *testing.T) {
	giant, stubborn := enemy(10_000, 0), enemy(1000, 10)
	giant.Apparent, giant.Giant, stubborn.ControlResistance = 1000*mechanics.One, true, mechanics.One/2
	g := testkit.Must(game.Parse("party.yaml", []byte(partyGame), game.Options{}))
	for name, c := range map[string]struct {
		piece   string
		enemy   *mechanics.Enemy
		count   int
		raise   raised
		seconds float64
		left    float64
	}{
		"more enemies than slots, past the game's time limit": {"Archer", enemy(100, 0), 100, 1, 99.05, 1},
		"a raise doubles damage dealt, and halves that taken": {"Archer", enemy(1000, 100), 1, 2, 4.05, 1 - 5*0.050},
		"a raise doubles armor too":                           {"Knight", enemy(1000, 120), 1, 2, 4.05, 1 - 5*0.020},
		"a giant counts as its apparent health":               {"Sapper", giant, 1, 1, 99.05, 1},
		"a plain enemy can be executed":                       {"Reaper", enemy(10_000, 0), 1, 1, 0.05, 1},
		"resistance halves a stun":                            {"Jailer", stubborn, 1, 1, 9.05, 1 - 8*0.010},
		"one hit does not fell an unhurt piece":               {"Archer", enemy(100, 5000), 1, 1, 0.05, 0.1},
	} {
		ready := testkit.Must(battle.NewParty(g, testkit.Must(g.ParseLineup(c.piece))))
		for seed := range uint64(4) { // Either side goes first, and each fight reuses the last one's memory.
			got := testkit.Must(ready.Meet(encounterOf(c.enemy, c.count, c.raise), seed))
			if !got.Cleared || got.Seconds != c.seconds || math.Abs(got.HealthLeft-c.left) > 2e-4 {
				t.Errorf("%s: got %+v, want %v s with %v left", name, got, c.seconds, c.left)
			}
		}
	}
}

func encounterOf(e *mechanics.Enemy, count int, raise raised) *mechanics.Encounter {
	return &mechanics.Encounter{
		Queue: slices.Repeat([]*mechanics.Enemy{e}, count), AtOnce: 32, TimeLimit: 200 * mechanics.StepsPerSecond,
		MostHit: 9 * mechanics.One / 10, Referee: raise,
	}
}

func meet(piece string, e *mechanics.Encounter) mechanics.Tally {
	g := testkit.Must(game.Parse("party.yaml", []byte(partyGame), game.Options{}))
	return testkit.Must(testkit.Must(battle.NewParty(g, testkit.Must(g.ParseLineup(piece)))).Meet(e, 1))
}

// Two fit on their half, so in 2.5 s two enemies hit three times each.
func TestOnlyEnemiesOnTheBoardFight(t *testing.T) {
	e := encounterOf(enemy(1000, 10), 9, 1)
	e.TimeLimit = 50
	if got := meet("Archer", e); got.Cleared || got.Taken != 60 || got.Dealt != 300 {
		t.Errorf("got %+v", got)
	}
}

func TestARaisedLeechHealsAsAnEqualOneDoes(t *testing.T) {
	even := meet("Leech", encounterOf(enemy(1000, 50), 1, 1))
	uphill := meet("Leech", encounterOf(enemy(4000, 200), 1, 4))
	if even.HealthLeft != uphill.HealthLeft || even.HealthLeft <= 0.5 {
		t.Errorf("even: %+v, uphill: %+v", even, uphill)
	}
}

func TestAnExecutionTakesAGiantsApparentHealth(t *testing.T) {
	giant := enemy(10_000, 0)
	giant.Apparent, giant.Giant = 1000*mechanics.One, true
	e := encounterOf(giant, 1, 1)
	e.TimeLimit = 30
	if got := meet("Reaper", e); got.Cleared || got.Dealt != 1000+900 {
		t.Errorf("got %+v", got)
	}
}
