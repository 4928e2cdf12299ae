package analysis

import (
	"cmp"
	"context"
	"slices"

	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
)

// PlacePlan sizes the search for a lineup's cells. Every count must be at least 1.
type PlacePlan struct {
	// Rounds is how often several climbs set out from the best formation so far, each for some Generations.
	Rounds, Generations int
	// Trial is the fights of each formation that ends a round, and Confirm those behind each rate that is returned.
	Trial, Confirm int
}

// climbers is how many climbs a round has.
const climbers = 4

// Cost returns the most fights that Place takes.
func (p PlacePlan) Cost() int {
	return p.Rounds*(climbers*p.Generations*ga.ClimbCost+(1+climbers)*p.Trial) + 2*p.Confirm
}

// Place searches by fights for the cells on which a lineup does best against an opposition. It
// returns the lineup as it was given and as placed, with win rates on seeds that the search
// never saw. It changes nothing but cells, and needs neither a Model nor a Pool.
func (l *Lab) Place(
	ctx context.Context, lineup game.Lineup, o Opposition, plan PlacePlan,
) (given, placed Counter, err error) {
	if err := cmp.Or(l.checkPlacing(plan), l.Game.Check(lineup)); err != nil {
		return given, placed, err
	}
	arena, best := l.arena(o.Boards, l.seed("place")), l.placed(lineup)
	starts := slices.Repeat([]game.Lineup{best}, climbers)
	for i := range climbers / 2 { // The meta's formation may be further off than a climb goes.
		starts[i] = standLike(l.Game, lineup, o.Builds)
	}
	l.start("Searching for cells", plan.Rounds)
	for range plan.Rounds {
		climbed, err := arena.Climb(ctx, starts, plan.Generations)
		if err != nil {
			return given, placed, err
		}
		tried, err := arena.Measure(ctx, append([]game.Lineup{best}, climbed...), plan.Trial)
		if err != nil {
			return given, placed, err
		}
		best = slices.MinFunc(tried, ga.ByWins).Lineup
		starts = slices.Repeat([]game.Lineup{best}, climbers)
		l.advance(1)
	}
	measured, err := arena.Measure(ctx, []game.Lineup{lineup, best}, plan.Confirm)
	both := countersOf(measured)
	return both[0], both[1], err
}

func (l *Lab) checkPlacing(plan PlacePlan) error {
	if !l.Game.Mining.Cells {
		return fault.Inputf("%s sets mining.cells to false, so its cells are not searched", l.Game.Name)
	} else if min(plan.Rounds, plan.Generations, plan.Trial, plan.Confirm) < 1 {
		return fault.Inputf("every count of a search for cells must be at least 1, but they are %+v", plan)
	}
	return nil
}
