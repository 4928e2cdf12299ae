package train

import (
	"context"
	"slices"

	"github.com/lineuplab/muster/internal/parallel"
	"github.com/lineuplab/muster/model/internal/kernel"
	"github.com/lineuplab/muster/model/internal/network"
)

// stepper improves weights one batch at a time. The work is cut up in the same
// way for any number of workers, and sums run in the order of the shards, so
// the worker count changes no bit of the result.
type stepper struct {
	set       *Set
	workers   int
	shardSize int
	shards    [shardCount]*shard

	// The first layer's two kinds of row decay at different speeds.
	shared, own *adam
	// upper serves the rest of Network.Tables, each as a single row.
	upper []*adam
}

// BatchSize returns how many of the examples one step takes.
func BatchSize(examples int) int {
	return shardCount * min(max(examples/(wantedSteps*shardCount), minShardSize), maxShardSize)
}

// newStepper returns a stepper suited to epochs over the given examples.
func newStepper(w weights, set *Set, examples []uint32, workers int) (*stepper, error) {
	size := BatchSize(len(examples)) / shardCount
	s := &stepper{set: set, workers: workers, shardSize: size}

	meanWeight := set.totalWeight(examples) / float64(len(examples))
	scale := float32(1 / (meanWeight * float64(s.batchSize())))
	for i := range s.shards {
		var err error
		if s.shards[i], err = newShard(w, size, scale); err != nil {
			return nil, err
		}
	}

	perStep := 1 / (peakRate * float64(max(s.steps(len(examples)), wantedSteps)))
	width := len(w.First.Bias)
	s.shared = newAdam(w.First.Weights[:w.sharing.Rows*width], width, sharedDecay*perStep)
	s.own = newAdam(w.First.Weights[w.sharing.Rows*width:], width, ownDecay*perStep)
	whole := func(table []float32, decay float64) *adam { return newAdam(table, len(table), decay*perStep) }
	s.upper = []*adam{
		whole(w.First.Bias, 0),
		whole(w.Second.Weights, denseDecay), whole(w.Second.Bias, 0),
		whole(w.Output.Weights, denseDecay), whole(w.Output.Bias, 0),
	}
	return s, nil
}

func (s *stepper) batchSize() int { return shardCount * s.shardSize }

// steps returns the number of batches that cover the examples.
func (s *stepper) steps(examples int) int { return (examples + s.batchSize() - 1) / s.batchSize() }

func (s *stepper) optimisers() []*adam { return slices.Concat(s.upper, []*adam{s.shared, s.own}) }

// step learns from batchSize examples.
func (s *stepper) step(ctx context.Context, batch []uint32, rate float64) error {
	err := parallel.For(ctx, s.workers, shardCount, func(_, i int) error {
		return s.shards[i].run(s.set, batch[i*s.shardSize:][:s.shardSize])
	})
	if err != nil {
		return err
	}
	for _, optimiser := range s.optimisers() {
		optimiser.begin(rate)
	}
	s.updateUpper()
	return parallel.For(ctx, s.workers, shardCount, func(_, part int) error {
		s.updateFirst(part)
		return nil
	})
}

func (s *stepper) updateUpper() {
	for i, optimiser := range s.upper {
		sum := s.shards[0].gradient(1 + i) // The next run overwrites it anyway.
		for _, shard := range s.shards[1:] {
			kernel.Add(sum, shard.gradient(1+i))
		}
		optimiser.update(0, sum)
	}
}

// updateFirst updates one of shardCount parts of the first layer's rows: the
// shared ones, and those of the inputs that the batch listed.
func (s *stepper) updateFirst(part int) {
	var gradients [shardCount][]float32
	for i, shard := range s.shards {
		gradients[i] = shard.gradient(0)
	}
	var space [network.MaxWidth]float32
	sumOfRow := func(row int) []float32 {
		sum := append(space[:0], rowOf(gradients[0], row, s.own.width)...)
		for _, gradient := range gradients[1:] {
			kernel.Add(sum, rowOf(gradient, row, len(sum)))
		}
		return sum
	}

	shared, inputs := len(s.shared.rows), len(s.own.rows)
	for row := part * shared / shardCount; row < (part+1)*shared/shardCount; row++ {
		s.shared.update(row, sumOfRow(row))
	}
	for input := part * inputs / shardCount; input < (part+1)*inputs/shardCount; input++ {
		if s.listed(input) {
			s.own.update(input, sumOfRow(shared+input))
		}
	}
}

// listed reports whether any example of the last batch listed the input.
func (s *stepper) listed(input int) bool {
	var places uint32
	for _, shard := range s.shards {
		places |= shard.place[input]
	}
	return places != 0
}

// epoch learns from each example in turn. The last batch is filled up from the
// start of the list, because a graph's size is fixed.
func (s *stepper) epoch(ctx context.Context, examples []uint32, rates *schedule) error {
	batch := make([]uint32, s.batchSize())
	for start := 0; start < len(examples); start += len(batch) {
		for filled := copy(batch, examples[start:]); filled < len(batch); {
			filled += copy(batch[filled:], examples)
		}
		if err := s.step(ctx, batch, rates.next()); err != nil {
			return err
		}
	}
	for _, optimiser := range s.optimisers() {
		optimiser.settle()
	}
	return nil
}
