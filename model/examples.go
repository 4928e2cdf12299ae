package model

import (
	"cmp"
	"fmt"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/model/internal/train"
)

// Label is what simulation found out about a lineup.
type Label struct {
	// Strength is the win rate, from 0 to 1.
	Strength float64
	// Margin is the mean lead in surviving health, from -1 to 1.
	Margin float64
	// Fights is how many fights the label rests on. More give it more weight.
	Fights int
}

func (l Label) check() error {
	switch {
	case !within(l.Strength, 0, 1):
		return fmt.Errorf("strength is %v, but must be from 0 to 1", l.Strength)
	case !within(l.Margin, -1, 1):
		return fmt.Errorf("margin is %v, but must be from -1 to 1", l.Margin)
	case l.Fights < 1:
		return fmt.Errorf("fights is %d, but must be at least 1", l.Fights)
	}
	return nil
}

// within is false for NaN.
func within(x, low, high float64) bool { return x >= low && x <= high }

// lessons are what Examples and Fights have in common.
type lessons struct {
	encoding *encoding
	set      train.Set
	err      error
}

func newLessons(g *game.Game) lessons {
	encoding, err := newEncoding(g)
	return lessons{encoding: encoding, err: err}
}

// addRow adds a valid lineup to the set's open group.
func (e *lessons) addRow(l game.Lineup) {
	var space [maxListed]uint32
	e.set.AddRow(e.encoding.encode(l, space[:]))
}

// Len returns how many have been added.
func (e *lessons) Len() int { return e.set.Len() }

// Err returns the first fault that was met in making the set or adding to it, if any.
func (e *lessons) Err() error { return e.err }

// Examples are labelled lineups to train on. They are kept encoded, in 28
// bytes and two more for each input. Add must not run at the same time as
// another Add, or as Train.
type Examples struct{ lessons }

// NewExamples returns an empty set of examples for a game. If the game has more
// than MaxFeatures features, the set stays empty and Err says so.
func NewExamples(g *game.Game) *Examples { return &Examples{newLessons(g)} }

// Add adds a lineup, and keeps no reference to it. After an invalid lineup or
// label it adds nothing more, and Err and Train report the fault.
func (e *Examples) Add(l game.Lineup, label Label) {
	if e.err != nil {
		return
	}
	if err := cmp.Or(e.encoding.game.Check(l), label.check()); err != nil {
		e.err = fmt.Errorf("example %d: %w", e.Len()+1, err)
		return
	}
	e.addRow(l)
	e.set.AddContest(train.Contest{
		Sides: [2]uint8{0, train.Pool}, Score: float32(label.Strength), Margin: float32(label.Margin),
		Weight: train.LabelWeight(label.Fights),
	})
	e.set.EndGroup()
}
