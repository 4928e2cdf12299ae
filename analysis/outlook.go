package analysis

import (
	"context"

	"github.com/lineuplab/muster/game"
)

// Outlook is how well balanced a game is, in three figures.
type Outlook struct {
	// Worst is that of Verdicts.Worst.
	Worst Ruling
	// Largest is the archetype with the greatest share of any level, which is Level.
	Largest Archetype
	Level   game.Level
	// Viable is the mean over the levels of their viable archetypes. It is zero if there is no meta.
	Viable float64
}

// OutlookOf sums up some verdicts and metas.
func OutlookOf(verdicts Verdicts, metas []Meta) Outlook {
	o := Outlook{Worst: verdicts.Worst()}
	for _, m := range metas {
		o.Viable += m.Viable.Value / float64(len(metas))
		if top := m.Archetypes[0]; top.Share.Value > o.Largest.Share.Value {
			o.Largest, o.Level = top, m.Level
		}
	}
	return o
}

// Outcome is a game under a plan, as fresh fights found it. Its ids are those of the game before.
type Outcome struct {
	Assessments []Assessment
	Metas       []Meta
}

// Check plays out a plan: it finds the fields and the metas again, and appraises the game there on some
// fights. If the sequel's meta has no rounds, or the metas can go on from those under a
// like precedent, it appraises the game on the boards from before the plan.
func (p Planner) Check(ctx context.Context, plan *Plan, sequel SequelPlan, fights int) (outcome Outcome, err error) {
	after, judge, err := p.version(plan.Overrides())
	if err != nil {
		return Outcome{}, err
	}
	lab := *p.Lab
	lab.Game, lab.Judge, lab.Seed = after, judge, lab.seed("check")
	found := &Sequel{&lab, p.Scene}
	switch fields := p.likePrecedent(plan); {
	case sequel.Meta.Rounds == 0:
	case fields != nil:
		if outcome.Metas, err = lab.Metas(ctx, fields, p.Scene.Finds, sequel.Meta); err != nil {
			return Outcome{}, err
		}
	default:
		patch, err := p.Lab.Patch(after, judge)
		if err != nil {
			return Outcome{}, err
		}
		if found, err = patch.Sequel(ctx, p.Scene, sequel); err != nil {
			return Outcome{}, err
		}
		outcome.Metas = found.Metas
	}
	appraisal, err := found.Lab.Appraise(ctx, found.Grounds(after), Effort{Fights: fights})
	if err != nil {
		return Outcome{}, err
	}
	outcome.Assessments = appraisal.Assessments
	return outcome, nil
}
