package advisor

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
)

// mostContenders is how many boards the model proposes against an opponent.
const mostContenders = 32

// contenders returns boards of a finished search, placed and without reasons. The strongest
// comes first. The rest follow by their matchups with an opponent or, if the model has
// not learned those, by their strength.
func (se *search) contenders(s *State, opponent game.Lineup) []Option {
	slices.SortFunc(se.boards, se.compare)
	if se.model.HasMatchups() {
		se.sortByMatchup(se.boards[1:], opponent)
	}
	options := make([]Option, min(mostContenders, len(se.boards)))
	for i := range options {
		options[i] = se.plan(s, se.boards[i])
		options[i].Lineup = battle.Place(se.game, options[i].Lineup)
	}
	return options
}

func (se *search) sortByMatchup(boards []board, opponent game.Lineup) {
	theirs, rates := se.model.Encode(opponent), make(map[set]float64, len(boards))
	for _, b := range boards {
		se.lineup.Units = se.units(se.lineup.Units[:0], b.set)
		ours := se.model.Encode(se.lineup)
		rates[b.set] = ours.Against(&theirs)
	}
	slices.SortStableFunc(boards, func(a, b board) int { return cmp.Compare(rates[b.set], rates[a.set]) })
}
