package battle_test

import (
	"testing"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

// formations has two roles: Bow and Sling stand at the back, and the others in front.
const formations = `
format: 1
name: Formations
board: {columns: 5, rows: 3, team_size: 6}
defaults: {health: 100, attack: 10}
pieces:
  - {name: Axe, cost: 1}
  - {name: Club, cost: 2}
  - {name: Mace, cost: 3}
  - {name: Pike, cost: 4}
  - {name: Bow, cost: 1, stats: {range: 4}}
  - {name: Sling, cost: 1, stats: {range: 4}}
`

func TestMirrorTurnsOnlyTheCellsThatAreNamed(t *testing.T) {
	g := testkit.Must(game.Parse("formations", []byte(formations), game.Options{}))
	const text = "Axe@a1, Club@c2, Mace@d3, Bow"
	l := testkit.Must(g.ParseLineup(text))
	if got := g.Format(battle.Mirror(g, l)); got != "Axe@e1, Club@c2, Mace@b3, Bow" || g.Format(l) != text {
		t.Errorf("got %s, and the original has become %s", got, g.Format(l))
	}
}

func TestPlaceLikeFollowsPiecesAndThenRoles(t *testing.T) {
	g := testkit.Must(game.Parse("formations", []byte(formations), game.Options{}))
	parse := func(text string) game.Lineup { return testkit.Must(g.ParseLineup(text)) }
	usual := func(text string) string { return g.Format(battle.Place(g, parse(text))) }
	for name, c := range map[string]struct{ lineup, model, want string }{
		"the same piece":    {"Axe@c3, Pike", "Axe@a1, Club@e1", "Axe@a1, Pike@e1"},
		"the same role":     {"Pike, Sling", "Axe@a1, Bow@e3", "Pike@a1, Sling@e3"},
		"the dearest first": {"Mace, Pike", "Axe@a1, Club@e1", "Mace@a1, Pike@e1"},
		"among its role": {
			"Axe, Club, Mace, Pike", "Axe@a1, Mace@c1, Pike@b1", "Axe@a1, Club@b2, Mace@c1, Pike@b1",
		},
		"a role that is new":  {"Axe, Bow", "Axe@a1", usual("Axe@a1, Bow")},
		"a model of no cells": {"Axe@a1, Bow", "Axe, Bow", usual("Axe, Bow")},
	} {
		if got := g.Format(battle.PlaceLike(g, parse(c.lineup), parse(c.model))); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestPlaceLikeGivesEveryUnitACellOfItsOwn(t *testing.T) {
	g := bundledGame(t, "emberwild", "")
	for size := 1; size <= g.TeamSize; size++ {
		models := g.randomLineups(2, 30, g.TeamSize+1-size)
		for i, l := range g.randomLineups(1, len(models), size) {
			placed := battle.PlaceLike(g.Game, l, battle.Mirror(g.Game, battle.Place(g.Game, models[i])))
			cells := map[game.Cell]bool{{}: true}
			for at, unit := range placed.Units {
				cells[unit.Cell], placed.Units[at].Cell = true, game.Cell{}
			}
			if len(cells) != size+1 || l.HasCells() || g.Format(placed) != g.Format(l) {
				t.Fatalf("%s became %s, on the cells %v", g.Format(l), g.Format(placed), cells)
			}
		}
	}
}
