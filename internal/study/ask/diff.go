package ask

import (
	"cmp"
	"context"
	"errors"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/gamefile/lint"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/study/setup"
	"github.com/lineuplab/muster/internal/study/store"
)

// OpenToPatch opens a study for comparing its game with another version. The request's
// overrides are part of the patch and not of the study, and its seed is that of the comparison alone.
func OpenToPatch(ctx context.Context, req setup.Request) (*study.Study, error) {
	folder, err := store.Open(req.Dir)
	if err != nil {
		return nil, err
	} else if req.Game == "" && req.Data != "" {
		return nil, fault.Inputf(
			"--data names the numbers that a study was made with; give the patch's with --new-data")
	}
	if folder.Exists() {
		req.Overrides = folder.Settings().Overrides
	}
	s, err := study.Open(ctx, req)
	if err == nil && s.IsPatched() {
		return nil, errors.Join(fault.Inputf("the study in %s was made with another game or judge than these flags "+
			"name; give a patch with --new-game, --new-data or --new-judge", req.Dir), s.Close())
	}
	return s, err
}

// DiffOptions say how far a comparison goes.
type DiffOptions struct {
	analysis.Precision
	// Archetypes says whether to measure those of the meta, and Mine whether to mine the patched game.
	Archetypes, Mine bool
}

// Diff compares the study's game with a later version.
func Diff(ctx context.Context, s *study.Study, after setup.Version, options DiffOptions) (*findings.Comparison, error) {
	fights, others := new(judge.Budget), s.Versions()
	defer others.Release()
	afterJudge := others.JudgeOf(after)
	baseline, err := s.Baseline(ctx)
	if err != nil {
		return nil, err
	}
	patch, err := baseline.Patch(ctx, afterJudge, fights)
	if err != nil {
		return nil, err
	}
	if after.Base != s.Base && s.Settings.Rules != "" && afterJudge.Rules() == s.Settings.Rules {
		s.Progress.Notice("the judge's rules are the same, so the new numbers count only if it reads them " +
			"from its greeting; give another build with --new-judge")
	}
	options.Fights = diffFights(s, options.Fights)
	scene, comparing := baseline.Scene, baseline.Comparing(options.Precision)
	comparing.Outside = afterJudge.Rules() != ""
	// What only a judge knows cannot be taken apart.
	if afterJudge.Unseen() == nil && len(s.Game.Unapplied) == 0 {
		comparing.JudgeOf = func(g *game.Game) battle.Judge {
			return fights.Before(others.JudgeOf(setup.Version{Version: judge.Version{Game: g, Base: g}}))
		}
	}
	deltas, err := patch.Deltas(ctx, comparing)
	if err != nil {
		return nil, err
	}
	c := &findings.Comparison{Patch: patch, Deltas: deltas, Warnings: lint.Warnings(after.Game), Seed: s.Settings.Seed}
	if options.Archetypes {
		if c.Drifts, err = patch.Drifts(ctx, comparing.Grounds, scene.Metas, options.Precision); err != nil {
			return nil, err
		}
	}
	var metas []analysis.Meta
	if options.Mine {
		if metas, c.Successions, err = mineAfter(ctx, patch, scene, s.SequelPlan()); err != nil {
			return nil, err
		}
	}
	c.Rule(scene.Metas, metas, s.Band())
	c.Fights = fights.Spent()
	return c, nil
}

// mineAfter finds the metas and the leaders of the patched game. It finds no
// metas if the plan leaves them out, or if the study has none to set beside them.
func mineAfter(
	ctx context.Context, patch *analysis.Patch, scene analysis.Scene, plan analysis.SequelPlan,
) ([]analysis.Meta, []analysis.Succession, error) {
	if !patch.Matters() {
		successions, err := patch.Successions(ctx, nil, scene.Finds)
		return scene.Metas, successions, err
	}
	if len(scene.Metas) == 0 {
		plan.Meta = analysis.MetaPlan{}
	}
	sequel, err := patch.Sequel(ctx, scene, plan)
	if err != nil {
		return nil, nil, err
	}
	successions, err := patch.Successions(ctx, sequel.Lab, scene.Finds)
	return sequel.Metas, successions, err
}

// diffFights returns the fights that were asked for, or else a default that suits the budget.
func diffFights(s *study.Study, asked int) int {
	return cmp.Or(asked, min(analysis.DefaultFights, cmp.Or(s.Settings.Fights/3, analysis.DefaultFights)))
}
