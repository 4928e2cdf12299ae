package games_test

import (
	"fmt"
	"log"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/games"
)

func Example() {
	source, _ := games.Source(games.Default)
	g, err := game.Parse("my-game.yaml", source, game.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Name, "has", len(g.Pieces), "pieces")
	// Output: Emberwild has 54 pieces
}
