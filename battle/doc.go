// Package battle fights one lineup against another.
//
// A fight is a function of the game, the two lineups and a seed, the same on
// every platform and with any number of workers. It runs in whole numbers over
// reused arrays and allocates nothing. The rules are in docs/fights.md.
//
// To follow a fight in the code, start at the loop in fight.go. A unit's turn
// is in act.go, which leads to cast.go, target.go, move.go and damage.go, and
// tempo.go says when the next comes. Abilities, traits and items all run through
// trigger.go, effect.go and selector.go.
// A PvE fight starts in party.go, and runs in the same loop.
package battle
