package ga_test

import (
	"context"
	"fmt"

	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
)

func tinyGame() *game.Game {
	elf := []game.TraitID{0}
	return &game.Game{
		Traits: []game.Trait{{Name: "Elf", Tiers: []int{2}, Pieces: []game.PieceID{0, 1}}},
		Pieces: []game.Piece{
			{Name: "Scout", Cost: 1, MaxStar: 2, Traits: elf},
			{Name: "Archer", Cost: 2, MaxStar: 2, Traits: elf},
			{Name: "Knight", Cost: 3, MaxStar: 2},
			{Name: "Giant", Cost: 4, MaxStar: 2},
		},
	}
}

func ExampleMine() {
	g := tinyGame()
	// A real program would ask a trained model. Here gold and traits make strength.
	fitness := func(l game.Lineup) float64 {
		return float64(g.Gold(l)+4*len(g.ActiveTraits(l))) / 20
	}

	limits := game.Constraints{Size: 3, Gold: 11}
	result, err := ga.Mine(context.Background(), g, fitness, limits, ga.Options{Seed: 1, Top: 2})
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, find := range result.Finds {
		fmt.Printf("%.2f", find.Fitness)
		for _, unit := range find.Lineup.Units {
			fmt.Printf(" %s*%d", g.Pieces[unit.Piece].Name, unit.Star)
		}
		fmt.Println()
	}
	// Output:
	// 0.75 Scout*1 Archer*2 Giant*1
	// 0.70 Scout*1 Archer*2 Knight*1
}

func ExampleConstraintError() {
	fitness := func(game.Lineup) float64 { return 0.5 }
	_, err := ga.Mine(context.Background(), tinyGame(), fitness, game.Constraints{Size: 3, Gold: 5}, ga.Options{})
	fmt.Println(err)
	// Output: 3 pieces cost at least 6 gold, but the limit is 5
}
