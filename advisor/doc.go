// Package advisor tells a player what to buy, sell and field.
//
// An Advisor needs only a model file. Recommend ranks the boards that the player
// can have now, Targets names mined lineups to aim for, RecommendAgainst answers a
// scouted opponent, and Move plays a seat unaided. Boards are judged against boards
// of the player's own level, so the advice holds from the first round to the last.
package advisor
