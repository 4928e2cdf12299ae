package deck_test

import (
	"context"
	"fmt"
	"log"

	"github.com/lineuplab/muster/deck"
)

func ExampleSimulate() {
	file, err := deck.Bundled()
	if err != nil {
		log.Fatal(err)
	}
	aggro, err := file.Deck("aggro")
	if err != nil {
		log.Fatal(err)
	}
	result, err := deck.Simulate(context.Background(), deck.Player{Deck: aggro}, deck.Options{Precision: 0.1, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.0f damage a turn, from %d runs\n", result.Damage.Value, result.Runs)
	// Output: 30 damage a turn, from 15000 runs
}

// A game can pass its own cards, with no file.
func ExampleCompare() {
	stab := deck.Card{Name: "Stab", Kind: deck.Attack, Cost: 1, Effect: deck.Effect{Damage: 5}}
	taunt := deck.Card{Name: "Taunt", Kind: deck.Skill, Cost: 1, Effect: deck.Effect{Vulnerable: 1}}
	hand := deck.Deck{Name: "duelist", Cards: []deck.Card{stab, stab, taunt}}

	c, err := deck.Compare(context.Background(), deck.Player{Deck: hand, Policy: deck.Search}, deck.Player{Deck: hand},
		deck.Options{Runs: 100})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("search deals %.0f a turn, and greedy %.0f\n", c.A.Damage.Value, c.B.Damage.Value)
	// Output: search deals 14 a turn, and greedy 10
}
