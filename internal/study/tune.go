package study

import (
	"cmp"
	"context"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
)

// Tuning says what Tune may do.
type Tuning struct {
	Band        float64
	MostChanges int
	// Only, unless empty, lists the outliers to repair.
	Only   []analysis.Subject
	Leeway func(game.Knob) analysis.Leeway
}

// Tuned is a proposal, and the rulings that it set out from.
type Tuned struct {
	*analysis.Proposal
	Before []analysis.Ruling
	Fights int
}

// Tune proposes a patch for the study's worst outliers. It writes nothing.
func (s *Study) Tune(ctx context.Context, t Tuning) (tuned Tuned, err error) {
	if s.Game.HistoryOnly {
		return tuned, fault.Inputf("%s has no combat numbers, so there is nothing to tune", s.Game.Name)
	} else if s.patched() {
		return tuned, staleError(s.folder.Path(""), "game")
	}
	if tuned.Before, err = s.Rulings(t.Band); err != nil {
		return tuned, err
	} else if tuned.Before == nil {
		return tuned, fault.Inputf("the study's budget was too small to measure what pieces are worth, so there is nothing to tune; run it with more --fights")
	}
	outliers := slices.DeleteFunc(analysis.Outliers(tuned.Before), func(r analysis.Ruling) bool {
		return len(t.Only) > 0 && !slices.Contains(t.Only, r.Subject)
	})
	for _, subject := range t.Only {
		if !slices.ContainsFunc(outliers, func(r analysis.Ruling) bool { return r.Subject == subject }) {
			s.progress.Notice(subject.Name(s.Game) + " is no outlier, so it is left alone; a narrower --band may make it one")
		}
	}
	if len(outliers) == 0 {
		tuned.Proposal = new(analysis.Proposal)
		return tuned, nil
	}
	lab, err := s.lab("tune", &tuned.Fights, 0)
	if err != nil {
		return tuned, err
	}
	// A study of another method may have rulings where this one's budget has no effort for them.
	tuner := analysis.Tuner{
		Lab: lab, Effort: cmp.Or(s.plan.assess, presets[0].assess), Band: t.Band, MostChanges: t.MostChanges, Leeway: t.Leeway,
		Judge: func(overrides []string) (battle.Judge, error) {
			v, err := s.With(overrides...)
			return &countingJudge{judge: &guest{study: s, version: v}, fought: &tuned.Fights}, err
		},
		Relearn: func(ctx context.Context, overrides []string, round int) (*analysis.Lab, error) {
			fresh := *lab
			fresh.Seed = s.seed("tune check", uint64(round))
			return s.relearn(ctx, &fresh, overrides, &tuned.Fights)
		},
	}
	tuned.Proposal, err = tuner.Tune(ctx, outliers)
	return tuned, err
}

func (s *Study) relearn(ctx context.Context, lab *analysis.Lab, overrides []string, fought *int) (*analysis.Lab, error) {
	const shareOfTraining = 4
	v, err := s.With(overrides...)
	if err != nil {
		return nil, err
	}
	patch, err := s.patch(ctx, lab, v, fought)
	if err != nil {
		return nil, err
	}
	return patch.Lab(ctx, min(s.relabelled(), s.training().lineups/shareOfTraining))
}
