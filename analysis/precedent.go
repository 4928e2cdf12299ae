package analysis

import (
	"context"
	"math"
	"slices"

	"github.com/lineuplab/muster/game"
)

// Precedent is the plan for an earlier version of a game, which had the same pieces, traits and tiers. A plan keeps
// its turns where they still serve, so that a designer is not sent from knob to knob by chance.
type Precedent struct {
	Turns []Turn
	// Game is that version under the plan, and Metas are what its check found, if any.
	Game  *game.Game
	Metas []Meta
	// Unseen lists any changes since then that lie in the judge.
	Unseen []game.Change
}

// follow makes a turn of the precedent again, if one that was for the same outlier is free and still meets the aim.
func (t *turner) follow(ctx context.Context) (followed bool, err error) {
	if t.Precedent == nil {
		return false, nil
	}
	for at, d := range t.dials {
		setting := slices.IndexFunc(d.settings, func(values []float64) bool {
			return slices.ContainsFunc(t.Precedent.Turns, func(was Turn) bool {
				return was.Part == t.aim.whole() && was.New.Path == d.Path && slices.Equal(was.New.Values, values)
			})
		})
		if setting < 0 || setting == d.home {
			continue
		}
		s, allowed, err := t.try(ctx, d, setting, t.Boards)
		if err != nil {
			return false, err
		}
		lack, atLimit := t.lack(s), setting == d.limit(1) || setting == d.limit(-1)
		if allowed && lack < t.lack(t.gained) && (math.Abs(lack) <= t.band/3 || lack > 0 && atLimit) {
			t.commit(d, setting, s)
			t.dials = slices.Delete(t.dials, at, at+1)
			return true, nil
		}
	}
	return false, nil
}

// resumeCheck goes on from the metas of the precedent's check, in a lab of the game under a plan.
// It returns none unless most of their fights still hold.
func (p Planner) resumeCheck(ctx context.Context, planned *Lab, plan MetaPlan) ([]Meta, error) {
	if p.Precedent == nil || p.Precedent.Metas == nil {
		return nil, nil
	}
	earlier := *p.Lab
	earlier.Game = p.Precedent.Game
	patch, err := earlier.Patch(planned.Game, planned.Judge, p.Precedent.Unseen...)
	if err != nil {
		return nil, err
	}
	fields, known := patch.WithMetas(p.Scene.Fields, p.Precedent.Metas), 0.0
	for _, field := range fields {
		if field.Before != nil {
			known += field.Before.League.known() / float64(len(fields))
		}
	}
	println("check known", int(100*known))
	if known < leastKnown {
		return nil, nil
	}
	return planned.Metas(ctx, fields, p.Scene.Finds, plan)
}
