package battle_test

import (
	"fmt"
	"testing"

	"github.com/lineuplab/muster/battle"
)

func TestDamageOverTimeAddsUpWithinItsTime(t *testing.T) {
	for _, over := range []float32{0.3, 1, 2.4, 2.5, 3, 7} {
		r := tinyGame(t, fmt.Sprintf(`
  - {name: Poisoner, cost: 1, rules: {on: start, effects: {damage: 10, over: %v, to: enemies}}}
combat: {time_limit: 10}`, over))
		if o := r.fight(t, "Poisoner", "Straw", 1).Outcome; o.Result != battle.Win || o.Seconds != over {
			t.Errorf("10 damage over %v s against 10 health gives %+v", over, o)
		}
	}
}

func TestABriefSlowCostsNoMoreThanItsLength(t *testing.T) {
	for _, after := range []float64{0, 0.5, 1} {
		most := 10
		for slow := 0; slow <= 100; slow += 5 {
			r := tinyGame(t, fmt.Sprintf(`
  - name: Frost
    cost: 1
    stats: {health: 9999}
    rules: {on: start, effects: {slow: %d%%, for: 1, after: %v, to: enemies}}
combat: {time_limit: 10}`, slow, after))
			attacks := len(eventsOf(r.fight(t, "Frost", "Archer", 1), battle.EventAttack))
			if attacks < 9 || attacks > most {
				t.Errorf("a slow of %d%% after %v s leaves %d attacks, want 9 to %d", slow, after, attacks, most)
			}
			most = attacks
		}
	}
}

func TestAWeakerCopyNeverHelpsItsVictim(t *testing.T) {
	r := tinyGame(t, `
  - name: Chiller
    cost: 1
    stats: {health: 9999}
    vars: {time: [1, 4, 8], slow: [20%, 50%, 80%]}
    rules: {on: start, effects: {slow: $slow, for: $time, to: enemies}}
combat: {time_limit: 10}`)
	alone := len(eventsOf(r.fight(t, "Chiller*3", "Archer", 1), battle.EventAttack))
	for _, lineup := range []string{"Chiller*3, Chiller", "Chiller*3, Chiller*2, Chiller"} {
		r.eitherFirst(t, lineup, "Archer", func(replay *battle.Replay) {
			wantCount(t, replay, battle.EventAttack, alone)
		})
	}
}

func TestDamageToOnesOwnSideIsNotDealtAndHealsNobody(t *testing.T) {
	r := tinyGame(t, `
  - name: Martyr
    cost: 1
    stats: {vamp: 50%, lifesteal: 50%, attack_speed: 1}
    rules:
      - {on: start, effects: [{damage: 100, to: allies}, {heal: dealt}, {confuse: 9, to: self}]}
      - {on: ability_hit, effects: {heal: amount}}`)
	replay := r.fight(t, "Martyr, Post", "Post", 1)
	wantCount(t, replay, battle.EventAttack, 1)
	wantCount(t, replay, battle.EventHeal, 0)
	taken := 0.0
	for _, fighter := range replay.Fighters {
		taken += fighter.DamageTaken
		if fighter.DamageDealt != 0 {
			t.Errorf("%s has dealt %v", fighter.Name, fighter.DamageDealt)
		}
	}
	if taken != 300 {
		t.Errorf("%v damage was taken, want 300", taken)
	}
}

// A draw that was made for each term of the product would give sums between 100 and 200.
func TestARandomAmountIsUniformAndDrawnOnce(t *testing.T) {
	const draws = 1000
	r := tinyGame(t, fmt.Sprintf(`
  - name: Gambler
    cost: 1
    rules: {on: start, effects: {shield: "floor(random(1, 3)) * (50 + attack / 2)", times: %d}}`, draws))
	counts := map[float64]float64{}
	for _, event := range eventsOf(r.fight(t, "Gambler", "Post", 1), battle.EventShield) {
		counts[event.Amount]++
	}
	if counts[100]+counts[200] != draws {
		t.Errorf("the shields are %v", counts)
	}
	wantRate(t, "the share of small shields", counts[100]/draws, 0.5, draws)
}

func TestEquipGivesEachItemAlikeAndStopsAtSix(t *testing.T) {
	const fights = 100
	r := tinyGame(t, `
  - {name: Tinker, cost: 1, rules: {on: start, effects: {equip: [Sword, Bow], times: 9}}}
items: [{name: Sword}, {name: Bow}]`)
	counts := map[string]float64{}
	for seed := range uint64(fights) {
		replay := r.fight(t, "Tinker", "Post", seed)
		wantCount(t, replay, battle.EventEquip, 6)
		for _, event := range eventsOf(replay, battle.EventEquip) {
			counts[event.Source]++
		}
	}
	wantRate(t, "the share of swords", counts["Sword"]/(6*fights), 0.5, 6*fights)
}
