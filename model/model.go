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
	// levels is the network behind LevelStrength, or nil.
	levels   *network.Network
	training Training
	madeFrom string
	rules    string
	finds    []Find
}

// Strength predicts a lineup's win rate, from 0 to 1, without allocating. The
// order and cells of the units have no effect. Unless the game's Mining.Items
// is set, items count only as emblems. See Unseen for augments and numbers.
// A lineup that is empty, or that the game's Check refuses, has strength 0.
func (m *Model) Strength(l game.Lineup) float64 { return m.predict(m.network, l) }

// predict asks a network about a lineup, with at most one more input set.
func (m *Model) predict(net *network.Network, l game.Lineup, more ...uint32) float64 {
	if len(l.Units) == 0 || m.Game().Check(l) != nil {
		return 0
	}
	if m.encoding.items == nil { // Spares clearing the larger space.
		return forward(net, append(m.encoding.encode(l, make([]uint32, game.MaxUnits+1)), more...))
	}
	return forward(net, append(m.encoding.encode(l, make([]uint32, maxListed)), more...))
}

func forward(net *network.Network, inputs []uint32) float64 {
	return network.Logistic(net.Forward(inputs)[network.Strength])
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
