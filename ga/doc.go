// Package ga searches for strong lineups with a genetic algorithm.
//
// It knows no model: the caller gives a [Fitness], usually a trained network's
// predicted strength. [Mine] runs one search under [game.Constraints]. [Sweep]
// runs one for each trait at each level of a match, and [Varied] picks the best
// distinct lineups from what several searches found.
//
// A genome has one bit for each piece at each star, and crossover and mutation
// keep the number of slots that they fill, so every lineup has the right size. Each
// restart begins from legal lineups that an exact search constructs, and ends with
// a local polish. No search returns a lineup that [game.Game.Allows] refuses.
//
// Lineups hold the items of a given bag, or those that [LearnHabits] finds usual for
// their level and suited to their pieces.
//
// An [Arena] searches by fights instead, against a mix of opponents. It changes pieces by
// the same mutation, through a [Varier], and cells by [Shuffle].
//
// A result depends on the game, the fitness, the constraints and the options,
// but not on the number of workers.
package ga
