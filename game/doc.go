// Package game loads an auto battler's rules from a game file, and describes
// the lineups that can be fielded in it.
//
// A game is data: its board, pieces, traits and items are declared in YAML,
// with numbers inline or bound to a publisher's data file. Loading checks all
// of it and reports every mistake with its line. The format is described in
// docs/game-files.md.
package game
