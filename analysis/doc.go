// Package analysis says what to change in a game. It returns data and draws nothing.
//
// Most of it starts from a [Lab]: a game, a pool of reference lineups, a model
// that proposes lineups and a judge that fights them.
//
//   - Value: [Lab.Assess] measures each piece and trait at equal gold, and [Rule]
//     turns that into verdicts.
//   - Usage: [TraitUsage] and [PieceUsage] count what mined lineups hold.
//   - Matchups: [Lab.Fields] solves each level on the network, [Lab.Metas] plays that out
//     by fights, [Lab.Rank] orders a level's best, and [Lab.Counters] finds what beats one lineup.
//   - Patches: [Lab.Patch] compares two versions of a game on paired fights, and
//     [Lab.Scan] follows one knob over a range.
//   - Tuning: a [Tuner] proposes the smallest patch that brings outliers into band.
package analysis
