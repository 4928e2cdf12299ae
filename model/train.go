package model

import (
	"context"
	"errors"
	"fmt"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/model/internal/train"
)

// maxEpochs keeps a run's count of steps far from overflow.
const maxEpochs = 10_000

var errOtherInputs = errors.New("the model to start from has other pieces, stars, traits, tiers or items")

// TrainOptions are the settings of Train. The zero value is ready to use.
type TrainOptions struct {
	// Seed decides the starting weights and the order of the examples.
	Seed uint64
	// Epochs is the most passes over the examples; zero picks a default.
	// Training ends sooner if the validation loss stops falling.
	Epochs int
	// Workers is the most goroutines to keep busy; zero allows one a core.
	// It has no effect on the result.
	Workers int
	// From, unless nil, is a model to start from, and is left unchanged. Its
	// game must have the same pieces, stars, traits, numbers of tiers and items.
	From *Model
	// Progress, unless nil, is called after each epoch. The total falls when
	// training decides to end early; in the last call it equals done.
	Progress func(done, total int)
}

// Training sums up the run that made a model.
type Training struct {
	// Examples counts those held out for validation too.
	Examples int `json:"examples"`
	// Epochs is how many were run.
	Epochs int `json:"epochs"`
	// ValidationLoss is the model's weighted mean cross-entropy of strength on
	// the held-out examples, in nats.
	ValidationLoss float64 `json:"validation_loss"`
}

// Suits reports whether the model can be TrainOptions.From for a game.
func (m *Model) Suits(g *game.Game) bool {
	e, err := newEncoding(g)
	return err == nil && m.encoding.matches(e)
}

// Train fits a model to examples, and returns it as it stood after the epoch
// with the lowest validation loss. The same examples, in the same order and
// with the same options, give the same model bit for bit.
func Train(ctx context.Context, examples *Examples, options TrainOptions) (*Model, error) {
	result, err := examples.train(ctx, options)
	if err != nil {
		return nil, err
	}
	return &Model{
		encoding: examples.encoding,
		network:  result.Network,
		training: Training{Examples: examples.Len(), Epochs: result.Epochs, ValidationLoss: result.Loss},
	}, nil
}

// TrainLevels returns options.From, which it needs, with LevelStrength learned
// from examples. All else about the model stays as it is.
func TrainLevels(ctx context.Context, examples *LevelExamples, options TrainOptions) (*Model, error) {
	if options.From == nil {
		return nil, errors.New("levels are added to a model, but none was given to start from")
	}
	result, err := examples.examples.train(ctx, options)
	if err != nil {
		return nil, err
	}
	m := *options.From
	m.levels = result.Network
	return &m, nil
}

func (e *Examples) train(ctx context.Context, options TrainOptions) (train.Result, error) {
	switch {
	case e.err != nil:
		return train.Result{}, e.err
	case e.Len() == 0:
		return train.Result{}, errors.New("there are no examples to train on")
	case options.Epochs < 0 || options.Epochs > maxEpochs:
		return train.Result{}, fmt.Errorf("epochs is %d, but must be from 0 to %d", options.Epochs, maxEpochs)
	case options.From != nil && !options.From.encoding.matches(e.encoding):
		return train.Result{}, errOtherInputs
	}
	settings := train.Options{
		Seed: options.Seed, Epochs: options.Epochs, Workers: options.Workers, Progress: options.Progress,
	}
	if options.From != nil {
		settings.From, settings.Far = widened(options.From.network, e.encoding.levels), e.encoding.levels > 0
	}
	return train.Run(ctx, &e.set, e.encoding.sharing(), settings)
}
