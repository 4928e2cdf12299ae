package model

import (
	"fmt"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/model/internal/network"
)

// An early board loses to nearly the whole pool, so strength cannot tell a good
// one from a bad one. A model may therefore carry a second network, which has
// an input for each player level besides, and predicts the win rate against
// boards of that level.

// staged returns the encoding with an input for each level after all others.
func (e *encoding) staged() *encoding {
	staged := *e
	staged.levels = e.game.TeamSize
	staged.inputs += staged.levels
	return &staged
}

func (e *encoding) levelInput(level int) uint32 { return uint32(e.inputs - e.levels + level - 1) }

// StageExamples are lineups that were labelled against boards of some level.
// They follow the rules of Examples.
type StageExamples struct{ examples Examples }

// NewStageExamples returns an empty set for a game.
func NewStageExamples(g *game.Game) *StageExamples {
	e := NewExamples(g)
	if e.err == nil {
		e.encoding = e.encoding.staged()
	}
	return &StageExamples{*e}
}

// Add adds a lineup whose label is from fights against boards of a level, from
// 1 to the team size.
func (s *StageExamples) Add(l game.Lineup, level int, label Label) {
	e := &s.examples
	if e.err == nil && (level < 1 || level > e.encoding.levels) {
		e.err = fmt.Errorf("example %d: level is %d, but must be from 1 to %d", e.Len()+1, level, e.encoding.levels)
	}
	if e.err == nil {
		e.add(l, label, e.encoding.levelInput(level))
	}
}

// HasStages reports whether the model has learned StageStrength.
func (m *Model) HasStages() bool { return m.stages != nil }

// StageStrength predicts a lineup's win rate against the boards that players
// field at a level, as Strength does against the pool. A level outside 1 to the
// team size counts as the nearer of those. Unless HasStages, it is Strength.
func (m *Model) StageStrength(l game.Lineup, level int) float64 {
	if m.stages == nil {
		return m.Strength(l)
	}
	return m.predict(m.stages, l, uint32(m.encoding.inputs+min(max(level, 1), m.Game().TeamSize)-1))
}

// widened returns a copy of a network with so many more inputs, which have no
// effect. What it knows of pieces and traits is a good start for every level.
func widened(n *network.Network, more int) *network.Network {
	wider := *n
	wider.First.Weights = slices.Concat(n.First.Weights, make([]float32, more*n.Shape().First))
	wider.Direct = nil
	return &wider
}
