package game_test

import (
	"slices"
	"testing"

	"github.com/lineuplab/muster/game"
)

func TestResultsAreJoinedAndSiftedByLineup(t *testing.T) {
	lineups := mixOf(0, 0, 0).Lineups()
	want := []game.Fight{
		{Opponent: 1, Score: 1, Margin: .5}, {Lineup: 1, Margin: -.25}, {Lineup: 3, Opponent: 2, Score: .5},
	}
	var all game.Results
	all.Append(game.Results{Lineups: lineups[:2], Fights: want[:2]})
	all.Append(game.Results{Lineups: lineups[1:], Fights: []game.Fight{{Lineup: 1, Score: .5}}})
	if got := all.Without(game.NewSet(lineups[0])).Fights; !slices.Equal(got, want[2:]) {
		t.Errorf("without the first lineup there are %v", got)
	}
	if !slices.Equal(all.Fights, want) || !all.Lineups[3].Has(2) {
		t.Errorf("got %v, want the fights %v", all, want)
	}
}
