package analysis

import (
	"context"
	"slices"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/parallel"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/model"
)

const (
	// temperature is that of the softened equilibrium of a field and of a meta, in win rate. A colder
	// one plays a few builds, which a search soon finds a counter to, and which another seed would change.
	temperature = 0.05
	// lessonTemperature is that of the lineups that teach the network. They range
	// wider still, since it must also learn what only looks strong.
	lessonTemperature = 0.15
	// sparring is how many fights each lineup of a lesson starts.
	sparring = 3
	// mostSolved is how many lineups a field keeps.
	mostSolved = 400
)

// FieldPlan sizes the solving of each level on the network.
type FieldPlan struct {
	// Rounds is how often the network is taught, and Fights how many each level has in a round.
	Rounds, Fights int
	// Search is that for each trait's best response, and Climbs is how many short
	// searches follow those.
	Search ga.Options
	Climbs int
	// Warm says that the lineups to start with are solved fields, so that the first round needs no search.
	Warm bool
}

// Field is the boards that a player of a level meets. Those that are solved or played have no cells.
type Field struct {
	Level game.Level
	// Solved is a softened equilibrium of the lineups that the level can collect, the most played first.
	Solved game.Mix
	// Tried counts the lineups that it was solved over.
	Tried int
	// Played holds the level's real boards, if history has enough of them.
	Played game.Mix
	// Before, unless nil, is the level's meta before a patch, which the next one starts from: from its
	// league if it has one, and else from its most played builds beside the field's.
	Before *Meta
}

// FieldAt returns that of a level, which is empty if there is none.
func FieldAt(fields []Field, level game.Level) Field {
	for _, field := range fields {
		if field.Level == level {
			return field
		}
	}
	return Field{}
}

// Met returns the real boards, if there are any, and else the solved ones.
func (f Field) Met() game.Mix {
	if f.Played != nil {
		return f.Played
	}
	return f.Solved
}

// Teach trains a network further, on all that it has learned and on more fights.
type Teach func(context.Context, *model.Model, game.Results) (*model.Model, error)

// Fields solves each level of the game, from some lineups to start with, and takes its real
// boards from a history, which may be empty.
//
// It mines best responses and solves on the network. The lineups that come out then fight
// one another, the network is taught those fights, and it all repeats: wherever the network
// is too hopeful is where it learns next. The lab is left with the last network.
func (l *Lab) Fields(ctx context.Context, starts, history []game.Lineup, plan FieldPlan, teach Teach) ([]Field, error) {
	if plan.Rounds < 0 || plan.Fights < 0 || plan.Climbs < 0 {
		return nil, fault.Inputf("no count of a plan for fields may be negative, but they are %+v", plan)
	}
	levels, fields := make([]*candidates, len(l.Game.Mining.Levels)), make([]Field, len(l.Game.Mining.Levels))
	for i, level := range l.Game.Mining.Levels {
		var err error
		if levels[i], err = l.newCandidates("field", level); err != nil {
			return nil, err
		}
		levels[i].admit(starts...)
		fields[i] = Field{Level: level, Played: PlayedAt(l.Game, history, level)}
	}
	l.start("Solving each level", (plan.Rounds+1)*len(levels))
	widen := func() error {
		return parallel.For(ctx, l.Workers, len(levels), func(_, i int) error {
			defer l.advance(1)
			return levels[len(levels)-1-i].widen(ctx, plan) // The richest take longest.
		})
	}
	for round := range plan.Rounds {
		if round > 0 || !plan.Warm || slices.ContainsFunc(levels, (*candidates).isEmpty) {
			if err := widen(); err != nil {
				return nil, err
			}
		}
		var lessons game.Results
		for i, c := range levels {
			lesson, err := c.lesson(ctx, fields[i].Played, plan.Fights)
			if err != nil {
				return nil, err
			}
			lessons.Append(lesson)
		}
		taught, err := teach(ctx, l.Model, lessons)
		if err != nil {
			return nil, err
		}
		l.Model = taught
	}
	if err := widen(); err != nil {
		return nil, err
	}
	for i, c := range levels {
		fields[i].Solved, fields[i].Tried = c.solve(temperature).Top(mostSolved), c.tried.Len()
	}
	return fields, nil
}

// widen adds the best responses of the lab's network to the candidates.
func (c *candidates) widen(ctx context.Context, plan FieldPlan) error {
	const climbRounds, climbSteps = 3, 100
	target := game.EvenMix(c.lab.Pool...)
	if c.lineups != nil {
		target = c.solve(temperature)
	}
	if err := c.respond(ctx, target, plan.Search); err != nil {
		return err
	}
	for range climbRounds {
		c.climb(c.solve(temperature), plan.Climbs/climbRounds, climbSteps)
	}
	return nil
}

// lesson has lineups in and around the candidates' equilibrium fight one another, and any real boards.
func (c *candidates) lesson(ctx context.Context, played game.Mix, fights int) (game.Results, error) {
	const playedOneIn = 4
	lineups := c.around(c.solve(lessonTemperature), fights/sparring)
	for i := 0; played != nil && i < len(lineups); i += playedOneIn {
		lineups[i] = rng.Pick(&c.random, played).Lineup
	}
	labeller := dataset.Labeller{Game: c.lab.Game, Judge: c.lab.Judge}
	return labeller.Spar(ctx, lineups, sparring, c.random.Uint64())
}
