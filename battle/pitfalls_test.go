package battle_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
)

// These are faults that other simulators have shipped.

// The tolerance is 4.5 points of win rate if every fight is decided, and 6.3 if half are.
func TestMirrorMatchIsEven(t *testing.T) {
	const fights = 2000
	for _, shape := range []string{"square", "hex"} {
		r := tinyGame(t, `
  - {name: Knight, cost: 1, stats: {range: 1, move_speed: 2, attack_speed: 1, attack: 300, crit_chance: 25%}}
  - {name: Brute, cost: 1, stats: {range: 1, move_speed: 2, attack_speed: 1, attack: 250},
     ability: {effects: [{stun: 2}]}}
  - {name: Sniper, cost: 1, stats: {range: 3, move_speed: 2, attack_speed: 1, attack: 200, crit_chance: 25%}}
combat: {time_limit: 60}
board: {shape: `+shape+`, columns: 7}`)
		for _, text := range []string{
			"Brute", "Knight, Knight, Brute, Sniper, Sniper", "Knight@a1, Brute@c4, Sniper@g2",
		} {
			l := r.lineup(t, text)
			wins, losses := 0, 0
			for _, outcome := range r.judge(t, rematches(l, l, fights)) {
				wins, losses = wins+max(int(outcome.Result), 0), losses+max(-int(outcome.Result), 0)
			}
			if wins+losses < fights/2 {
				t.Errorf("%s, %s: only %d fights were decided, too few to show a bias", shape, text, wins+losses)
			}
			wantRate(t, shape+" wins of "+text, float64(wins)/float64(wins+losses), 0.5, wins+losses)
		}
	}
}

func TestOnDeathEffectHasTheSameOddsOnEitherSide(t *testing.T) {
	const fights = 4000
	r := tinyGame(t, `
  - {name: Bomb, cost: 1, stats: {health: 10}, rules: [{on: death, chance: 40%, effects: [{damage: 1000}]}]}`)
	bomb, archer := r.lineup(t, "Bomb"), r.lineup(t, "Archer")
	// The Bomb always dies, and draws if it goes off.
	wantRate(t, "blasts as the first lineup", 2*r.score(t, bomb, archer, fights), 0.4, fights)
	wantRate(t, "blasts as the second lineup", 2*(1-r.score(t, archer, bomb, fights)), 0.4, fights)
}

func TestReflectedDamageIsNotReflected(t *testing.T) {
	for _, trigger := range []string{"hurt", "struck"} {
		r := tinyGame(t, `
  - {name: Mirror, cost: 1, stats: {attack_speed: 1}, rules: [{on: `+trigger+`, effects: [{damage: amount}]}]}`)
		r.eitherFirst(t, "Mirror", "Mirror", func(replay *battle.Replay) {
			wantCount(t, replay, battle.EventAttack, 2)
			wantCount(t, replay, battle.EventDamage, 2)
		})
	}
}

func TestTwoLethalHitsMakeOneDeath(t *testing.T) {
	r := tinyGame(t, `
  - {name: Doubler, cost: 1, rules: [{on: start, effects: [{after: 0.5, to: enemies,
     do: [{damage: 50}, {damage: 50}, {strike: true}, {execute: true}]}]},
     {on: kill, effects: [{shield: 1}]}]}
  - {name: Egg, cost: 1, stats: {health: 10}, rules: [{on: death, effects: [{summon: Chick}]}]}
summons: [{name: Chick}]`)
	r.eitherFirst(t, "Doubler, Doubler", "Egg", func(replay *battle.Replay) {
		wantCount(t, replay, battle.EventDeath, 1)
		wantCount(t, replay, battle.EventShield, 1)
		wantCount(t, replay, battle.EventSummon, 1)
		egg, chick := replay.Fighters[2], replay.Fighters[len(replay.Fighters)-1]
		if egg.DamageTaken != 10 || chick.Cell != egg.Cell {
			t.Errorf("the egg took %v on %s and its chick came to %s, want 10 and the freed cell",
				egg.DamageTaken, egg.Cell, chick.Cell)
		}
	})
}

func TestHealOrShieldDoesNotRaiseTheDead(t *testing.T) {
	// Help comes in the step of the death, from the death itself, and later.
	r := tinyGame(t, `
  - name: Doomed
    cost: 1
    stats: {health: 10, attack_speed: 1, lifesteal: 100%, vamp: 100%}
    rules:
      - {on: start, effects: [{heal: 50, over: 1, every: 0.25}, {heal: 50, after: 0.5}]}
      - {on: hurt, effects: [{heal: 50}, {shield: 50}, {add: {health: 50}}, {transform: Ghoul}]}
      - {on: death, effects: [{heal: 50, to: allies}]}
  - name: Priest
    cost: 1
    rules: [{on: start, effects: [{to: other_allies, do: [{after: 0.1, do: [{heal: 50}, {shield: 50}]}]}]}]
summons: [{name: Ghoul}]`)
	r.eitherFirst(t, "Doomed@d4, Priest@a1", "Archer@e4", func(replay *battle.Replay) {
		wantCount(t, replay, battle.EventDeath, 1)
		kinds := []battle.EventKind{battle.EventHeal, battle.EventShield, battle.EventBuff, battle.EventTransform}
		for _, kind := range kinds {
			wantCount(t, replay, kind, 0)
		}
		if left := replay.Fighters[0].HealthLeft; left != 0 {
			t.Errorf("the dead unit has %v health", left)
		}
	})
}

func TestLastUnitsDyingTogetherDraw(t *testing.T) {
	r := tinyGame(t, `
  - {name: Duelist, cost: 1, stats: {health: 100, attack_speed: 1}}`)
	r.eitherFirst(t, "Duelist", "Duelist", func(replay *battle.Replay) {
		wantCount(t, replay, battle.EventDeath, 2)
		if o := replay.Outcome; o.Result != battle.Draw || o.TimedOut || o.Margin != 0 {
			t.Errorf("got %+v, want a draw before the time limit", o)
		}
	})
}

func TestStalemateEndsAtTheTimeLimit(t *testing.T) {
	const pieces = `
  - {name: Healer, cost: 1, stats: {attack_speed: 1, cooldown: 2}, ability: {effects: [{heal: 500}]}}
  - {name: Knight, cost: 1, stats: {range: 1, move_speed: 2, attack_speed: 1}}
  - {name: Cut, cost: 1, rules: [{on: start, effects: [{damage: 1, to: self}]}]}
`
	const walledIn = "Knight@a1, Post@a2, Post@b2, Post@b1"
	for _, c := range []struct {
		timeout, a, b string
		want          battle.Result
	}{
		{"draw", "Healer", "Healer", battle.Draw},
		{"draw", walledIn, "Cut", battle.Draw},
		{"health", walledIn, "Cut", battle.Win},
	} {
		r := tinyGame(t, pieces+"combat: {time_limit: 300, timeout: "+c.timeout+"}")
		r.eitherFirst(t, c.a, c.b, func(replay *battle.Replay) {
			wantCount(t, replay, battle.EventMove, 0)
			if o := replay.Outcome; o.Result != c.want || !o.TimedOut || o.Seconds != 300 {
				t.Errorf("%s vs %s by %s: got %+v, want result %d at 300 s", c.a, c.b, c.timeout, o, c.want)
			}
		})
	}
}

func TestSummonTakesTheNearestFreeCellOrDoesNotCome(t *testing.T) {
	r := tinyGame(t, `
  - {name: Caller, cost: 1, ability: {effects: [{summon: Imp, times: 9}]}}
summons: [{name: Imp}]
board: {columns: 1, rows: 3}`)
	r.eitherFirst(t, "Caller@a1, Post@a2", "Post@a3", func(replay *battle.Replay) {
		var cells []string
		for _, event := range eventsOf(replay, battle.EventSummon) {
			cells = append(cells, event.Cell)
		}
		if want := []string{"a3", "a5", "a6"}; !slices.Equal(cells, want) {
			t.Errorf("summons came to %v, want %v", cells, want)
		}
	})
}

// packGame lets a member's attack show its trait's count: 100 more for each.
const packGame = `
  - {name: Grey, cost: 1, traits: Wolf, stats: {attack_speed: 1, attack: 0}}
traits: [{name: Wolf, tiers: [1, 2, 3], vars: {bite: [100, 200, 300]}, rules: [{add: {attack: $bite}}]}]
items: [{name: Pelt, emblem: Wolf}]`

func wantWolves(t *testing.T, lineup string, count float64) {
	t.Helper()
	replay := tinyGame(t, packGame).fight(t, lineup, "Post", 1)
	grey := slices.IndexFunc(replay.Fighters, func(f battle.Fighter) bool { return f.Name == "Grey" })
	if got := replay.Fighters[grey].DamageDealt / 100; got != count {
		t.Errorf("%s fights with a count of %v, want %v", lineup, got, count)
	}
}

func TestEmblemOnTheSecondCopyCounts(t *testing.T) {
	wantWolves(t, "Grey, Grey, Post, Post", 1)
	wantWolves(t, "Grey, Grey, Post, Post+Pelt", 2)
	wantWolves(t, "Grey, Grey, Post+Pelt, Post+Pelt", 2)
}

func TestEmblemForAnOwnTraitCountsOnce(t *testing.T) {
	wantWolves(t, "Grey+Pelt", 1)
	wantWolves(t, "Grey, Grey+Pelt+Pelt", 1)
}

func TestExpiredBuffRestoresTheStatExactly(t *testing.T) {
	r := tinyGame(t, `
  - name: Hero
    cost: 1
    stats: {attack: 33.33, attack_speed: 1}
    rules: [{on: start, effects: [{boost: {attack: 17%}, after: 0.5, for: 2},
     {boost: {attack: 29%}, after: 1.5, for: 2}]}]
combat: {time_limit: 5}`)
	var got []float64
	for _, event := range eventsOf(r.fight(t, "Hero", "Post", 1), battle.EventAttack) {
		got = append(got, event.Amount)
	}
	// 33.33 times 1, 1.17, 1.46, 1.29 and 1.
	if want := []float64{33.33, 38.9961, 48.6618, 42.9957, 33.33}; !slices.Equal(got, want) {
		t.Errorf("attacks dealt %v, want %v", got, want)
	}
}

func TestOverkillIsNotCredited(t *testing.T) {
	r := tinyGame(t, `
  - {name: Giant, cost: 1, stats: {attack: 1000, attack_speed: 1, lifesteal: 100%},
     rules: [{on: start, effects: [{damage: 500, to: self}]}]}`)
	replay := r.fight(t, "Giant", "Straw", 1)
	giant, straw := replay.Fighters[0], replay.Fighters[1]
	if giant.DamageDealt != 10 || giant.HealingDone != 10 || straw.DamageTaken != 10 {
		t.Errorf("want 10 dealt, stolen and taken, besides the giant's own wound; got %+v and %+v", giant, straw)
	}
}

func TestNoStateLeaksBetweenFights(t *testing.T) {
	eachBundledGame(t, func(t *testing.T, r testGame) {
		batch := r.randomBatch(60)
		inARow := r.judge(t, batch)
		var inPairs []battle.Outcome
		for pair := range slices.Chunk(batch.Matches, 2) {
			fresh := testGame{r.Game, battle.NewEngine(r.Game, 1)}
			alone := battle.Batch{Lineups: batch.Lineups, Opponents: batch.Opponents, Matches: pair}
			inPairs = append(inPairs, fresh.judge(t, alone)...)
		}
		if !slices.Equal(inARow, inPairs) || !slices.Equal(inARow, r.judge(t, batch)) {
			t.Error("outcomes depend on what the engine fought before")
		}
	})
}

func TestWorkersDoNotChangeResults(t *testing.T) {
	r := bundledGame(t, "default", "")
	batch := r.randomBatch(1000)
	want := r.judge(t, batch)
	for _, workers := range []int{2, 7} {
		if got := (testGame{r.Game, battle.NewEngine(r.Game, workers)}).judge(t, batch); !slices.Equal(got, want) {
			t.Errorf("%d workers disagree with one", workers)
		}
	}
}

func TestHugeStatsWorkOrAreRefused(t *testing.T) {
	const titan = `
  - {name: Titan, cost: 1, stats: {health: %g, attack: 100000, armor: 100, attack_speed: 1, crit_chance: 100%%}}
  - name: God
    cost: 1
    stats: {attack_speed: 1, crit_chance: 100%%, crit_damage: 100, damage_dealt: 100, vamp: 100}
    rules: [{on: start, effects: [{boost: {attack: 100000000}, times: 1000, stacks: 1000}]}]
combat: {time_limit: 60}`
	r := tinyGame(t, fmt.Sprintf(titan, 1e6))

	// 324,000 x 1.5 x 0.5 = 243,000 an attack, so 3,240,000 health lasts 14 attacks.
	replay := r.fight(t, "Titan*3", "Titan*3", 1)
	wantCount(t, replay, battle.EventAttack, 2*14)
	if first := replay.Events[0].Amount; math.Abs(first-243_000) > 1e-6 {
		t.Errorf("an attack dealt %v, want 243000", first)
	}
	// What grows past the limit in a fight saturates, and does not wrap round.
	if replay = r.fight(t, "God", "Post*3", 1); replay.Outcome.Result != battle.Win || replay.Outcome.Seconds > 0.1 {
		t.Errorf("got %+v, want a win by the first attack", replay.Outcome)
	}
	_, err := game.Parse("test.yaml", tinySource(fmt.Sprintf(titan, 5e7)), game.Options{})
	if err == nil || !strings.Contains(err.Error(), "health of Titan at star 3") ||
		!strings.Contains(err.Error(), "100000000") {
		t.Errorf("got %v, want an error that names the stat and its limit", err)
	}
}

func TestUnknownEffectOrVariableFailsWithItsLine(t *testing.T) {
	place := fmt.Sprintf("test.yaml:%d:", strings.Count(header, "\n")+1)
	for word, effect := range map[string]string{
		"smite": "{smite: 10}", "$might": "{damage: $might}", "luck": "{damage: luck}", "Djinn": "{summon: Djinn}",
	} {
		source := tinySource("  - {name: Mage, cost: 1, ability: {effects: [" + effect + "]}}")
		_, err := game.Parse("test.yaml", source, game.Options{})
		if err == nil || !strings.Contains(err.Error(), place) || !strings.Contains(err.Error(), word) {
			t.Errorf("%s: got %v, want an error at %s that names %s", effect, err, place, word)
		}
	}
}
