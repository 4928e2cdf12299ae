package game_test

import (
	"fmt"
	"log"

	"github.com/lineuplab/muster/game"
)

func Example() {
	const source = `
format: 1
name: Skirmish
defaults: {health: 600, attack: 50}
traits:
  - {name: Warrior, tiers: [2], rules: [{add: {armor: 30}}]}
pieces:
  - {name: Squire, cost: 1, traits: [Warrior]}
  - {name: Bog Knight, cost: 2, traits: [Warrior]}
`
	g, err := game.Parse("skirmish.yaml", []byte(source), game.Options{Overrides: []string{"piece.Bog Knight.cost=+1"}})
	if err != nil {
		log.Fatal(err)
	}
	lineup, err := g.ParseLineup("bog knight, squire*2")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Format(lineup), "costs", g.Gold(lineup))
	for _, active := range g.ActiveTraits(lineup) {
		fmt.Println(active.Count, g.Traits[active.Trait].Name)
	}
	_, err = g.ParseLineup("Bog Night")
	fmt.Println(err)
	// Output:
	// Squire*2, Bog Knight costs 6
	// 2 Warrior
	// unknown piece "Bog Night"; did you mean "Bog Knight"?
}
