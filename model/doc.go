// Package model predicts a lineup's strength and matchups with a small neural network.
//
// A program that only wants predictions calls [Open] and then
// [Model.Strength] or [Model.Matchup]. The model file carries its game and the
// lineups that were mined with it, so nothing else needs to be shipped.
//
// To make a model, collect single fights in [Fights] and call [TrainMatchups]. Where
// only win rates are known, collect them in [Examples] and call [Train].
// [Score] holds its predictions against lineups that it never saw.
package model
