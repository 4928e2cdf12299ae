package study

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/report"
)

// Tuning says what Tune may do.
type Tuning struct {
	MostChanges int
	// Only, unless empty, lists the outliers to repair.
	Only   []analysis.Subject
	Leeway func(game.Knob) analysis.Leeway
	// Fights is the most to spend. Zero means the study's budget, if it has one.
	Fights int
}

// Tuned is a proposal, and the rulings that it set out from.
type Tuned struct {
	*analysis.Proposal
	Before []analysis.Ruling
	Fights int
}

// Left returns the outliers that the proposal does not take on, as they stand
// after it, and those of them that had no verdict before and are now wholly
// outside the band.
func (t *Tuned) Left(band float64) (left, upset []analysis.Ruling) {
	after, flagged := t.After, analysis.Outliers(t.Before)
	if after == nil {
		after = t.Before
	}
	for _, r := range analysis.Outliers(after) {
		if slices.ContainsFunc(t.Repairs, func(repair analysis.Repair) bool { return repair.Before.Subject == r.Subject }) {
			continue
		}
		left = append(left, r)
		if r.Outside(band) && !slices.ContainsFunc(flagged, func(old analysis.Ruling) bool { return old.Subject == r.Subject }) {
			upset = append(upset, r)
		}
	}
	return left, upset
}

// Tune proposes a patch for the study's worst outliers. It writes nothing.
func (s *Study) Tune(ctx context.Context, t Tuning) (tuned Tuned, err error) {
	if s.Game.HistoryOnly {
		return tuned, fault.Inputf("%s has no combat numbers, so there is nothing to tune", s.Game.Name)
	} else if s.patched() {
		return tuned, s.patchedError()
	}
	if pool, err := s.rows(poolFile); err == nil && s.allDrawn(pool) {
		return tuned, fault.Inputf("every fight of the study was a draw, so there is nothing to tune")
	}
	if tuned.Before, err = s.Rulings(); err != nil {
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
	most := cmp.Or(t.Fights, s.settings.Fights)
	lab, err := s.lab("tune", &tuned.Fights, most)
	if err != nil {
		return tuned, err
	}
	const shareOfTraining = 4
	tuner := analysis.Tuner{
		Lab: lab, Effort: s.plan.assess, Band: s.Band(), MostChanges: t.MostChanges, Leeway: t.Leeway,
		Seed: s.settings.Seed, Relabelled: min(s.relabelled(), s.training().lineups/shareOfTraining),
		Judge: func(_ *game.Game, overrides []string) (battle.Judge, error) {
			v, err := s.With(overrides...)
			return &countingJudge{judge: &guest{study: s, version: v}, fought: &tuned.Fights, most: most}, err
		},
	}
	if tuned.Proposal, err = tuner.Tune(ctx, outliers); errors.Is(err, errSpent) {
		err = fault.Inputf("the budget of %s fights ran out before a patch was confirmed; give more with --fights, or choose fewer outliers with --only", report.Count(most))
	}
	return tuned, err
}
