// Package pve sizes PvE fights to the player, and lets a player of any level
// take on an enemy of any other.
//
// Everything starts from [Settings] and a [Build]: the player's power and pool.
// An action game gets a build from a [Loadout], and asks the settings for each
// [Wave] and [Boss]. For a lineup, a [Simulator] measures the build in the battle
// engine, calibrates the waves there, and fights them.
//
// A [Director] adjusts the next wave to how the last one went. [Scaling] gives
// a [Meeting] of two levels, whose methods a game calls at each hit.
//
// The formulas and every setting are in docs/tools.md.
package pve
