package ask

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/findings"
)

// TuneOptions says what Tune may do.
type TuneOptions struct {
	MostChanges int
	// Only, unless empty, lists the outliers to repair.
	Only   []analysis.Subject
	Leeway func(game.Knob) analysis.Leeway
	// Fights is the most to spend. Zero means the study's budget, if it has one.
	Fights int
}

// Tune proposes a patch for the study's worst outliers.
func Tune(ctx context.Context, s *study.Study, options TuneOptions) (*findings.Tuning, error) {
	before, err := rulingsToTune(s)
	if err != nil {
		return nil, err
	}
	tuning := &findings.Tuning{Proposal: new(analysis.Proposal), Game: s.Game, Band: s.Band(), Before: before}
	outliers := slices.DeleteFunc(analysis.Outliers(before), func(r analysis.Ruling) bool {
		return len(options.Only) > 0 && !slices.Contains(options.Only, r.Subject)
	})
	for _, subject := range options.Only {
		if !slices.ContainsFunc(outliers, func(r analysis.Ruling) bool { return r.Subject == subject }) {
			s.Progress.Notice(subject.Name(s.Game) +
				" is no outlier, so it is left alone; a narrower --band may make it one")
		}
	}
	if len(outliers) == 0 {
		return tuning, nil
	}
	budget, others := &judge.Budget{Limit: cmp.Or(options.Fights, s.Settings.Fights)}, &versions{study: s}
	defer others.release()
	lab, err := s.Lab("tune", budget)
	if err != nil {
		return nil, err
	}
	const shareOfTraining = 4
	trained, _ := s.TrainingLineups()
	tuner := analysis.Tuner{
		Lab: lab, Effort: s.Effort(), Band: s.Band(), MostChanges: options.MostChanges, Leeway: options.Leeway,
		Seed: s.Settings.Seed, Relabelled: min(lineupsToRelabel(s), trained/shareOfTraining),
		Judge: func(_ *game.Game, overrides []string) (battle.Judge, error) {
			version, err := s.With(overrides...)
			return budget.Before(others.judgeOf(version)), err
		},
	}
	if tuning.Proposal, err = tuner.Tune(ctx, outliers); errors.Is(err, judge.ErrSpent) {
		err = fault.Inputf("the budget of %s fights ran out before a patch was confirmed; "+
			"give more with --fights, or choose fewer outliers with --only", words.Count(budget.Limit))
	}
	tuning.Fights = budget.Spent()
	return tuning, err
}

// rulingsToTune returns the study's verdicts, or says why it has none.
func rulingsToTune(s *study.Study) ([]analysis.Ruling, error) {
	if s.Game.HistoryOnly {
		return nil, noCombatError(s, "so there is nothing to tune")
	} else if err := s.CheckUnpatched(); err != nil {
		return nil, err
	}
	f, err := s.Findings(study.Assess)
	switch {
	case err != nil:
		return nil, err
	case f.AllDrawn:
		return nil, fault.Inputf("every fight of the study was a draw, so there is nothing to tune")
	case f.Rulings == nil:
		return nil, fault.Inputf("the study's budget was too small to measure what pieces are worth, " +
			"so there is nothing to tune; run it with more --fights")
	}
	return f.Rulings, nil
}
