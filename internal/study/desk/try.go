package desk

import (
	"context"
	"errors"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/gamefile/lint"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/study/findings"
)

// within is how far the interval of a settled delta may reach to each side.
const within = 0.01

// try finds the values first, then the expectations, and then the meta of each level.
func (d *Desk) try(ctx context.Context, draft Draft, show func(*findings.Preview)) (*findings.Preview, error) {
	if err := d.readBaseline(ctx); err != nil {
		return nil, err
	}
	s, fights, versions := d.study, new(judge.Budget), d.study.Versions()
	defer s.Session.Release()
	defer versions.Release()
	after := versions.JudgeOf(draft.Version)
	patch, err := d.baseline.Patch(ctx, after, fights)
	if err != nil {
		return nil, err
	}
	patch.Frozen = after.Rules() != s.Settings.Rules // The judge reads the saved files itself.
	p := &findings.Preview{Step: findings.Listed, Overrides: draft.overrides, Metas: d.baseline.Scene.Metas}
	p.Patch, p.Seed = patch, s.Settings.Seed
	p.Cells, _ = findings.Locate(draft.Base, draft.saved.version.Game, draft.Game)
	show(p)
	reach := func(step findings.Maturity) {
		p.Step, p.Fights = step, fights.Spent()
		p.Rerule(s.Band())
		show(p)
	}

	// Its trials are the study's own, so only the patched game has fights to fight.
	comparing := d.baseline.Comparing(analysis.Precision{Within: within, Fights: 2 * d.baseline.SurveyFights})
	comparing.Rough = func(deltas *analysis.Deltas) {
		p.Deltas = deltas
		reach(findings.Rough)
	}
	if p.Deltas, err = patch.Deltas(ctx, comparing); err != nil {
		return nil, err
	}
	p.Deltas.Loose = false // There is no asking for more, and each interval says how loose it is.
	reach(findings.Ruled)

	p.Warnings = lint.Warnings(draft.Game)
	if err := d.expect(ctx, p, draft.saved.expectations, fights.Before(after)); err != nil {
		return nil, err
	}
	for i := range p.Metas {
		reach(findings.Ruled)
		glance, err := d.glance(ctx, p, &p.Metas[i])
		if err != nil {
			return nil, err
		}
		p.Glances = append(p.Glances, glance)
	}
	reach(findings.Settled)
	return p, nil
}

func (d *Desk) readBaseline(ctx context.Context) (err error) {
	if d.baseline == nil {
		d.baseline, err = d.study.Baseline(ctx)
	}
	if err == nil && d.baseline.SurveyFights == 0 {
		return fault.Inputf("the study's budget was too small to measure what pieces are worth; " +
			"run it with more --fights")
	}
	return err
}

// glance returns one with no archetypes for a level that the patched game lacks, or at which it allows no lineup.
func (d *Desk) glance(ctx context.Context, p *findings.Preview, before *analysis.Meta) (analysis.Glance, error) {
	if _, exists := p.Patch.After.LevelLike(before.Level); exists {
		field := analysis.FieldAt(d.baseline.Scene.Fields, before.Level)
		glance, err := p.Patch.Glance(ctx, before, field, p.Deltas.All)
		if !errors.As(err, new(*ga.ConstraintError)) {
			return glance, err
		}
	}
	return analysis.Glance{}, nil
}
