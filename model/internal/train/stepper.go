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
	set     *Set
	workers int
	// shardGroups is how many groups each shard takes from a batch.
	shardGroups int
	shards      []*shard

	// The first layer's two kinds of row decay at different speeds.
	shared, own *adam
	// upper serves the rest of Network.Tables, each as a single row.
	upper []*adam
}

// batchShape returns how many shards a batch has, and how many groups each of them,
// for an epoch over some groups of up to width rows.
func batchShape(groups, width int) (shards, each int) {
	rows := groups * width / wantedSteps
	shards = min(max(rows/maxShardRows, minShards), maxShards)
	return shards, max(min(max(rows/shards, minShardRows), maxShardRows)/width, 1)
}

// BatchSize returns how many labels one step takes, of a set of that many.
func BatchSize(labels int) int {
	shards, each := batchShape(labels, 1)
	return shards * each
}

// newStepper returns a stepper suited to epochs over the given groups.
func newStepper(w weights, set *Set, groups []uint32, workers int) (*stepper, error) {
	shards, each := batchShape(len(groups), set.widest)
	s := &stepper{set: set, workers: workers, shardGroups: each, shards: make([]*shard, shards)}

	meanWeight := set.totalWeight(groups) / float64(len(groups))
	scale := float32(1 / (meanWeight * float64(s.batchSize())))
	for i := range s.shards {
		var err error
		if s.shards[i], err = newShard(w, each*set.widest, scale); err != nil {
			return nil, err
		}
	}

	perStep := 1 / (peakRate * float64(max(s.steps(len(groups)), wantedSteps)))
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

func (s *stepper) batchSize() int { return len(s.shards) * s.shardGroups }

// steps returns the number of batches that cover the groups.
func (s *stepper) steps(groups int) int { return (groups + s.batchSize() - 1) / s.batchSize() }

func (s *stepper) optimisers() []*adam { return slices.Concat(s.upper, []*adam{s.shared, s.own}) }

// step learns from batchSize groups.
func (s *stepper) step(ctx context.Context, batch []uint32, rate float64) error {
	err := parallel.For(ctx, s.workers, len(s.shards), func(_, i int) error {
		return s.shards[i].run(s.set, batch[i*s.shardGroups:][:s.shardGroups])
	})
	if err != nil {
		return err
	}
	for _, optimiser := range s.optimisers() {
		optimiser.begin(rate)
	}
	return parallel.For(ctx, s.workers, len(s.shards), func(_, part int) error {
		for table := part; table < len(s.upper); table += len(s.shards) {
			s.updateUpper(table)
		}
		s.updateFirst(part)
		return nil
	})
}

func (s *stepper) updateUpper(table int) {
	sum := s.shards[0].gradient(1 + table) // The next run overwrites it anyway.
	for _, shard := range s.shards[1:] {
		kernel.Add(sum, shard.gradient(1+table))
	}
	s.upper[table].update(0, sum)
}

// updateFirst updates one part of the first layer's rows, of as many as there are
// shards: the shared ones, and those of the inputs that the batch listed.
func (s *stepper) updateFirst(part int) {
	var gradients [maxShards][]float32
	for i, shard := range s.shards {
		gradients[i] = shard.gradient(0)
	}
	var space [network.MaxWidth]float32
	sum, parts := space[:s.own.width], len(s.shards)
	shared, inputs := len(s.shared.rows), len(s.own.rows)
	for row := part * shared / parts; row < (part+1)*shared/parts; row++ {
		clear(sum)
		for _, gradient := range gradients[:parts] {
			kernel.Add(sum, rowOf(gradient, row, len(sum)))
		}
		s.shared.update(row, sum)
	}
	for input := part * inputs / parts; input < (part+1)*inputs/parts; input++ {
		listed := false
		for i, shard := range s.shards {
			if shard.place[input] == 0 {
				continue
			}
			if gradient := rowOf(gradients[i], shared+input, len(sum)); listed {
				kernel.Add(sum, gradient)
			} else {
				copy(sum, gradient)
			}
			listed = true
		}
		if listed {
			s.own.update(input, sum)
		}
	}
}

// epoch learns from each group in turn. The last batch is filled up from the
// start of the list, because a graph's size is fixed.
func (s *stepper) epoch(ctx context.Context, groups []uint32, rates *schedule) error {
	batch := make([]uint32, s.batchSize())
	for start := 0; start < len(groups); start += len(batch) {
		for filled := copy(batch, groups[start:]); filled < len(batch); {
			filled += copy(batch[filled:], groups)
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
