package ga

import (
	"cmp"
	"context"
	"fmt"
	"sync"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/parallel"
	"github.com/lineuplab/muster/internal/rng"
)

// Search is one search of a sweep.
type Search struct {
	Level game.Level
	// Forced is the trait that every find has, with the count of its first tier.
	// It is empty for the level's unconstrained search.
	Forced []game.TraitCount
	Result
}

// Sweep runs, at each level, one unconstrained search and then one for each
// trait, and returns them in that order. A trait's search forces its first
// tier, and spreads its restarts over all the tiers that the level can reach.
//
// Lineups keep to Game.AtLevel, and the pieces of the game's Mining.Without are left out.
// A trait that is impossible at a level is skipped. A level that is itself
// impossible gives an error that wraps a *ConstraintError, before any search.
//
// Unless progress is nil, it is called after each search, by one goroutine at
// a time.
func Sweep(
	ctx context.Context, g *game.Game, fitness Fitness, levels []game.Level, opts Options,
	progress func(done, total int),
) ([]Search, error) {
	if err := checkItems(g, opts); err != nil {
		return nil, err
	}
	plans, err := planSweep(g, levels)
	if err != nil {
		return nil, err
	}
	opts = opts.withDefaults(sweepDefaults)
	searches := make([]Search, len(plans))
	finished := tally(len(plans), progress)
	err = parallel.For(ctx, opts.Workers, len(plans), func(_, job int) (err error) {
		if searches[job], err = plans[job].run(ctx, fitness, opts); err == nil {
			finished()
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return searches, nil
}

// SweepParts returns how many searches a sweep tries at each level.
func SweepParts(g *game.Game) int { return 1 + len(g.Traits) }

// SweepPart runs one of them, counted from 0, exactly as Sweep would. That lets
// a sweep be spread over machines. A search that Sweep skips has no finds.
func SweepPart(
	ctx context.Context, g *game.Game, fitness Fitness, level game.Level, part int, opts Options,
) (Search, error) {
	if part < 0 || part >= SweepParts(g) {
		return Search{}, fmt.Errorf("a sweep has no part %d", part)
	}
	p, err := planPart(g, level, part)
	if err = cmp.Or(checkItems(g, opts), err); err != nil || p.spaces == nil {
		return Search{}, err
	}
	return p.run(ctx, fitness, opts.withDefaults(sweepDefaults))
}

// plan is one search of a sweep.
type plan struct {
	level  game.Level
	spaces []*space // One for each reachable tier, or the level's own.
}

func planSweep(g *game.Game, levels []game.Level) (plans []plan, err error) {
	for _, level := range levels {
		for part := range SweepParts(g) {
			p, err := planPart(g, level, part)
			if err != nil {
				return nil, err
			} else if p.spaces != nil {
				plans = append(plans, p)
			}
		}
	}
	return plans, nil
}

// planPart returns a plan without spaces for a trait that is impossible.
func planPart(g *game.Game, level game.Level, part int) (plan, error) {
	c := g.AtLevel(level)
	c.Without = g.Mining.Without
	if part > 0 {
		return plan{level, reachableTiers(g, c, game.TraitID(part-1))}, nil
	}
	free, err := newSpace(g, c)
	if err != nil {
		return plan{}, fmt.Errorf("level of %s and %d gold: %w", g.SizeText(level.Size), level.Gold, err)
	}
	return plan{level, []*space{free}}, nil
}

func reachableTiers(g *game.Game, c game.Constraints, trait game.TraitID) []*space {
	var spaces []*space
	for _, count := range g.Traits[trait].Tiers {
		c.Traits = []game.TraitCount{{Trait: trait, Count: count}}
		tier, err := newSpace(g, c)
		if err != nil {
			break // Deeper tiers are out of reach too.
		}
		spaces = append(spaces, tier)
	}
	return spaces
}

// run seeds the search by what it is and not by its place in the sweep, so
// that adding a level leaves the other searches as they were.
func (p plan) run(ctx context.Context, fitness Fitness, opts Options) (Search, error) {
	forced := p.spaces[0].constraints.Traits
	opts.Workers = 1 // The sweep's searches already fill the cores.
	opts.Seed = rng.Derive(opts.Seed, uint64(p.level.Size), uint64(p.level.Gold))
	for _, trait := range forced {
		opts.Seed = rng.Derive(opts.Seed, uint64(trait.Trait))
	}
	result, err := search(ctx, p.spaces, fitness, opts)
	return Search{Level: p.level, Forced: forced, Result: result}, err
}

// tally returns a function that counts a finished search and reports it.
func tally(total int, progress func(done, total int)) func() {
	if progress == nil {
		return func() {}
	}
	var mutex sync.Mutex
	done := 0
	return func() {
		mutex.Lock()
		defer mutex.Unlock()
		done++
		progress(done, total)
	}
}
