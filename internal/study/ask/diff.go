package ask

import (
	"cmp"
	"context"
	"errors"

	"github.com/lineuplab/muster/analysis"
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
	patch, err := openPatch(ctx, s, after, others.JudgeOf(after), fights)
	if err != nil {
		return nil, err
	}
	scene, err := s.Scene(ctx)
	if err != nil {
		return nil, err
	}
	grounds := scene.Grounds(s.Game)
	options.Fights = diffFights(s, options.Fights)
	c := &findings.Comparison{
		Patch: patch, Gate: options.Gate, Warnings: lint.Warnings(after.Game), Seed: s.Settings.Seed,
	}
	if c.Deltas, err = patch.Deltas(ctx, analysis.Comparing{Grounds: grounds, Precision: options.Precision}); err != nil {
		return nil, err
	}
	if options.Archetypes {
		if c.Drifts, err = patch.Drifts(ctx, grounds, scene.Metas, options.Precision); err != nil {
			return nil, err
		}
	}
	if options.Mine {
		var patched *analysis.Lab
		if patch.Matters() {
			sequel, err := patch.Sequel(ctx, scene, s.SequelPlan())
			if err != nil {
				return nil, err
			}
			patched = sequel.Lab
		}
		if c.Successions, err = patch.Successions(ctx, patched, scene.Finds); err != nil {
			return nil, err
		}
	}
	c.Fights = fights.Spent()
	return c, nil
}

// openPatch sets a later version of the game beside the study's. A budget counts the fights of both.
func openPatch(
	ctx context.Context, s *study.Study, version setup.Version, after *study.VersionJudge, fights *judge.Budget,
) (*analysis.Patch, error) {
	lab, err := s.Lab("diff", fights)
	if err != nil {
		return nil, err
	}
	if err := after.Open(ctx); err != nil {
		return nil, err
	}
	if version.Base != s.Base && s.Settings.Rules != "" && after.Rules() == s.Settings.Rules {
		s.Progress.Notice("the judge's rules are the same, so the new numbers count only if it reads them " +
			"from its greeting; give another build with --new-judge")
	}
	return lab.Patch(version.Game, fights.Before(after), after.Unseen()...)
}

// diffFights returns the fights that were asked for, or else a default that suits the budget.
func diffFights(s *study.Study, asked int) int {
	return cmp.Or(asked, min(analysis.DefaultFights, cmp.Or(s.Settings.Fights/3, analysis.DefaultFights)))
}
