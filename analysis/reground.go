package analysis

import (
	"math"
	"slices"

	"github.com/lineuplab/muster/game"
)

// Value is measured on new boards once their turnover from the old passes mostTurnover.
// That between the fields which two seeds find for the default game is from 0.09 to 0.21.
const mostTurnover = 0.1

// Regrounded returns the grounds on which to measure the patched game. Each is the one before the patch,
// whose fights can then be kept, as long as it is still much like the new one and legal.
//
// The one that is kept is always held against the newest, so small moves cannot add up unseen.
func (p *Patch) Regrounded(before, now []Ground) []Ground {
	grounds := slices.Clone(now)
	for i, ground := range now {
		was, _ := p.Before.LevelLike(ground.Level)
		at := slices.IndexFunc(before, func(g Ground) bool { return g.Level == was })
		if at < 0 || before[at].Played != ground.Played {
			continue
		}
		kept, whole := p.carriedGround(before[at])
		limits := p.After.AtLevel(ground.Level)
		isBarred := func(b game.Build) bool { return !p.After.Allows(limits, b.Lineup) }
		if whole && (ground.Played || !slices.ContainsFunc(kept.Boards, isBarred)) &&
			turnover(p.After, kept.Boards, ground.Boards) <= mostTurnover {
			grounds[i].Boards, grounds[i].Others = kept.Boards, kept.Others
		}
	}
	return grounds
}

// carriedGround returns a ground as one of the patched game, if all of its boards still exist.
func (p *Patch) carriedGround(before Ground) (after Ground, whole bool) {
	lineups := p.Carried(before.Boards.Lineups())
	if len(lineups) < len(before.Boards) {
		return after, false
	}
	after = before
	after.Boards, after.Others = slices.Clone(before.Boards), p.Carried(before.Others)
	for i, l := range lineups {
		after.Boards[i].Lineup = l
	}
	return after, true
}

// turnover returns the share of one mix's units that would have to change
// pieces, for each piece to be as common as in another.
func turnover(g *game.Game, a, b game.Mix) (moved float64) {
	gaps := make([]float64, len(g.Pieces))
	count := func(mix game.Mix, sign float64) {
		for _, build := range mix {
			for _, unit := range build.Lineup.Units {
				gaps[unit.Piece] += sign * build.Share / float64(len(build.Lineup.Units))
			}
		}
	}
	count(a, 1)
	count(b, -1)
	for _, gap := range gaps {
		moved += math.Abs(gap) / 2
	}
	return moved
}
