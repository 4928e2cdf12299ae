package model

import (
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/model/internal/kernel"
	"github.com/lineuplab/muster/model/internal/network"
)

// codeWidth is the length of the vectors whose product is the logit of a matchup.
const codeWidth = network.MatchupOutputs

// vector is one side of a matchup. With r, u and v as in package network, a lineup
// has (r, 1, u, v) when it is the one asked about, and (1, -r, v, -u) as the opponent.
type vector [codeWidth]float32

// Code is what a model makes of a lineup: all that it takes to predict its matchups.
// Codes of different models do not mix.
type Code struct{ own, opposing vector }

// emptyRating is that of a lineup with no units, which loses to any other.
const emptyRating = -1000

// HasMatchups reports whether the model learned from single fights. Any other, such
// as one that learned from labels or from placements, has only a rating for each
// lineup, and its matchups are the differences of those.
func (m *Model) HasMatchups() bool { return m.network.Shape().Outputs == network.MatchupOutputs }

// Encode returns a lineup's code. It sees what Strength sees.
func (m *Model) Encode(l game.Lineup) (c Code) {
	m.encodeOwn(l, &c.own)
	c.opposing[0], c.opposing[1] = 1, -c.own[network.Rating]
	for i := range network.VectorLength {
		c.opposing[network.U+i], c.opposing[network.V+i] = c.own[network.V+i], -c.own[network.U+i]
	}
	return c
}

// encodeOwn reports false for a lineup that is empty or not of the game.
func (m *Model) encodeOwn(l game.Lineup, own *vector) bool {
	valid := m.forward(m.network, l, (*network.Outputs)(own))
	if !valid {
		*own = vector{network.Rating: emptyRating}
	}
	own[1] = 1
	return valid
}

// EncodeAll returns the code of each lineup.
func (m *Model) EncodeAll(lineups []game.Lineup) []Code {
	codes := make([]Code, len(lineups))
	for i, l := range lineups {
		codes[i] = m.Encode(l)
	}
	return codes
}

// Against predicts the win rate of one lineup against another.
func (c *Code) Against(opponent *Code) float64 {
	return network.Logistic(kernel.Dot(c.own[:], opponent.opposing[:]))
}

// Matchup predicts the win rate of a lineup against an opponent. To ask about many
// pairs, Encode each lineup once. One that is empty, or that the game's Check refuses,
// loses to any that is neither.
func (m *Model) Matchup(l, opponent game.Lineup) float64 {
	ours, theirs := m.Encode(l), m.Encode(opponent)
	return ours.Against(&theirs)
}
