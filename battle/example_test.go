package battle_test

import (
	"context"
	"fmt"
	"log"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
)

func duel() (g *game.Game, knight, archer game.Lineup) {
	g, err := game.Parse("duel.yaml", []byte(`
format: 1
name: Duel
board: {columns: 1, rows: 2}
pieces:
  - {name: Knight, cost: 1, stats: {health: 100, attack: 60, armor: 100}}
  - {name: Archer, cost: 1, stats: {health: 100, attack: 50, range: 3}}
`), game.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if knight, err = g.ParseLineup("Knight"); err != nil {
		log.Fatal(err)
	}
	if archer, err = g.ParseLineup("Archer"); err != nil {
		log.Fatal(err)
	}
	return g, knight, archer
}

func ExampleEngine_Judge() {
	g, knight, archer := duel()
	outcomes, err := battle.NewEngine(g, 0).Judge(context.Background(), battle.Batch{
		Lineups:   []game.Lineup{knight, archer},
		Opponents: []game.Lineup{archer},
		Matches:   []battle.Match{{Lineup: 0, Opponent: 0, Seed: 1}, {Lineup: 1, Opponent: 0, Seed: 2}},
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, outcome := range outcomes {
		fmt.Println("score", outcome.Result.Score(), "margin", outcome.Margin)
	}
	// Output:
	// score 1 margin 0.5
	// score 0.5 margin 0
}

func ExampleEngine_Replay() {
	g, knight, archer := duel()
	replay, err := battle.NewEngine(g, 1).Replay(knight, archer, 1)
	if err != nil {
		log.Fatal(err)
	}
	for _, line := range replay.Account() {
		fmt.Println("|" + line)
	}
	// Unordered output:
	// |  0.05  A Knight walks to a3
	// |  0.05  B Archer hits A Knight for 25 (75 left)
	// |  0.55  A Knight hits B Archer for 60 (40 left)
	// |  1.05  B Archer hits A Knight for 25 (50 left)
	// |  1.55  A Knight hits B Archer for 40 (0 left)
	// |  1.55  B Archer dies
}
