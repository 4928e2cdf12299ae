package analysis

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/game"
)

// presence sets Fielded and Ban for each assessment and its steps. A ban costs nothing on a ground whose
// best board does without the part, and is not counted on one whose boards all have it.
func (l *Lab) presence(grounds []Ground, assessments []Assessment) {
	var worths []*Worth
	for i := range assessments {
		worths = append(worths, &assessments[i].Worth)
		for j := range assessments[i].Steps {
			worths = append(worths, &assessments[i].Steps[j])
		}
	}
	for _, ground := range grounds {
		ranked := l.ranked(ground, ground.Boards)
		for _, w := range worths {
			if w.Kind != Item || l.Game.Mining.Items { // Else no board could have it.
				w.Fielded = cmp.Or(w.Fielded, new(0.0))
				*w.Fielded += float64(ground.Weight * w.shareOf(l.Game, ground.Boards))
			}
			if at := slices.IndexFunc(ranked, func(b game.Build) bool { return !w.in(l.Game, b.Lineup) }); at > 0 {
				w.Ban += float64(ground.Weight * (ranked[0].Share - ranked[at].Share))
			}
		}
	}
}

// ranked returns all of a ground's boards, the best first, with their predicted win rates against a mix for shares.
func (l *Lab) ranked(ground Ground, against game.Mix) game.Mix {
	boards, winRate := slices.Concat(ground.Boards.Lineups(), ground.Others), l.guide(against)
	rates := make([]float64, len(boards))
	for i, board := range boards {
		rates[i] = winRate(board)
	}
	return mixOf(boards, rates)
}

// shareOf returns the share of a mix that has the part.
func (p Part) shareOf(g *game.Game, mix game.Mix) (share float64) {
	for _, build := range mix {
		if p.in(g, build.Lineup) {
			share += build.Share
		}
	}
	return min(share, 1)
}
