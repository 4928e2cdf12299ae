package analysis_test

import (
	"context"
	"fmt"
	"log"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
)

func ExampleLab_Patch() {
	before, err := game.Load("", game.Options{})
	if err != nil {
		log.Fatal(err)
	}
	after, err := game.Load("", game.Options{Overrides: []string{"piece.Reed Witch.attack=+500%"}})
	if err != nil {
		log.Fatal(err)
	}
	pool := dataset.Lineups(dataset.NewSampler(before, nil, nil).Distinct(300, 1))
	lab := analysis.Lab{Game: before, Judge: battle.NewEngine(before, 0), Pool: pool, Seed: 1}
	patch, err := lab.Patch(after, battle.NewEngine(after, 0))
	if err != nil {
		log.Fatal(err)
	}
	deltas, err := patch.Deltas(context.Background(), analysis.Comparing{
		Precision: analysis.Precision{Fights: 30_000, Gate: 0.05},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(deltas.Gate.Passed(), deltas.Gate.Above[0].Name(after))
	// Output: false Reed Witch
}
