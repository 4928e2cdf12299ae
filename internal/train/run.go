package train

import (
	"cmp"
	"context"
	"errors"
	"math"

	"github.com/lineuplab/muster/internal/network"
	"github.com/lineuplab/muster/internal/rng"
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
	random := rng.New(options.Seed, rng.Key("train"))
	w, rate, epochs := start(sharing, options, &random)
	learning, validation := set.split()
	stepper, err := newStepper(w, set, learning, options.Workers)
	if err != nil {
		return Result{}, err
	}
	steps := stepper.steps(len(learning))
	rates := schedule{rate: rate, left: epochs * steps}

	best, bestEpoch := Result{Loss: math.Inf(1)}, 0
	for epoch := 1; !rates.finished(); epoch++ {
		rng.Shuffle(&random, learning)
		if err := stepper.epoch(ctx, learning, &rates); err != nil {
			return Result{}, err
		}
		folded := w.fold()
		loss, err := strengthLoss(ctx, folded, set, validation, options.Workers)
		if err != nil {
			return Result{}, err
		}
		if loss < best.Loss && folded.Sound() {
			best.Network, best.Loss, bestEpoch = folded, loss, epoch
		}
		best.Epochs = epoch
		// Stopping dead would forgo the gain that comes as the rate falls.
		if epoch-bestEpoch >= patience {
			rates.finishWithin(coolingEpochs * steps)
		}
		if options.Progress != nil {
			options.Progress(epoch, epoch+rates.left/steps)
		}
	}
	if best.Network == nil {
		return Result{}, errors.New("training diverged: no epoch ended with usable weights")
	}
	return best, nil
}

// start returns the first weights, the peak learning rate and the most epochs.
func start(sharing Sharing, options Options, random *rng.Stream) (w weights, rate float64, epochs int) {
	if options.From != nil {
		return unfold(options.From, sharing), warmPeakRate, cmp.Or(options.Epochs, defaultWarmEpochs)
	}
	return randomWeights(sharing, random), peakRate, cmp.Or(options.Epochs, defaultEpochs)
}
