package model

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/model/internal/bradleyterry"
	"github.com/lineuplab/muster/model/internal/network"
)

// MaxPlayers is the most boards that a match given to Fit may have.
const MaxPlayers = 100

// Placed is a board of a real match, and its place. A lower place is better.
type Placed struct {
	Lineup game.Lineup
	Place  int
}

// Fit returns a model of how boards place in real matches. Its Strength is the
// chance of placing better than the median board of those matches.
//
// Matches are far too few to train a network on. So Fit keeps the hidden layers
// of from, a model that was trained on fights, and fits how to weigh what they
// see, beside a direct weight for each input. If from is nil, the direct
// weights are all there is.
func Fit(ctx context.Context, g *game.Game, matches [][]Placed, from *Model) (*Model, error) {
	e, err := newEncoding(g)
	if err != nil {
		return nil, err
	}
	blank := network.Shape{Inputs: e.inputs, First: 1, Second: 1, Outputs: network.PlainOutputs}
	m := &Model{encoding: e, network: network.New(blank)}
	if from != nil {
		if !from.encoding.matches(e) {
			return nil, errOtherInputs
		}
		m.network = from.plain()
	}
	contests, err := m.contests(matches)
	if err != nil {
		return nil, err
	}
	weights, err := bradleyterry.Fit(ctx, contests, m.prior())
	if err != nil {
		return nil, err
	}
	m.adopt(weights, slices.Concat(contests...))
	return m, nil
}

// contests encodes the matches. An entry's dense inputs are the network's
// outputs, and then its second layer.
func (m *Model) contests(matches [][]Placed) ([][]bradleyterry.Entry, error) {
	contests, ordered := make([][]bradleyterry.Entry, len(matches)), false
	for i, match := range matches {
		if len(match) > MaxPlayers {
			return nil, fmt.Errorf("match %d has %d boards, but the limit is %d", i+1, len(match), MaxPlayers)
		}
		for _, board := range match {
			if err := m.Game().Check(board.Lineup); err != nil {
				return nil, fmt.Errorf("match %d: %w", i+1, err)
			}
			contests[i], ordered = append(contests[i], m.entry(board)), ordered || board.Place != match[0].Place
		}
	}
	if !ordered {
		return nil, errors.New("no match has two boards that placed differently")
	}
	return contests, nil
}

func (m *Model) entry(board Placed) bradleyterry.Entry {
	inputs := m.encoding.encode(board.Lineup, nil)
	var outputs network.Outputs
	m.network.Forward(inputs, &outputs)
	entry := bradleyterry.Entry{Inputs: inputs, Place: board.Place}
	for _, value := range slices.Concat(outputs[:network.PlainOutputs], m.network.Hidden(inputs, nil)) {
		entry.Values = append(entry.Values, float64(value))
	}
	return entry
}

// adopt writes fitted weights into a new output layer and the direct weights,
// with the bias that gives the median entry a strength of a half.
func (m *Model) adopt(weights bradleyterry.Weights, entries []bradleyterry.Entry) {
	scores := make([]float64, len(entries))
	for i, entry := range entries {
		scores[i] = weights.Score(entry)
	}
	slices.Sort(scores)
	mix := func(outputs []float32, rest float64) float32 {
		for i, value := range outputs {
			rest += weights.Values[i] * float64(value)
		}
		return float32(rest)
	}
	old := m.network.Output
	output := network.Layer{Weights: make([]float32, len(old.Weights)), Bias: make([]float32, len(old.Bias))}
	output.Bias[network.Rating] = mix(old.Bias, -scores[len(scores)/2])
	for unit, weight := range weights.Values[network.PlainOutputs:] {
		row := unit * network.PlainOutputs
		output.Weights[row+network.Rating] = mix(old.Weights[row:][:network.PlainOutputs], weight)
	}
	m.network = &network.Network{First: m.network.First, Second: m.network.Second, Output: output}
	for _, weight := range weights.Inputs {
		m.network.Direct = append(m.network.Direct, float32(weight))
	}
	m.training = Training{Examples: len(entries)}
}
