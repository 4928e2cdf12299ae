// Package analysis says what to change in a game. It returns data and draws nothing.
//
// Most of it starts from a [Lab]: a game, a pool of reference lineups, a model
// that proposes lineups and a judge that fights them.
//
//   - Value: [Lab.Appraise] measures each piece, trait, item, cost and star on the field,
//     and [Rule] turns that and the meta into verdicts.
//   - Usage: [TraitUsage] and [PieceUsage] count what mined lineups hold.
//   - Matchups: [Lab.Fields] solves each level on the network, [Lab.Metas] plays that out
//     by fights, [Lab.Rank] orders a level's best, and [Lab.Counters] finds what beats one lineup.
//   - Patches: [Lab.Patch] compares two versions of a game on paired fights, and
//     [Lab.Scan] follows one knob over a range.
//   - Plans: a [Planner] proposes a few changes that mend the verdicts, and checks them.
package analysis
