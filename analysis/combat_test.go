package analysis_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

// The Knight attacks at 0.05 s, 1.05 s and so on, for 60 + 15 by its Sword + 25 by its trait's
// rule, and the Post of 1,000 falls to the tenth attack.
const combatGame = `format: 1
name: Sums
board: {columns: 2, rows: 1, team_size: 2}
traits: [{name: Sworn, tiers: [1], rules: [{on: hit, effects: [{damage: 25, type: true}]}]}]
items: [{name: Sword, rules: [{on: hit, effects: [{damage: 15}]}]}]
pieces:
  - {name: Knight, cost: 1, traits: [Sworn], stats: {health: 500, attack: 60}}
  - {name: Post, cost: 1, stats: {health: 1000, attack: 10}}
`

func TestCombatGivesMeansByPieceStarTraitItemAndSource(t *testing.T) {
	g := testkit.Must(game.Parse("sums", []byte(combatGame), game.Options{}))
	combat := analysis.Combat{Game: g}
	watched := analysis.Watch(battle.NewEngine(g, 2), func(l [2]game.Lineup, _ battle.Outcome, r battle.Record) {
		combat.Add(l[0], r[0])
	})
	a, b := testkit.Must(g.ParseLineup("Knight+Sword")), testkit.Must(g.ParseLineup("Post"))
	testkit.Must(battle.FightSeries(t.Context(), watched, a, b, 5000, 1))
	var got []string
	for _, c := range combat.Conducts() {
		line := fmt.Sprintf("%s %d x%d: %.0f (%.0f/%.0f/%.0f), %.0f%%, took %.0f in %.2f s", c.Name(g), c.Step, c.Count,
			c.Damage, c.Physical, c.Magic, c.True, 100*c.DamageShare, c.Taken, c.SecondsAlive)
		for _, s := range c.Sources {
			line += fmt.Sprintf("; %s %.0f x%.0f", s.Name, s.Damage, s.Fired)
		}
		got = append(got, line)
	}
	const unit = " x5000: 1000 (600/150/250), 100%, took 100 in 9.05 s; "
	const all = "Knight 600 x10; Sworn 250 x10; Sword 150 x10"
	want := []string{
		"Knight 0" + unit + all, "Knight 1" + unit + all,
		"Sworn 0" + unit + "Sworn 250 x10", "Sworn 1" + unit + "Sworn 250 x10", "Sword 0" + unit + "Sword 150 x10",
	}
	slices.Sort(got)
	if !slices.Equal(got, slices.Sorted(slices.Values(want))) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}
