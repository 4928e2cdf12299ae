package ga

import (
	"context"

	"github.com/lineuplab/muster/game"
)

// Fitness scores a lineup from 0 to 1, higher being better. It must give one
// lineup one score, be safe for concurrent use, and neither change nor keep the
// lineup. It is also asked about lineups that are over the gold limit or out of
// reach but otherwise legal, to learn what is worth saving for.
type Fitness = func(game.Lineup) float64

// Options size a search. A count that is zero or less takes its default, which
// is lower for Sweep than for Mine since a sweep runs many searches.
type Options struct {
	// Seed names the random streams. Zero is a seed like any other.
	Seed uint64
	// Workers is how many goroutines to use; by default, one for each core.
	Workers int
	// Population is the number of lineups in a generation: 64, or 32 in a sweep.
	Population int
	// Generations is how long each restart evolves: 100, or 60 in a sweep.
	Generations int
	// Restarts is the number of independent populations: 24, or 4 in a sweep.
	Restarts int
	// Top is the most finds that a search returns: 10, or 3 in a sweep.
	Top int
	// Items is a bag of items to hand out in every lineup. Those that no unit can
	// use stay in it. Emblems add to traits, but not towards a required count.
	Items []game.ItemID
	// Habits equip every lineup if Items is empty.
	Habits *Habits
}

var (
	mineDefaults  = Options{Population: 64, Generations: 100, Restarts: 24, Top: 10}
	sweepDefaults = Options{Population: 32, Generations: 60, Restarts: 4, Top: 3}
)

func (o Options) withDefaults(defaults Options) Options {
	fill := func(count *int, fallback int) {
		if *count <= 0 {
			*count = fallback
		}
	}
	fill(&o.Population, defaults.Population)
	fill(&o.Generations, defaults.Generations)
	fill(&o.Restarts, defaults.Restarts)
	fill(&o.Top, defaults.Top)
	return o
}

// Find is a lineup that a search found.
type Find struct {
	Lineup  game.Lineup
	Fitness float64
}

// Result is the outcome of one search.
type Result struct {
	// Finds are legal, best first, and varied by the rule of Varied. There is at
	// least one. Their units are in the order of Lineup.Sort.
	Finds []Find
	// BestByGeneration is the best fitness of any restart by the end of each
	// generation. The polish comes later, so the first find may be better still.
	BestByGeneration []float64
	// Evaluations is the number of calls to the fitness.
	Evaluations int
}

// Mine searches for the fittest lineups that the constraints and the game's
// star rule allow. If there are none, it returns a *ConstraintError without
// calling fitness. If ctx ends first, it returns the context's error.
func Mine(ctx context.Context, g *game.Game, fitness Fitness, c game.Constraints, opts Options) (Result, error) {
	if err := checkItems(g, opts); err != nil {
		return Result{}, err
	}
	legal, err := newSpace(g, c)
	if err != nil {
		return Result{}, err
	}
	return search(ctx, []*space{legal}, fitness, opts.withDefaults(mineDefaults))
}
