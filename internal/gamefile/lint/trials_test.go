package lint_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/gamefile/lint"
	"github.com/lineuplab/muster/internal/testkit"
)

// Every entry but Plain, Marker, Martyr and Blur has a mistake that no fight would show.
const deadGame = `format: 1
name: Dead
board: {columns: 4, rows: 2, team_size: 3}
defaults: {health: 600, attack: 50}
traits:
  - {name: Hasty, tiers: [2], rules: [{add: {attack_speed: 35}}]}
  - {name: Cruel, tiers: [2], rules: [{on: start, effects: [{add: {armor: -50}}]}]}
  - {name: Huge, tiers: [1, 9], rules: [{add: {health: 500}}]}
items:
  - {name: Dud, rules: [{on: hit, if: time > 100, effects: [{heal: 5}]}]}
summons:
  - {name: Imp, rules: [{on: hit, effects: [{damage: 5, to: {trait: Huge, within: 0}}]}]}
pieces:
  - {name: Plain, cost: 1, traits: [Huge], rules: [{on: start, effects: [{summon: Imp}]}]}
  - {name: Marker, cost: 1, rules: [{on: hit, effects: [{mark: a, to: target}, {damage: 9, if: target.marks.a > 0}]}]}
  - {name: Martyr, cost: 1, rules: [{on: interval, every: 1, effects: [{damage: 60, to: self}]}]}
  - {name: Blur, cost: 1, stats: {dodge: 9%}, rules: [{on: start, effects: [{multiply: {dodge: 300%}}]}]}
  - {name: Dry, cost: 1, traits: [Hasty], stats: {mana: 5000}, ability: {effects: [{damage: 9}]}}
  - {name: Never, cost: 1, traits: [Hasty], rules: [{on: hit, if: health_share > 50, effects: [{damage: 9}]}]}
  - {name: Dazed, cost: 1, traits: [Cruel], rules: [{on: start, effects: [{stun: 5}]}]}
  - {name: Bleeder, cost: 1, traits: [Cruel], rules: [{on: interval, every: 1, effects: [{damage: 60}]}]}
  - {name: Cursed, cost: 1, stats: {mana: 20}, ability: {effects: [{damage: 10}, {add: {armor: -45}, for: 20}]}}
  - {name: Oiler, cost: 1, rules: [{on: hit, effects: [{mark: oil, to: target}, {damage: 9, if: marks.oil > 0}]}]}
  - {name: Dodger, cost: 1, rules: [{boost: {dodge: 50%}}]}
  - {name: Critter, cost: 1, rules: [{add: {crit_chance: 15}}]}
`

func TestWhatNeverWorksIsNamed(t *testing.T) {
	want := map[string]string{
		"trait.Hasty": "stops at 20", "trait.Cruel": "harm to its own unit", "trait.Huge.tiers": "tier of 9",
		"item.Dud": "never fired", "summon.Imp": "landed on nobody",
		"piece.Dry": "ability never fired", "piece.Never": "rule 1 (on hit) never fired",
		"piece.Dazed": "own unit, with stun", "piece.Bleeder": "own unit, with damage", "piece.Cursed": "own unit",
		"piece.Oiler":  "effect 2 (damage) landed on nobody",
		"piece.Dodger": "which is 0", "piece.Critter": "above 100%",
	}
	for _, w := range lint.Warnings(testkit.Must(game.Parse("dead.yaml", []byte(deadGame), game.Options{}))) {
		if note, ok := want[w.Path]; !ok || !strings.Contains(w.Note, note) {
			t.Errorf("%s: %s", w.Path, w.Note)
		}
		delete(want, w.Path)
	}
	if len(want) > 0 {
		t.Errorf("it missed %q", want)
	}
}

func TestEveryMechanicOfTheBundledGamesWorks(t *testing.T) {
	for name, data := range map[string]string{
		"emberwild": "", "chessrush": "chessrush.xlsx", "tft-6.5": "tft/roster-12.6.json",
	} {
		t.Run(name, func(t *testing.T) {
			if data != "" {
				data = testkit.Data(t, data)
			}
			g := testkit.Must(game.Load(name, game.Options{Data: data}))
			for _, w := range lint.Warnings(g) {
				// The workbook has three Oceanborn, and a tier of four.
				if w.Path != "trait.Oceanborn.tiers" && w.Path != "data" && !slices.Contains(lint.InValues(g), w) {
					t.Errorf("%s: %s", w.Path, w.Note)
				}
			}
		})
	}
}
