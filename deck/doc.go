// Package deck measures and mines the decks of a deck-building card game.
//
// A [Deck] comes from a deck file, through [Load], [Parse] or [Bundled], or is
// built in Go. [Simulate] plays it many times against one [Enemy], [Compare]
// plays two on paired shuffles, [Replay] tells one run turn by turn, and [Mine]
// evolves the best deck that a [Pool] of cards allows.
//
// A result depends on the decks and the options, but not on the number of
// workers. Every turn has a limit of plays, so a combo that would go on for
// ever is cut off, and the result names it.
package deck
