package ga

import (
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
// The pieces of the game's Mining.Without are left out.
// A trait that is impossible at a level is skipped. A level that is itself
// impossible gives an error that wraps a *ConstraintError, before any search.
//
// Unless progress is nil, it is called after each search, by one goroutine at
// a time.
func Sweep(ctx context.Context, g *game.Game, fitness Fitness, levels []game.Level, opts Options, progress func(done, total int)) ([]Search, error) {
	if err := checkBag(g, opts.Items); err != nil {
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

// plan is a search that is known to be possible.
type plan struct {
	level  game.Level
	spaces []*space // One for each reachable tier, or the level's own.
}

func planSweep(g *game.Game, levels []game.Level) ([]plan, error) {
	var plans []plan
	for _, level := range levels {
		free, err := newSpace(g, game.Constraints{Size: level.Size, Gold: level.Gold, Without: g.Mining.Without})
		if err != nil {
			return nil, fmt.Errorf("level of %s and %d gold: %w", pieceCount(level.Size), level.Gold, err)
		}
		plans = append(plans, plan{level, []*space{free}})
		for trait := range g.Traits {
			if tiers := reachableTiers(g, level, game.TraitID(trait)); len(tiers) > 0 {
				plans = append(plans, plan{level, tiers})
			}
		}
	}
	return plans, nil
}

func reachableTiers(g *game.Game, level game.Level, trait game.TraitID) []*space {
	var spaces []*space
	for _, count := range g.Traits[trait].Tiers {
		forced := []game.TraitCount{{Trait: trait, Count: count}}
		tier, err := newSpace(g, game.Constraints{Size: level.Size, Gold: level.Gold, Without: g.Mining.Without, Traits: forced})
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
