package analysis_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

// crowd returns a game whose teams fill every cell, with a large piece, and pieces that count many times for a trait.
func crowd(itemSlots int) *game.Game {
	var file strings.Builder
	fmt.Fprintf(&file, `
format: 1
name: Crowd
board: {columns: 4, rows: 1, team_size: 4, item_slots: %d}
defaults: {health: 200, attack: 80, crit_chance: 25%%}
mining: {without: [Boss], levels: [{size: 4, gold: 12}]}
traits:
  - {name: Mob, tiers: [2, 24], vars: {armor: [10, 20]}, rules: [{add: {armor: $armor}}]}
  - {name: Loner, tiers: [1], max_count: 1, rules: [{add: {armor: 10}}]}
items:
  - {name: Crown, unique: true, rules: [{add: {attack: 10}}]}
  - {name: Badge, emblem: Mob}
pieces:
  - {name: Giant, cost: 1, slots: 3}
  - {name: Boss, cost: 1000}
  - {name: Hermit, cost: 7, max_star: 1, traits: [Loner]}
  - {name: Monk, cost: 7, traits: [Loner]}
`, itemSlots)
	for i := range 6 {
		fmt.Fprintf(&file, "  - {name: Imp %d, cost: 1, traits: [Mob], counts: {Mob: 8}}\n", i+1)
	}
	return testkit.Must(game.Parse("crowd", []byte(file.String()), game.Options{}))
}

// The engine refuses a batch with an illegal lineup.
func TestSwapsKeepOddBoardsLegal(t *testing.T) {
	for name, c := range map[string]struct {
		itemSlots int
		boards    []string
	}{
		"a board above the team size": {0, []string{"Giant, Imp 1, Imp 2*2", "Giant*2, Monk*3, Boss"}},
		"a large count":               {1, []string{"Imp 1, Imp 2, Imp 3, Imp 4"}},
		"copies and items":            {1, []string{"Monk*2+Crown, Monk+Badge, Hermit+Crown, Boss, +16 Mob"}},
	} {
		t.Run(name, func(t *testing.T) {
			g := crowd(c.itemSlots)
			var boards []game.Lineup
			for _, text := range c.boards {
				boards = append(boards, battle.Place(g, testkit.Must(g.ParseLineup(text))))
			}
			grounds := []analysis.Ground{{Level: g.Mining.Levels[0], Weight: 1, Boards: game.EvenMix(boards...)}}
			effort := analysis.Effort{Fights: 4000, CaseFights: 4000, ItemFights: 300}
			appraisal, err := pooledLab(g, battle.NewEngine(g, 0)).Appraise(t.Context(), grounds, effort)
			if err != nil {
				t.Fatal(err)
			}
			for _, a := range appraisal.Assessments {
				if sum := a.Gain.Value + a.Gain.Error + a.Excess.Value + a.Excess.Error; math.IsNaN(sum - sum) {
					t.Errorf("%s has a gain of %v and an excess of %v", a.Name(g), a.Gain, a.Excess)
				}
			}
		})
	}
}
