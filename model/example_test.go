package model_test

import (
	"bytes"
	"context"
	"fmt"
	"log"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/model"
)

const duel = `
format: 1
name: duel
traits: [{name: Elf, kind: race, tiers: [2]}]
pieces:
  - {name: Ash, cost: 1, traits: [Elf], stats: {health: 500, attack: 50}}
  - {name: Birch, cost: 1, traits: [Elf], stats: {health: 400, attack: 60}}
`

// Train a model, store it, and predict from the file alone.
func Example() {
	g := must(game.Parse("duel.yaml", []byte(duel), game.Options{}))
	alone, pair := must(g.ParseLineup("Ash")), must(g.ParseLineup("Ash, Birch"))

	examples := model.NewExamples(g)
	for range 200 {
		examples.Add(alone, model.Label{Strength: 0.2, Margin: -0.4, Fights: 10})
		examples.Add(pair, model.Label{Strength: 0.7, Margin: 0.3, Fights: 10})
	}
	trained := must(model.Train(context.Background(), examples, model.TrainOptions{Seed: 1}))

	var file bytes.Buffer
	if err := trained.Write(&file); err != nil {
		log.Fatal(err)
	}
	m := must(model.Read(&file))
	fmt.Printf("%.1f\n", m.Strength(must(m.Game().ParseLineup("Birch, Ash"))))
	// Output: 0.7
}

// Learn matchups from single fights.
func ExampleTrainMatchups() {
	g := must(game.Parse("duel.yaml", []byte(duel), game.Options{}))
	ash, birch := must(g.ParseLineup("Ash")), must(g.ParseLineup("Birch"))

	fights := model.NewFights(g)
	for range 100 {
		fights.Add(game.Results{Lineups: []game.Lineup{ash, birch}, Fights: []game.Fight{
			{Lineup: 0, Opponent: 1, Score: 1, Margin: 0.3},
			{Lineup: 1, Opponent: 0, Score: 0, Margin: -0.3},
		}})
	}
	boards := model.Boards{Pool: []game.Lineup{ash, birch}}
	m := must(model.TrainMatchups(context.Background(), fights, boards, model.TrainOptions{Seed: 1}))
	fmt.Printf("Ash against Birch %.1f, and against the pool %.2f\n", m.Matchup(ash, birch), m.Strength(ash))
	// Output: Ash against Birch 1.0, and against the pool 0.75
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
