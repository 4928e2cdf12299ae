package model

import (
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

// Examples are labelled lineups to train on. They are kept encoded, in 16
// bytes and two more for each input. Add must not run at the same time as
// another Add, or as Train.
type Examples struct {
	encoding *encoding
	set      train.Set
	err      error
}

// NewExamples returns an empty set of examples for a game. If the game has more
// than MaxFeatures features, the set stays empty and Err says so.
func NewExamples(g *game.Game) *Examples {
	encoding, err := newEncoding(g)
	return &Examples{encoding: encoding, err: err}
}

// Add adds a lineup, and keeps no reference to it. After an invalid lineup or
// label it adds nothing more, and Err and Train report the fault.
func (e *Examples) Add(l game.Lineup, label Label) { e.add(l, label) }

// add sets the inputs of more, too. They come after any of the lineup's.
func (e *Examples) add(l game.Lineup, label Label, more ...uint32) {
	if e.err != nil {
		return
	}
	err := e.encoding.game.Check(l)
	if err == nil {
		err = label.check()
	}
	if err != nil {
		e.err = fmt.Errorf("example %d: %w", e.Len()+1, err)
		return
	}
	var space [maxListed]uint32
	e.set.Add(append(e.encoding.encode(l, space[:]), more...), label.Strength, label.Margin, label.Fights)
}

// Len returns the number of examples.
func (e *Examples) Len() int { return e.set.Len() }

// Err returns the first fault that NewExamples or Add met, if any.
func (e *Examples) Err() error { return e.err }
