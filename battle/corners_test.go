package battle_test

import (
	"testing"

	"github.com/lineuplab/muster/battle"
)

func TestPenetrationGetsThroughFullPercentArmor(t *testing.T) {
	r := tinyGame(t, `
  - {name: Piercer, cost: 1, stats: {attack_speed: 1, penetration: 50%}}
  - {name: Tank, cost: 1, stats: {armor: 100}}
combat: {time_limit: 1, armor: {formula: percent}}`)
	if dealt := r.fight(t, "Piercer", "Tank", 1).Fighters[0].DamageDealt; dealt != 50 {
		t.Errorf("dealt %v, want 100 x (1 - 50 / 100) = 50", dealt)
	}
}

func TestPullLandsOnTheVictimsSide(t *testing.T) {
	r := tinyGame(t, `
  - {name: Toad, cost: 1, ability: {effects: [{pull: true}]}}`)
	r.eitherFirst(t, "Toad@d3", "Post@e1", func(replay *battle.Replay) {
		if cell := eventsOf(replay, battle.EventMove)[0].Cell; cell != "d4" {
			t.Errorf("pulled from d8 towards d3, it lands on %s, want d4", cell)
		}
	})
}

func TestNewFormsStartRulesFireOnce(t *testing.T) {
	r := tinyGame(t, `
  - {name: Man, cost: 1, rules: [{on: start, effects: [{transform: Bear}]}]}
summons: [{name: Bear, rules: [{on: start, effects: [{shield: 1}]}, {on: start, effects: [{shield: 2}]}]}]`)
	wantCount(t, r.fight(t, "Man", "Post", 1), battle.EventShield, 2)
}

func TestReturningToAFormDoesNotDoubleItsInterval(t *testing.T) {
	r := tinyGame(t, `
  - {name: Man, cost: 1, ability: {effects: [{transform: Bear}, {transform: Cat, after: 0.1},
     {transform: Bear, after: 0.2}]}}
summons: [{name: Bear, rules: [{on: interval, every: 0.5, effects: [{shield: 1}]}]}, {name: Cat}]`)
	wantCount(t, r.fight(t, "Man", "Post", 1), battle.EventShield, 1)
}

func TestWardDoesNotStopASummonBesideIt(t *testing.T) {
	r := tinyGame(t, `
  - {name: Piper, cost: 1, ability: {effects: [{summon: Imp, to: target}]}}
  - {name: Witch, cost: 1, rules: [{on: start, effects: [{ward: 1}]}]}
summons: [{name: Imp}]`)
	wantCount(t, r.fight(t, "Piper", "Witch", 1), battle.EventSummon, 1)
}

func TestRepeatsOutliveASummonTheyWereAimedAt(t *testing.T) {
	r := tinyGame(t, `
  - {name: Monk, cost: 1, ability: {effects: [{execute: true}, {shield: 1, times: 10, every: 0.5}]}}
  - {name: Hive, cost: 1, rules: [{on: start, effects: [{summon: Fly}]},
     {on: interval, every: 0.1, effects: [{summon: Fly, do: [{execute: true}]}]}]}
summons: [{name: Fly}]
combat: {time_limit: 5}`)
	if got := len(eventsOf(r.fight(t, "Monk@d4", "Hive@e1", 1), battle.EventShield)); got != 10 {
		t.Errorf("%d of 10 repeats", got)
	}
}

func TestFormsThatWoundEachOtherStop(t *testing.T) {
	r := tinyGame(t, `
  - {name: Man, cost: 1, ability: {effects: [{transform: Day}, {damage: 500, to: self}]}}
summons:
  - {name: Day, rules: [{on: low_health, below: 90%, effects: [{transform: Night}, {damage: 0, to: self}]}]}
  - {name: Night, rules: [{on: low_health, below: 90%, effects: [{transform: Day}, {damage: 0, to: self}]}]}`)
	// Once from the ability, and then once at each level of the depth limit.
	wantCount(t, r.fight(t, "Man", "Post", 1), battle.EventTransform, 1+12)
}
