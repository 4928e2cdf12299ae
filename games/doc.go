// Package games holds the game files that come with Muster. Load one by name
// with package game, or start a game of your own from its [Source].
//
// Only the [Default] has numbers of its own. The others hold the mechanics of
// published games, and need a data file.
package games
