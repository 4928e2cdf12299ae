package analysis

import (
	"context"
	"math"
	"slices"
)

// Precedent is the plan for an earlier version of a game, which had the same pieces, traits and items. A plan keeps
// its turns where they still serve, so that a designer is not sent from knob to knob by chance.
type Precedent struct {
	Turns []Turn
	// Metas are what its check found, if anything.
	Metas []Meta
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

// likePrecedent returns the scene's fields, each with a league of the builds that the precedent's check ended with.
// It returns none unless most of a plan's turns are for parts that the precedent turned too.
func (p Planner) likePrecedent(plan *Plan) []Field {
	if p.Precedent == nil || p.Precedent.Metas == nil {
		return nil
	}
	isNew := func(t Turn) bool {
		return !slices.ContainsFunc(p.Precedent.Turns, func(was Turn) bool { return was.Part == t.Part })
	}
	if kept := slices.DeleteFunc(slices.Clone(plan.Turns), isNew); 2*len(kept) <= len(plan.Turns) {
		return nil
	}
	fields := slices.Clone(p.Scene.Fields)
	for i, field := range fields {
		if meta := MetaAt(p.Precedent.Metas, field.Level); meta != nil {
			fields[i].Before = &Meta{Level: meta.Level, League: meta.playedLeague()}
		}
	}
	return fields
}
