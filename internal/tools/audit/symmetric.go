package main

import (
	"fmt"
	"math"
)

const symmetricHead = `format: 1
name: Symmetric
board: {columns: 6, rows: 3, team_size: 6}
combat: {mana_per_damage: 0.06}
defaults: {attack_speed: 0.7, armor: 25, resist: 20, crit_chance: 20%}
mining: {levels: [{size: 4, gold: 10}, {size: 5, gold: 18}, {size: 6, gold: 30}]}
`

const (
	symmetricTrait = `tiers: [2, 3], vars: {bonus: [12%, 24%]}, rules: [{boost: {health: $bonus, attack: $bonus}}]`
	symmetricItem  = `vars: {health: 150, attack: 12}, rules: [{add: {health: $health, attack: $attack}}]`
)

// symmetricPieces holds what the pieces of each cost are like, at the stats of one gold.
var symmetricPieces = []struct {
	health, attack float64
	rest           string
}{
	{600, 48, `mana: 80}, ability: {effects: [{shield: 100 * star, for: 5}]}`},
	{470, 52, `range: 3}, rules: [{on: hit, every: 3, effects: [{damage: 30 * star}]}]`},
	{600, 46, `mana: 90}, ability: {effects: [{damage: 110 * star, to: {within: 1}}]}`},
}

// symmetricGame returns a game in which no piece of a cost, no trait and no item can be better
// than another. Piece i of cost c has race i and class i + c, round a circle. Turning the circle takes
// any piece of a cost to any other, and the races and the classes are each other's mirror image.
// Stats grow with a piece's cost as they do with its stars, so that no cost is meant to be a bargain.
func symmetricGame() []byte {
	const perCost, items, growth = 7, 5, 0.535
	file := []byte(symmetricHead + "traits:\n")
	for i := range perCost {
		file = fmt.Appendf(file,
			"  - {name: Race %[1]d, kind: race, %[2]s}\n  - {name: Class %[1]d, kind: class, %[2]s}\n",
			i, symmetricTrait)
	}
	file = append(file, "items:\n"...)
	for i := range items {
		file = fmt.Appendf(file, "  - {name: Charm %d, %s}\n", i, symmetricItem)
	}
	file = append(file, "pieces:\n"...)
	for c, p := range symmetricPieces {
		scale := math.Pow(float64(c+1), growth)
		for i := range perCost {
			file = fmt.Appendf(file,
				"  - {name: %c%d, cost: %d, traits: [Race %d, Class %d], stats: {health: %.0f, attack: %.0f, %s}\n",
				'A'+c, i, c+1, i, (i+c)%perCost, scale*p.health, scale*p.attack, p.rest)
		}
	}
	return file
}
