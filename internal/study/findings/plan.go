package findings

import (
	"math"
	"slices"

	"github.com/lineuplab/muster/analysis"
)

// Plan is a proposed patch, and what it does.
type Plan struct {
	*analysis.Plan
	// Study holds the verdicts that it set out from.
	Study *Study
	// Verdicts are those of the game under the plan, from fresh fights. There are no rulings if it was not checked.
	Verdicts analysis.Verdicts
	// After has no meta if that was not found again.
	Before, After analysis.Outlook
	// Fights is what a plan took that is no study's own.
	Fights int

	changes []Change
}

// NewPlan sets a plan and its outcome beside the findings that it was made from.
func NewPlan(f *Study, plan *analysis.Plan, outcome analysis.Outcome) *Plan {
	p := &Plan{Plan: plan, Study: f, Before: analysis.OutlookOf(f.Verdicts, f.Metas)}
	p.changes = changesOf(f.Game, plan.Turns)
	if outcome.Assessments != nil {
		metas := outcome.Metas
		if metas == nil {
			metas = f.Metas
		}
		p.Verdicts = analysis.Rule(f.Game, outcome.Assessments, metas, f.Band)
		p.After = analysis.OutlookOf(p.Verdicts, outcome.Metas)
	}
	return p
}

// Checked reports whether fresh fights appraised the game under the plan.
func (p *Plan) Checked() bool { return p.Verdicts.Rulings != nil }

// Narrows reports whether the check found clearly fewer viable archetypes than the study.
func (p *Plan) Narrows() bool {
	const fall = 0.15
	return p.After.Viable > 0 && p.After.Viable < (1-fall)*p.Before.Viable
}

// Crowns reports whether the check found an archetype with clearly more of its level than any had in the study.
func (p *Plan) Crowns() bool {
	const rise = 0.1
	return p.Before.Viable > 0 && p.After.Largest.Share.Value > p.Before.Largest.Share.Value+rise
}

// Advice returns what the plan does with a part: its verdict or, for what is in band and is moved
// for the sake of the meta, the way that it is moved.
func (p *Plan) Advice(r analysis.Ruling) analysis.Verdict {
	switch {
	case r.Verdict != analysis.OK || p.TurnsOf(r.Part) == nil:
		return r.Verdict
	case r.Value > 0:
		return analysis.Nerf
	default:
		return analysis.Buff
	}
}

// Repair is what a plan does about one outlier, or about something in band.
type Repair struct {
	// After is Before if the plan was not checked.
	Before, After analysis.Ruling
	// Advice is that of Plan.Advice.
	Advice analysis.Verdict
	// Changes are none if the fights showed no free knob to help.
	Changes  []Change
	Reason   Text
	Evidence Evidence
	// Checked reports whether the check measured it, and InBand whether that found that it worked.
	Checked, InBand bool
}

// ForMeta reports whether it moves something that is in band, for the sake of the meta.
func (r Repair) ForMeta() bool { return r.Before.Verdict == analysis.OK }

// Repairs returns one for each part that the plan took on.
func (p *Plan) Repairs() (repairs []Repair) {
	for _, part := range p.Taken {
		before := p.Study.Of(part)
		r := Repair{Before: before, After: before, Advice: p.Advice(before), Evidence: p.Study.evidence(before)}
		r.Reason = p.Study.Reason(before, r.Advice)
		for _, change := range p.changes {
			if change.Part == part {
				r.Changes = append(r.Changes, change)
			}
		}
		if p.Checked() {
			r.After = p.Verdicts.Of(part)
			r.Checked = r.After.Pairs > 0
			r.InBand = r.Changes != nil && r.Checked && math.Abs(r.After.Value) <= p.Verdicts.Band
		}
		repairs = append(repairs, r)
	}
	return repairs
}

// Succeeded reports whether every outlier that was taken on is now in band.
func (p *Plan) Succeeded() bool {
	return !p.Cut && !slices.ContainsFunc(p.Repairs(), func(r Repair) bool { return !r.InBand })
}

// Left returns the outliers that the plan does not take on, as they stand after it, and
// those of them that had no verdict before and are now wholly outside the band.
func (p *Plan) Left() (left, upset []analysis.Ruling) {
	after := p.Study.Verdicts
	if p.Checked() {
		after = p.Verdicts
	}
	for _, r := range after.Outliers() {
		if !slices.Contains(p.Taken, r.Part) {
			left = append(left, r)
			if p.FateOf(r) == Upset {
				upset = append(upset, r)
			}
		}
	}
	return left, upset
}
