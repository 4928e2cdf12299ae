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

// withLevels returns the encoding with an input for each level after all others.
func (e *encoding) withLevels() *encoding {
	extended := *e
	extended.levels = e.game.TeamSize
	extended.inputs += extended.levels
	return &extended
}

func (e *encoding) levelInput(level int) uint32 { return uint32(e.inputs - e.levels + level - 1) }

// LevelExamples are lineups that were labelled against boards of some level.
// They follow the rules of Examples.
type LevelExamples struct{ examples Examples }

// NewLevelExamples returns an empty set for a game.
func NewLevelExamples(g *game.Game) *LevelExamples {
	e := NewExamples(g)
	if e.err == nil {
		e.encoding = e.encoding.withLevels()
	}
	return &LevelExamples{*e}
}

// Add adds a lineup whose label is from fights against boards of a level, from
// 1 to the team size.
func (s *LevelExamples) Add(l game.Lineup, level int, label Label) {
	e := &s.examples
	if e.err == nil && (level < 1 || level > e.encoding.levels) {
		e.err = fmt.Errorf("example %d: level is %d, but must be from 1 to %d", e.Len()+1, level, e.encoding.levels)
	}
	if e.err == nil {
		e.add(l, label, e.encoding.levelInput(level))
	}
}

// HasLevels reports whether the model has learned LevelStrength.
func (m *Model) HasLevels() bool { return m.levels != nil }

// LevelStrength predicts a lineup's win rate against the boards that players
// field at a level, as Strength does against the pool. A level outside 1 to the
// team size counts as the nearer of those. Unless HasLevels, it is Strength.
func (m *Model) LevelStrength(l game.Lineup, level int) float64 {
	if m.levels == nil {
		return m.Strength(l)
	}
	return m.predict(m.levels, l, uint32(m.encoding.inputs+min(max(level, 1), m.Game().TeamSize)-1))
}

// widened returns a copy of n with more added to its inputs. The new ones have no
// effect. What it knows of pieces and traits is a good start for every level.
func widened(n *network.Network, more int) *network.Network {
	wider := *n
	wider.First.Weights = slices.Concat(n.First.Weights, make([]float32, more*n.Shape().First))
	wider.Direct = nil
	return &wider
}
