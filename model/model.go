package model

import (
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/model/internal/network"
)

// Model is a trained network with its game. It never changes, and is safe for
// concurrent use.
type Model struct {
	encoding *encoding
	network  *network.Network
	// fields are empty unless the network has matchups.
	fields
	// levelNetwork is what a file of format 1 may have in their place: a second network
	// with one more input for each player level, whose rating is the logit of LevelStrength.
	levelNetwork *network.Network
	training     Training
	madeFrom     string
	rules        string
	finds        []Find
}

// forward asks a network about a lineup, with at most one more input set. It reports
// false, and sets nothing, if the lineup is empty or not of the game.
func (m *Model) forward(net *network.Network, l game.Lineup, outputs *network.Outputs, more ...uint32) bool {
	switch {
	case len(l.Units) == 0 || m.Game().Check(l) != nil:
		return false
	case m.encoding.items == nil: // Spares clearing the larger space.
		net.Forward(append(m.encoding.encode(l, make([]uint32, game.MaxUnits+1)), more...), outputs)
	default:
		net.Forward(append(m.encoding.encode(l, make([]uint32, maxListed)), more...), outputs)
	}
	return true
}

// rate returns the win rate of a network whose rating is its logit.
func (m *Model) rate(net *network.Network, l game.Lineup, more ...uint32) float64 {
	var outputs network.Outputs
	if !m.forward(net, l, &outputs, more...) {
		return 0
	}
	return network.Logistic(outputs[network.Rating])
}

// Game returns the game whose lineups the model judges.
func (m *Model) Game() *game.Game { return m.encoding.game }

// Training returns the summary of the run that made the model.
func (m *Model) Training() Training { return m.training }

// MadeFrom returns the provenance that was given to With.
func (m *Model) MadeFrom() string { return m.madeFrom }

// Finds returns a copy of the mined lineups that were given to With.
func (m *Model) Finds() []Find { return cloneFinds(m.finds) }

// With returns a model that predicts as m does, and carries the given
// provenance and mined lineups in place of m's.
func (m *Model) With(madeFrom string, finds []Find) *Model {
	changed := *m
	changed.madeFrom, changed.finds = madeFrom, cloneFinds(finds)
	return &changed
}

// Rules returns the name of the rules of the outside judge that fought the
// model's study. It is empty for the built-in engine.
func (m *Model) Rules() string { return m.rules }

// WithRules returns a model that is the same but for its Rules.
func (m *Model) WithRules(rules string) *Model {
	changed := *m
	changed.rules = rules
	return &changed
}
