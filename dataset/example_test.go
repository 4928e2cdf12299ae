package dataset_test

import (
	"context"
	"fmt"
	"log"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
)

// Draw a pool, and measure two lineups against it.
func Example() {
	ctx := context.Background()
	g := must(game.Load("emberwild", game.Options{}))
	labeller := dataset.Labeller{Game: g, Judge: battle.NewEngine(g, 0)}
	pool := dataset.NewSampler(g, nil, nil).Distinct(100, 1)
	if err := labeller.Rate(ctx, pool, 4, 1); err != nil { // It becomes the labeller's pool.
		log.Fatal(err)
	}

	rows := dataset.Rows(dataset.Given,
		must(g.ParseLineup("Ash Knight")),
		must(g.ParseLineup("Ash Knight*2, Reed Witch*2, Moss Giant*2, Tusk Boar*2, Kite Duelist*2")))
	if err := labeller.Label(ctx, rows, len(pool), 2); err != nil {
		log.Fatal(err)
	}
	for _, row := range rows {
		fmt.Printf("%d gold wins %.0f%% of %d fights\n", g.Gold(row.Lineup), 100*row.Strength, row.Fights)
	}
	// Output:
	// 1 gold wins 0% of 100 fights
	// 24 gold wins 13% of 100 fights
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
