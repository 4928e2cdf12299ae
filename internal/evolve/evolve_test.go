package evolve_test

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/lineuplab/muster/internal/evolve"
	"github.com/lineuplab/muster/internal/rng"
)

// bits breeds strings of zeros and ones, and scores them by their ones. Its
// genomes are slices, so a missing Clone would show.
type bits struct {
	length, mostOnes int
	evaluated        map[uint64]int
	onBatch          func() error
}

func (b *bits) Spawn(*rng.Stream) []byte { return make([]byte, b.length) }

func (*bits) Fingerprint(genome *[]byte) uint64 { return rng.Key(string(*genome)) }

func (*bits) Clone(genome *[]byte) []byte { return slices.Clone(*genome) }

func (b *bits) Mutate(genome *[]byte, random *rng.Stream) { (*genome)[random.IntN(b.length)] ^= 1 }

func (b *bits) Crossover(x, y *[]byte, random *rng.Stream) {
	for i := random.IntN(b.length); i < b.length; i++ {
		(*x)[i], (*y)[i] = (*y)[i], (*x)[i]
	}
}

func (b *bits) Evaluate(_ context.Context, batch [][]byte, scores []evolve.Score) error {
	for i, genome := range batch {
		b.evaluated[b.Fingerprint(&genome)]++
		scores[i] = evolve.Score{Fitness: float64(ones(genome)), Illegal: ones(genome) > b.mostOnes}
	}
	return b.onBatch()
}

func ones(genome []byte) int {
	count := 0
	for _, bit := range genome {
		count += int(bit)
	}
	return count
}

func newBits(length, mostOnes int) *bits {
	return &bits{length, mostOnes, map[uint64]int{}, func() error { return nil }}
}

var config = evolve.Config{Seed: 1, Population: 24, Generations: 80, Archive: 20}

func run(t *testing.T, config evolve.Config, species ...evolve.Species[[]byte]) evolve.Result[[]byte] {
	t.Helper()
	result, err := evolve.Run(t.Context(), species, config)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestClimbsToTheOptimumAndNeverFallsBack(t *testing.T) {
	history := run(t, config, newBits(48, 48)).BestByGeneration
	if len(history) != config.Generations || !slices.IsSorted(history) || slices.Max(history) != 48 {
		t.Errorf("best by generation = %v, want %d values rising to 48", history, config.Generations)
	}
}

func TestNoGenomeIsEvaluatedTwice(t *testing.T) {
	species := newBits(8, 8)
	run(t, config, species)
	for fingerprint, count := range species.evaluated {
		if count > 1 {
			t.Errorf("genome %x was evaluated %d times", fingerprint, count)
		}
	}
}

func TestArchiveHoldsTheBestLegalGenomesOnce(t *testing.T) {
	// Of 6 bits with at most 2 ones there are 15 with two, 6 with one and 1 with none.
	archive := run(t, config, newBits(6, 2), newBits(6, 2), newBits(6, 2)).Archive
	var got []int
	distinct := map[string]bool{}
	for _, member := range archive {
		got = append(got, ones(member.Genome))
		distinct[string(member.Genome)] = true
	}
	want := slices.Concat(slices.Repeat([]int{2}, 15), slices.Repeat([]int{1}, 5))
	if !slices.Equal(got, want) || len(distinct) != len(want) {
		t.Errorf("archive has %d distinct genomes with %v ones, want %v", len(distinct), got, want)
	}
}

func TestSeedAloneDecidesTheResult(t *testing.T) {
	with := func(seed uint64, workers int) evolve.Result[[]byte] {
		varied := config
		varied.Seed, varied.Workers = seed, workers
		return run(t, varied, newBits(64, 40), newBits(64, 40), newBits(64, 40))
	}
	want := with(1, 1)
	if !reflect.DeepEqual(with(1, 2), want) || !reflect.DeepEqual(with(1, 7), want) {
		t.Error("the worker count changed the result")
	}
	if reflect.DeepEqual(with(2, 1), want) || reflect.DeepEqual(want.Islands[0], want.Islands[1]) {
		t.Error("two seeds, or two islands, gave one result")
	}
}

func TestStopsAtAnErrorOrCancellation(t *testing.T) {
	failure := errors.New("judge failed")
	for want, cancels := range map[error]bool{failure: false, context.Canceled: true} {
		ctx, cancel := context.WithCancel(t.Context())
		species, batches := newBits(48, 48), 0
		species.onBatch = func() error {
			batches++
			if cancels {
				cancel()
				return nil
			}
			return failure
		}
		if _, err := evolve.Run(ctx, []evolve.Species[[]byte]{species}, config); !errors.Is(err, want) || batches != 1 {
			t.Errorf("got %v after %d batches, want %v after 1", err, batches, want)
		}
		cancel()
	}
}

func TestRefusesAnEmptySearch(t *testing.T) {
	if _, err := evolve.Run[[]byte](t.Context(), nil, config); err == nil {
		t.Error("no islands gave no error")
	}
	if _, err := evolve.Run(t.Context(), []evolve.Species[[]byte]{newBits(4, 4)}, evolve.Config{}); err == nil {
		t.Error("no population gave no error")
	}
}

func TestScoreOrder(t *testing.T) {
	bestFirst := []evolve.Score{{Fitness: 0.5}, {Fitness: 0.001}, {Fitness: math.NaN()}, {Fitness: 0.01, Illegal: true}}
	for i, a := range bestFirst {
		for j, b := range bestFirst {
			if a.Beats(b) != (i < j) {
				t.Errorf("%v beats %v: %v", a, b, a.Beats(b))
			}
		}
	}
}
