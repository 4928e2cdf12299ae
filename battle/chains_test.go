package battle_test

import (
	"strings"
	"testing"

	"github.com/lineuplab/muster/battle"
)

func TestStrikeFromAReactionTriggersNoOther(t *testing.T) {
	for _, c := range []struct {
		trigger, dodge string
		kind           battle.EventKind
	}{
		{"attack", "0", battle.EventAttack},
		{"hit", "0", battle.EventAttack},
		{"struck", "0", battle.EventAttack},
		{"hurt", "0", battle.EventAttack},
		{"dodge", "100%", battle.EventDodge},
	} {
		t.Run(c.trigger, func(t *testing.T) {
			r := tinyGame(t, `
  - {name: Fencer, cost: 1, stats: {attack_speed: 1, dodge: `+c.dodge+`},
     rules: [{on: `+c.trigger+`, effects: [{strike: true}]}]}`)
			// Each has one attack, which brings one strike.
			wantCount(t, r.fight(t, "Fencer", "Fencer", 1), c.kind, 4)
		})
	}
}

func TestReactionStaysOneThroughDelaysTicksAndRecasts(t *testing.T) {
	for _, effect := range []string{
		"{damage: 1, after: 0.1}", "{damage: 1, over: 0.1}", "{do: [{damage: 1}]}", "{recast: true}",
	} {
		r := tinyGame(t, `
  - name: Mirror
    cost: 1
    stats: {attack_speed: 1, mana: 999}
    ability: {effects: [{damage: 1}]}
    rules: [{on: hurt, effects: [`+effect+`]}]`)
		wantCount(t, r.fight(t, "Mirror", "Mirror", 1), battle.EventDamage, 2)
	}
}

func TestRecastOfItselfStopsAtTwelve(t *testing.T) {
	r := tinyGame(t, `
  - {name: Echo, cost: 1, ability: {effects: [{damage: 1}, {recast: true}]}}`)
	wantCount(t, r.fight(t, "Echo", "Post", 1), battle.EventDamage, 1+12)
}

func TestDeathsCascadeWithinAStep(t *testing.T) {
	r := tinyGame(t, `
  - {name: Bomb, cost: 1, stats: {health: 10},
     rules: [{on: death, effects: [{damage: 10, to: {who: others, within: 1}}]}]}`)
	r.eitherFirst(t, "Archer@a1", "Bomb@h4, Bomb@g4, Bomb@f4, Bomb@e4", func(replay *battle.Replay) {
		wantCount(t, replay, battle.EventDeath, 4)
		if o := replay.Outcome; o.Result != battle.Win || o.Seconds > 0.06 {
			t.Errorf("got %+v, want a win in the first step", o)
		}
	})
}

// A side has room for 32 units, so most of these summons take a dead one's place.
func TestDeathSummonsDeathUntilTheTimeLimit(t *testing.T) {
	r := tinyGame(t, `
  - {name: Quick, cost: 1, stats: {attack_speed: 5}}
  - {name: Phoenix, cost: 1, stats: {health: 10}, rules: &rise [{on: death, effects: [{summon: Ember}]}]}
summons: [{name: Ember, stats: {health: 10}, rules: *rise}]
combat: {time_limit: 20}`)
	r.eitherFirst(t, "Quick", "Phoenix", func(replay *battle.Replay) {
		wantCount(t, replay, battle.EventDeath, 5*20)
		wantCount(t, replay, battle.EventSummon, 5*20)
		checkReplay(t, replay)
		if !replay.Outcome.TimedOut {
			t.Errorf("got %+v, want a timeout", replay.Outcome)
		}
	})
}

func TestSummonInheritsNothingFromADeadOne(t *testing.T) {
	// Each Mayfly lives 0.1 s. Whatever it set going comes due after 40 others.
	r := tinyGame(t, `
  - {name: Hive, cost: 1, rules: [{on: interval, every: 0.1, effects: [{summon: Mayfly}]}]}
summons:
  - name: Mayfly
    rules:
      - {on: start, effects: [{damage: shield, to: self}, {shield: 1, for: 4}, {execute: true, to: self, after: 0.05}]}
      - {on: start, effects: [{mana: 0, after: 4, times: 40, every: 0.05}]}
      - {on: interval, every: 4.05, effects: [{mana: 0}]}
combat: {time_limit: 10}`)
	r.eitherFirst(t, "Hive", "Post", func(replay *battle.Replay) {
		wantCount(t, replay, battle.EventSummon, 100)
		wantCount(t, replay, battle.EventDeath, 99)
		wantCount(t, replay, battle.EventMana, 0)
		wantCount(t, replay, battle.EventExpire, 0)
		for _, fighter := range replay.Fighters {
			if fighter.DamageTaken != 0 && fighter.DamageTaken != fighter.Health {
				t.Fatalf("a summon began with another's shield: %+v", fighter)
			}
		}
	})
}

func TestSideHoldsAtMost32Units(t *testing.T) {
	r := tinyGame(t, `
  - {name: Hive, cost: 1, rules: &breed [{on: start, effects: [{summon: Bee, times: 2}]}]}
summons: [{name: Bee, rules: *breed}]`)
	r.eitherFirst(t, "Hive", "Post", func(replay *battle.Replay) {
		wantCount(t, replay, battle.EventSummon, 31)
		checkReplay(t, replay)
	})
}

func TestRunawayGameIsAnError(t *testing.T) {
	for name, text := range map[string]string{
		"nested repeats": `ability: {effects: [{times: 1000, do: [{times: 1000, do: [
     {times: 1000, refresh: true}]}]}]}}`,
		"delayed recasts": `ability: {effects: [{after: 0.05, times: 1000,
     do: [{times: 1000, refresh: true}, {recast: true}]}]}}`,
		"deaths in one step": `ability: {effects: &doom [{times: 1000, refresh: true, to: enemies},
     {summon: Imp, do: [{execute: true}]}]}}
summons: [{name: Imp, rules: [{on: death, effects: *doom}]}]`,
	} {
		t.Run(name, func(t *testing.T) {
			r := tinyGame(t, "  - {name: Loop, cost: 1, "+text)
			loop, post := r.lineup(t, "Loop"), r.lineup(t, "Post")
			_, judgeErr := r.engine.Judge(t.Context(), rematches(loop, post, 1))
			_, replayErr := r.engine.Replay(loop, post, 0)
			for _, err := range []error{judgeErr, replayErr} {
				if err == nil || !strings.Contains(err.Error(), "limit") || !strings.Contains(err.Error(), "Loop") {
					t.Errorf("got %v, want an error that names the lineup and the limit", err)
				}
			}
			if score := r.score(t, r.lineup(t, "Archer"), r.lineup(t, "Straw"), 2); score != 1 {
				t.Errorf("afterwards a sure win scores %v", score)
			}
		})
	}
}
