package battle_test

import (
	"testing"

	"github.com/lineuplab/muster/battle"
)

// procRates returns the share of attacks that crit, that are dodged and that
// fire a rule, each at a chance of 20%, and the longest run of misses of any.
func procRates(t *testing.T, procs, seconds string, fights int) (rates map[string]float64, longest int) {
	t.Helper()
	r := tinyGame(t, `
  - {name: Lucky, cost: 1, stats: {health: 999999, attack_speed: 2, crit_chance: 20%},
     rules: [{on: hit, chance: 20%, effects: [{damage: 1}]}]}
  - {name: Eel, cost: 1, stats: {health: 999999, dodge: 20%}}
  - {name: Sparrer, cost: 1, stats: {health: 999999, attack_speed: 2}}
combat: {procs: `+procs+`, time_limit: `+seconds+`}`)
	// Lucky faces the Sparrer, who dodges nothing, and the Sparrer faces the Eel.
	a, b := r.lineup(t, "Lucky@a1, Eel@d4"), r.lineup(t, "Sparrer@e4")
	successes, tries := map[string]int{}, 0
	for seed := range uint64(fights) {
		replay := r.replay(t, a, b, seed)
		attacks, last := 0, map[string]int{}
		succeed := func(proc string, at int) {
			successes[proc]++
			longest, last[proc] = max(longest, at-last[proc]-1), at
		}
		for _, event := range replay.Events {
			switch {
			case event.Kind == battle.EventAttack && event.Unit == 0:
				attacks++
				if event.Crit {
					succeed("crit", attacks)
				}
			case event.Kind == battle.EventDamage:
				succeed("rule", attacks)
			case event.Kind == battle.EventDodge:
				succeed("dodge", int(2*event.Seconds)+1)
			}
		}
		tries += attacks
	}
	rates = map[string]float64{}
	for _, proc := range []string{"crit", "rule", "dodge"} {
		rates[proc] = float64(successes[proc]) / float64(tries)
	}
	return rates, longest
}

func TestProcRatesInFightsOfTwoAttacks(t *testing.T) {
	const (
		fights = 1500
		c      = 0.05570404 // The constant for 20%.
		// From zero, the first try has chance c, and the second c or 2c.
		fromZero = (c + c*c + (1-c)*2*c) / 2
	)
	for procs, want := range map[string]float64{"prd": 0.2, "chance": 0.2, "prd_from_zero": fromZero} {
		rates, _ := procRates(t, procs, "1", fights)
		for proc, rate := range rates {
			wantRate(t, procs+" "+proc, rate, want, 2*fights)
		}
	}
}

func TestOnlyPRDBoundsStreaks(t *testing.T) {
	const fights, attacks, mostMisses = 10, 600, 17
	for procs, bounded := range map[string]bool{"prd": true, "prd_from_zero": true, "chance": false} {
		rates, longest := procRates(t, procs, "300", fights)
		for proc, rate := range rates {
			wantRate(t, procs+" "+proc, rate, 0.2, fights*attacks)
		}
		// Plain chance has about 65 longer streaks in this many tries.
		if (longest <= mostMisses) != bounded {
			t.Errorf("%s: the longest streak of misses is %d", procs, longest)
		}
	}
}

func TestRandomPickAndEffectChanceAreFair(t *testing.T) {
	const tries = 1000
	r := tinyGame(t, `
  - {name: Mage, cost: 1, ability: {effects: [{damage: 1, to: {pick: random}, times: 1000},
     {damage: 1, to: self, chance: 30%, times: 1000}]}}`)
	r.eitherFirst(t, "Mage", "Post, Post, Post, Post", func(replay *battle.Replay) {
		wantRate(t, "an effect's chance", replay.Fighters[0].DamageTaken/tries, 0.3, tries)
		for _, post := range replay.Fighters[1:] {
			wantRate(t, "picks of the post on "+post.Cell, post.DamageTaken/tries, 0.25, tries)
		}
	})
}

// Fights before and after a patch pair up only if one roll leaves the rest alone.
func TestAnExtraRollLeavesCritsAlone(t *testing.T) {
	r := tinyGame(t, `
  - {name: Lucky, cost: 1, stats: {attack: 1, attack_speed: 5, crit_chance: 50%}}
items: [{name: Charm, rules: [{on: hit, chance: 50%, effects: [{damage: 1, to: {pick: random}}]}]}]
combat: {time_limit: 10}`)
	before := eventsOf(r.fight(t, "Lucky", "Post", 1), battle.EventAttack)
	after := eventsOf(r.fight(t, "Lucky+Charm", "Post", 1), battle.EventAttack)
	if len(before) != 50 || len(after) != 50 {
		t.Fatalf("%d and %d attacks, want 50", len(before), len(after))
	}
	for i := range before {
		if before[i].Crit != after[i].Crit {
			t.Fatalf("attack %d differs", i+1)
		}
	}
}
