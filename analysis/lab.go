package analysis

import (
	"errors"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/model"
)

// Lab is what an analysis works with: a network to search, and a judge to
// confirm. The same lab gives the same results on any number of workers.
type Lab struct {
	Game  *game.Game
	Judge battle.Judge
	// Pool holds the reference lineups, from weak to strong.
	Pool []game.Lineup
	// Model predicts strength against the pool.
	Model   *model.Model
	Seed    uint64
	Workers int
	// Together is how many questions an analysis may put to the judge at once, which
	// keeps a distant one busy. Zero means one. It changes no result.
	Together int
	// Progress, unless nil, is told of the work as it goes.
	Progress Progress
}

// Progress is told what an analysis is doing.
type Progress interface {
	// Start begins a task, and ends the one before it.
	Start(title string, total int)
	// Advance adds to the work done on the task. It may be called concurrently.
	Advance(done int)
}

// ready returns an error unless the lab has all that a search against its pool needs.
func (l *Lab) ready() error {
	if l == nil || l.Game == nil || l.Judge == nil || l.Model == nil || len(l.Pool) == 0 {
		return errors.New("analysis: a Lab needs a Game, a Judge, a Model and a Pool")
	}
	return nil
}

func (l *Lab) start(title string, total int) {
	if l.Progress != nil {
		l.Progress.Start(title, total)
	}
}

func (l *Lab) advance(done int) {
	if l.Progress != nil {
		l.Progress.Advance(done)
	}
}

// seed returns the seed for one purpose.
func (l *Lab) seed(purpose string, keys ...uint64) uint64 {
	return rng.For(l.Seed, purpose, keys...)
}

// constraints returns those that every lineup mined at a level keeps to.
func (l *Lab) constraints(level game.Level) game.Constraints {
	c := l.Game.AtLevel(level)
	c.Without = l.Game.Mining.Without
	return c
}

// options completes a search's size with a seed and the pool's habits with items at a level.
func (l *Lab) options(size ga.Options, level game.Level, seed uint64) ga.Options {
	size.Seed, size.Workers, size.Habits = seed, l.Workers, ga.LearnHabits(l.Game, l.Pool, level)
	return size
}
