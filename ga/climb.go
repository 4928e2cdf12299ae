package ga

import (
	"context"
	"slices"

	"github.com/lineuplab/muster/game"
)

// climbTrial is the first fights of a child in a climb. With fewer, luck picks the children.
const climbTrial = 8

// ClimbCost is the most fights that one generation of Climb takes for each lineup: the
// parent and 8, 4 and 2 children fight 1, 2 and 4 trials.
const ClimbCost = climbTrial * ((1 + broodSize) + 2*(1+broodSize/2) + 4*(1+broodSize/4))

// Climb improves each of some legal lineups on its own, and returns them in their order. In each
// generation a lineup's children are halved until one is left, which takes its place if it did
// better in the same fights.
func (a *Arena) Climb(ctx context.Context, lineups []game.Lineup, generations int) ([]game.Lineup, error) {
	lineups = lineupsOf(a.enter(lineups))
	for range generations {
		families := make([][]Contender, len(lineups)) // Each starts with its parent.
		for i, parent := range lineups {
			if children := a.brood(parent); children != nil {
				families[i] = append([]Contender{{Lineup: parent}}, children...)
			}
		}
		for left, fights := broodSize/2, climbTrial; left > 0; left, fights = left/2, 2*fights {
			if err := a.challenge(ctx, fights, families...); err != nil {
				return nil, err
			}
			for i, family := range families {
				if family != nil {
					slices.SortStableFunc(family[1:], byPromise)
					families[i] = family[:min(len(family), 1+left)]
				}
			}
		}
		for i, family := range families {
			if family != nil && byPromise(family[1], family[0]) < 0 {
				lineups[i] = family[1].Lineup
			}
		}
	}
	return lineups, nil
}
