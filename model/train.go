package model

import (
	"context"
	"errors"
	"fmt"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/model/internal/network"
	"github.com/lineuplab/muster/model/internal/train"
)

// maxEpochs keeps a run's count of steps far from overflow.
const maxEpochs = 10_000

var errOtherInputs = errors.New("the model to start from has other pieces, stars, traits, tiers or items")

// TrainOptions are the settings of Train and TrainMatchups. The zero value is ready to use.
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
	// Examples counts the labels or fights, those held out for validation too.
	Examples int `json:"examples"`
	// Epochs is how many were run.
	Epochs int `json:"epochs"`
	// ValidationLoss is the model's weighted mean cross-entropy of the win rates of
	// the held-out examples, in nats.
	ValidationLoss float64 `json:"validation_loss"`
}

// Suits reports whether the model can be TrainOptions.From for a game.
func (m *Model) Suits(g *game.Game) bool {
	e, err := newEncoding(g)
	return err == nil && m.encoding.matches(e)
}

// Train fits a model to labels, and returns it as it stood after the epoch
// with the lowest validation loss. The same examples, in the same order and
// with the same options, give the same model bit for bit.
func Train(ctx context.Context, examples *Examples, options TrainOptions) (*Model, error) {
	return examples.train(ctx, options, (*Model).plain)
}

// TrainMatchups fits a model to single fights, as Train does to labels. The model predicts
// against some boards, and a model to start from must have matchups too.
func TrainMatchups(ctx context.Context, fights *Fights, boards Boards, options TrainOptions) (*Model, error) {
	if fights.err != nil {
		return nil, fights.err
	} else if err := boards.check(fights.encoding.game); err != nil {
		return nil, err
	} else if options.From != nil && !options.From.HasMatchups() {
		return nil, errors.New("the model to start from has not learned matchups")
	}
	m, err := fights.train(ctx, options, func(from *Model) *network.Network { return from.network })
	if err != nil {
		return nil, err
	}
	return m.WithBoards(boards), nil
}

// train takes from start the network of options.From.
func (e *lessons) train(
	ctx context.Context, options TrainOptions, start func(*Model) *network.Network,
) (*Model, error) {
	switch {
	case e.err != nil:
		return nil, e.err
	case e.Len() == 0:
		return nil, errors.New("there are no examples to train on")
	case options.Epochs < 0 || options.Epochs > maxEpochs:
		return nil, fmt.Errorf("epochs is %d, but must be from 0 to %d", options.Epochs, maxEpochs)
	case options.From != nil && !options.From.encoding.matches(e.encoding):
		return nil, errOtherInputs
	}
	settings := train.Options{
		Seed: options.Seed, Epochs: options.Epochs, Workers: options.Workers, Progress: options.Progress,
	}
	if options.From != nil {
		settings.From = start(options.From)
	}
	result, err := train.Run(ctx, &e.set, e.encoding.sharing(), settings)
	if err != nil {
		return nil, err
	}
	training := Training{Examples: e.Len(), Epochs: result.Epochs, ValidationLoss: result.Loss}
	return &Model{encoding: e.encoding, network: result.Network, training: training}, nil
}
