// Package evolve is a genetic search that knows nothing of what it breeds.
//
// Islands evolve apart, each from its own random stream, so they serve as
// restarts and the number of workers changes no result. On each island the
// best quarter of a generation survives, parents are chosen by tournament, and
// no genome is evaluated twice.
package evolve

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/lineuplab/muster/internal/parallel"
	"github.com/lineuplab/muster/internal/rng"
)

// Species says how genomes of type G are made, told apart and bred. Its last
// four methods are the usual four operations of a genome.
//
// A Species serves one island and is never called concurrently, so it may keep
// scratch space.
type Species[G any] interface {
	// Spawn returns a member of the first generation.
	Spawn(random *rng.Stream) G
	// Fingerprint hashes a genome. Genomes with one fingerprint count as one.
	Fingerprint(genome *G) uint64

	// Evaluate sets scores[i] to the score of batch[i].
	Evaluate(ctx context.Context, batch []G, scores []Score) error
	// Mutate makes a small random change in place.
	Mutate(genome *G, random *rng.Stream)
	// Crossover turns two parents into two children, in place.
	Crossover(a, b *G, random *rng.Stream)
	// Clone returns a copy that can be changed without changing genome.
	Clone(genome *G) G
}

// Score is how good a genome is.
type Score struct {
	// Fitness is better when higher. NaN is the worst.
	Fitness float64
	// Illegal marks a genome that breaks a constraint. It may still breed, but
	// it ranks below every legal genome and is never archived.
	Illegal bool
}

// Compare orders scores best first: it is negative if s is better than other.
func (s Score) Compare(other Score) int {
	switch {
	case s.Illegal == other.Illegal:
		return cmp.Compare(other.Fitness, s.Fitness)
	case s.Illegal:
		return 1
	default:
		return -1
	}
}

// Beats reports whether s is strictly better than other.
func (s Score) Beats(other Score) bool { return s.Compare(other) < 0 }

// Individual is a genome with its score.
type Individual[G any] struct {
	Genome G
	Score
	fingerprint uint64
}

// Config sizes a search. Population, Generations and Archive must be positive.
type Config struct {
	Seed uint64
	// Workers is how many islands run at once; zero means one for each core.
	Workers int
	// Population is the most genomes that an island holds.
	Population int
	// Generations counts the first, spawned one too.
	Generations int
	// Archive is how many of the best genomes to keep.
	Archive int
}

// Result is what a search found.
type Result[G any] struct {
	// Archive holds the best legal genomes of any island and generation, best
	// first and without repeats.
	Archive []Individual[G]
	// Islands holds each island's own archive.
	Islands [][]Individual[G]
	// BestByGeneration is the fitness of the best genome seen by the end of
	// each generation.
	BestByGeneration []float64
}

// Run evolves one island for each species. It stops at the first error from
// Evaluate, or within a generation of ctx ending.
func Run[G any](ctx context.Context, species []Species[G], config Config) (Result[G], error) {
	if len(species) == 0 {
		return Result[G]{}, errors.New("a search needs at least one island")
	}
	if min(config.Population, config.Generations, config.Archive) < 1 {
		return Result[G]{}, fmt.Errorf("population, generations and archive must be positive, but are %d, %d and %d",
			config.Population, config.Generations, config.Archive)
	}
	archives := make([][]Individual[G], len(species))
	histories := make([][]Score, len(species))
	err := parallel.For(ctx, config.Workers, len(species), func(_, number int) error {
		home := newIsland(species[number], config, number)
		if err := home.evolve(ctx); err != nil {
			return err
		}
		archives[number], histories[number] = home.archive.best(), home.history
		return nil
	})
	if err != nil {
		return Result[G]{}, err
	}
	return Result[G]{
		Archive:          merge(archives, config.Archive),
		Islands:          archives,
		BestByGeneration: bestByGeneration(histories),
	}, nil
}

func bestByGeneration(histories [][]Score) []float64 {
	fitness := make([]float64, len(histories[0]))
	for generation, best := range histories[0] {
		for _, history := range histories[1:] {
			if history[generation].Beats(best) {
				best = history[generation]
			}
		}
		fitness[generation] = best.Fitness
	}
	return fitness
}
