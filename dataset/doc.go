// Package dataset makes the labelled lineups that a model learns from.
//
// A lineup's strength is its win rate against a pool of reference lineups,
// with a draw as half a win. The pool comes from match history ([ReadHistory],
// [MostPlayed]) or from a [Sampler]. A [Labeller] measures strength against it,
// and [WriteParquet] stores the rows. [ReadLineups] and [ReadLabels] read a
// user's own lists and labels.
package dataset
