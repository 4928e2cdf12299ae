package advisor_test

import (
	"context"
	"fmt"
	"log"

	"github.com/lineuplab/muster/advisor"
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
  - {name: Snail, cost: 1, stats: {health: 100, attack: 5}}
`

// smallModel stands for model.Open("muster-out/model.muster").
func smallModel() *model.Model {
	g := must(game.Parse("duel.yaml", []byte(duel), game.Options{}))
	examples := model.NewExamples(g)
	for range 200 {
		examples.Add(must(g.ParseLineup("Ash")), model.Label{Strength: 0.2, Fights: 10})
		examples.Add(must(g.ParseLineup("Ash, Snail")), model.Label{Strength: 0.3, Fights: 10})
		examples.Add(must(g.ParseLineup("Ash, Birch")), model.Label{Strength: 0.8, Fights: 10})
	}
	return must(model.Train(context.Background(), examples, model.TrainOptions{Seed: 1}))
}

func Example() {
	m := smallModel()
	g := m.Game()
	advice := must(advisor.New(m).Recommend(advisor.State{
		Board: must(g.ParseLineup("Ash")),
		Shop:  []game.PieceID{must(g.FindPiece("Snail")), must(g.FindPiece("Birch"))},
		Gold:  1,
		Level: 2,
	}, 1))
	best := advice.Options[0]
	fmt.Println("buy", g.Pieces[best.Buy[0]].Name, "and field", g.Format(best.Lineup))
	// Output: buy Birch and field Ash, Birch
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
