package train

import (
	"cmp"
	"context"
	"errors"
	"math"

	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/model/internal/network"
)

// Options are the settings of one run. They are those of model.TrainOptions.
type Options struct {
	Seed     uint64
	Epochs   int
	Workers  int
	From     *network.Network
	Progress func(done, total int)
}

// Result is the best network of a run, with its validation loss and the
// number of epochs that the whole run took.
type Result struct {
	Network *network.Network
	Loss    float64
	Epochs  int
}

// Run trains a network on a set that is not empty. The set's inputs, and those
// of options.From, are the ones that sharing describes.
func Run(ctx context.Context, set *Set, sharing Sharing, options Options) (Result, error) {
	r := &run{
		Options: options,
		set:     set,
		random:  rng.New(options.Seed, rng.Key("train")),
		best:    Result{Loss: math.Inf(1)},
	}
	r.learning, r.validation = set.split()

	var err error
	if r.From == nil {
		r.Epochs = cmp.Or(r.Epochs, defaultEpochs)
		err = r.descend(ctx, randomWeights(sharing, set.outputs(), &r.random), peakRate, patience)
	} else {
		r.Epochs = cmp.Or(r.Epochs, defaultWarmEpochs)
		err = r.descend(ctx, unfold(r.From, sharing), warmPeakRate, patience)
	}
	if err != nil {
		return Result{}, err
	}
	if r.best.Network == nil {
		return Result{}, errors.New("training diverged: no epoch ended with usable weights")
	}
	// After an early stop the best weights still hold the jitter of a high
	// rate. A short descent from them takes it out.
	r.Epochs = min(r.Epochs, r.best.Epochs+coolingEpochs)
	if r.best.Epochs < r.Epochs {
		if err := r.descend(ctx, unfold(r.best.Network, sharing), warmPeakRate, coolingEpochs); err != nil {
			return Result{}, err
		}
	}
	return r.best, nil
}

// run is the state of one call of Run.
type run struct {
	Options
	set                  *Set
	learning, validation []uint32
	random               rng.Stream
	// best.Epochs counts all epochs so far.
	best Result
}

// descend trains w, at a rate that falls from its peak to zero over the epochs
// that are left. It gives up after patience epochs in a row that set no record.
func (r *run) descend(ctx context.Context, w weights, peak float64, patience int) error {
	stepper, err := newStepper(w, r.set, r.learning, r.Workers)
	if err != nil {
		return err
	}
	rates := schedule{peak: peak, steps: (r.Epochs - r.best.Epochs) * stepper.steps(len(r.learning))}
	for stalled := 0; stalled < patience && r.best.Epochs < r.Epochs; {
		rng.Shuffle(&r.random, r.learning)
		if err := stepper.epoch(ctx, r.learning, &rates); err != nil {
			return err
		}
		folded := w.fold()
		loss, err := scoreLoss(ctx, folded, r.set, r.validation, r.Workers)
		if err != nil {
			return err
		}
		stalled++
		if loss < r.best.Loss && folded.Sound() {
			r.best.Network, r.best.Loss, stalled = folded, loss, 0
		}
		r.best.Epochs++
		if r.Progress != nil {
			r.Progress(r.best.Epochs, r.Epochs)
		}
	}
	return nil
}
