package analysis

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
)

// Counter is a lineup that was mined to beat a target, with its win rate
// against that target on seeds that the search never saw.
type Counter struct {
	Lineup game.Lineup
	WinRate
}

func countersOf(contenders []ga.Contender) []Counter {
	counters := make([]Counter, len(contenders))
	for i, c := range contenders {
		counters[i] = Counter{c.Lineup, WinRateOf(c)}
	}
	return counters
}

// LineupsOf returns that of each counter.
func LineupsOf(counters []Counter) []game.Lineup {
	lineups := make([]game.Lineup, len(counters))
	for i := range counters {
		lineups[i] = counters[i].Lineup
	}
	return lineups
}

// CountersCost returns the most fights that Counters takes in a game.
func CountersCost(g *game.Game, plan ga.HuntPlan) int {
	proposals := plan.Survivors
	for _, trait := range g.Traits {
		proposals += len(trait.Tiers)
	}
	return plan.Cost(proposals)
}

// Counters returns the lineups that do best against a target, within some constraints, as
// ga.Arena.Hunt does. The network proposes them, and fights improve and confirm them. They have no
// cells, which Place can find. Of the options, it reads only the Items and Habits. Impossible
// constraints give a *ga.ConstraintError.
func (l *Lab) Counters(
	ctx context.Context, target game.Lineup, c game.Constraints, items ga.Options, plan ga.HuntPlan,
) ([]Counter, error) {
	if err := cmp.Or(plan.Check(), l.Game.Check(target)); err != nil {
		return nil, err
	}
	arena := l.arena(game.EvenMix(target), l.seed("counters"))
	arena.Guide, arena.Cells = l.guide(arena.Target), false
	starts, err := l.proposals(ctx, arena.Guide, c, items, plan.Survivors)
	if err != nil {
		return nil, err
	}
	if arena.Varier, err = ga.NewVarier(l.Game, c, items.Habits, l.seed("counter variants")); err != nil {
		return nil, err
	}
	l.start("Searching for counters", plan.Generations)
	found, err := arena.Hunt(ctx, starts, plan, func() { l.advance(1) })
	return countersOf(found), err
}

// proposals mines lineups for a hunt to start from: the top fittest, and one for each
// tier of a trait that the constraints allow.
func (l *Lab) proposals(
	ctx context.Context, fitness ga.Fitness, c game.Constraints, items ga.Options, top int,
) (lineups []game.Lineup, err error) {
	var seen game.Set
	searches := uint64(0)
	mine := func(c game.Constraints, restarts, top int) error {
		searches++
		result, err := ga.Mine(ctx, l.Game, fitness, c, ga.Options{
			Seed: l.seed("counter starts", searches), Workers: l.Workers,
			Population: 16, Generations: 20, Restarts: restarts, Top: top, Items: items.Items, Habits: items.Habits,
		})
		for _, find := range result.Finds {
			if seen.Add(find.Lineup) {
				lineups = append(lineups, find.Lineup)
			}
		}
		return err
	}
	if err := mine(c, 8, top); err != nil {
		return nil, err
	}
	for id, trait := range l.Game.Traits {
		for _, count := range trait.Tiers {
			forced := c
			forced.Traits = append(slices.Clip(c.Traits), game.TraitCount{Trait: game.TraitID(id), Count: count})
			if err := mine(forced, 1, 1); err != nil && !errors.As(err, new(*ga.ConstraintError)) {
				return nil, err
			}
		}
	}
	return lineups, nil
}
