package evolve

import (
	"context"

	"github.com/lineuplab/muster/internal/rng"
)

const (
	eliteShare      = 4 // One in eliteShare survives into the next generation.
	tournamentSize  = 3
	crossoverChance = 0.7
	// noveltyTries bounds the mutations spent on making a child new, so that an
	// island that has seen everything near it still finishes.
	noveltyTries = 4
	// mostPresized bounds the room made in advance for the genomes seen.
	mostPresized = 1 << 16
)

// island is one population and all that it remembers.
type island[G any] struct {
	species Species[G]
	config  Config
	random  rng.Stream

	population []Individual[G] // Best first.
	seen       map[uint64]struct{}
	archive    archive[G]
	history    []Score // The best score of each generation.

	// The children that wait to be evaluated, as parallel slices.
	batch        []G
	fingerprints []uint64
	scores       []Score
	// couple is a field because locals passed to a Species would be allocated.
	couple [2]G
}

func newIsland[G any](species Species[G], config Config, number int) *island[G] {
	return &island[G]{
		species: species,
		config:  config,
		random:  rng.New(config.Seed, rng.Key("island"), uint64(number)),
		seen:    make(map[uint64]struct{}, min(config.Population*config.Generations, mostPresized)),
		archive: archive[G]{size: config.Archive},
		scores:  make([]Score, config.Population),
	}
}

func (is *island[G]) evolve(ctx context.Context) error {
	for generation := range is.config.Generations {
		if err := ctx.Err(); err != nil {
			return err
		}
		if generation == 0 {
			is.spawn()
		} else {
			is.breed()
		}
		if err := is.evaluate(ctx); err != nil {
			return err
		}
		is.history = append(is.history, is.population[0].Score)
	}
	return nil
}

func (is *island[G]) spawn() {
	for range is.config.Population {
		is.couple[0] = is.species.Spawn(&is.random)
		is.admit(&is.couple[0])
	}
}

// breed fills the batch with children and cuts the population to its elite.
func (is *island[G]) breed() {
	elite := max(1, is.config.Population/eliteShare)
	for child := range is.config.Population - elite {
		if child%2 == 0 {
			is.mate()
		}
		is.admit(&is.couple[child%2])
	}
	is.population = is.population[:min(elite, len(is.population))]
}

func (is *island[G]) mate() {
	for i := range is.couple {
		is.couple[i] = is.species.Clone(is.tournament())
	}
	if is.random.Float64() < crossoverChance {
		is.species.Crossover(&is.couple[0], &is.couple[1], &is.random)
	}
}

// tournament returns the best of a few random members. The population is
// ranked, so that is the one with the lowest index.
func (is *island[G]) tournament() *G {
	winner := len(is.population)
	for range tournamentSize {
		winner = min(winner, is.random.IntN(len(is.population)))
	}
	return &is.population[winner].Genome
}

// admit mutates a child until the island has not seen it, and adds it to the
// batch. The rate of mutation thus rises by itself as the population converges.
func (is *island[G]) admit(child *G) {
	for range noveltyTries {
		fingerprint := is.species.Fingerprint(child)
		if _, seen := is.seen[fingerprint]; !seen {
			is.seen[fingerprint] = struct{}{}
			is.batch = append(is.batch, *child)
			is.fingerprints = append(is.fingerprints, fingerprint)
			return
		}
		is.species.Mutate(child, &is.random)
	}
}

// evaluate scores the batch and moves it into the population.
func (is *island[G]) evaluate(ctx context.Context) error {
	if len(is.batch) == 0 {
		return nil
	}
	if err := is.species.Evaluate(ctx, is.batch, is.scores[:len(is.batch)]); err != nil {
		return err
	}
	for i, genome := range is.batch {
		child := Individual[G]{Genome: genome, Score: is.scores[i], fingerprint: is.fingerprints[i]}
		is.population = append(is.population, child)
		is.archive.offer(child)
	}
	rank(is.population)
	is.batch, is.fingerprints = is.batch[:0], is.fingerprints[:0]
	return nil
}
