// Package prd rolls the pseudo-random distribution that games use for
// critical hits, drops and other procs.
//
// The nth try since the last success succeeds with chance min(1, C x n). C is
// chosen so that the long-run rate is the stated chance, while streaks of
// either kind are much shorter than under plain chance.
//
// A [Chance] holds C and any pity cap. A [Roller] rolls it for one unit, a
// [Batch] for thousands at once, and a [Table] for each item that can drop.
// Rolls are a function of the seed, the same on every platform, so a server
// can restore a saved roller or table and replay what a client claims.
package prd
