package ask

import (
	"cmp"
	"context"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/findings"
)

// TuneOptions says what Tune may do.
type TuneOptions struct {
	// Its Fights, if zero, are the study's budget, if it has one.
	study.PlanOptions
	// Only, unless empty, lists the outliers to repair.
	Only []analysis.Part
}

// Tune makes a plan as the study does, within a designer's limits.
func Tune(ctx context.Context, s *study.Study, options TuneOptions) (*findings.Plan, error) {
	f, err := verdictsToTune(s)
	if err != nil {
		return nil, err
	}
	outliers := slices.DeleteFunc(f.Outliers(), func(r analysis.Ruling) bool {
		return len(options.Only) > 0 && !slices.Contains(options.Only, r.Part)
	})
	for _, part := range options.Only {
		if !slices.ContainsFunc(outliers, func(r analysis.Ruling) bool { return r.Part == part }) {
			s.Progress.Notice(part.Name(s.Game) + " is no outlier, so it is left alone; a narrower --band may make it one")
		}
	}
	options.Fights, options.OnlyOutliers = cmp.Or(options.Fights, s.Settings.Fights), len(options.Only) > 0
	return s.Propose(ctx, f, outliers, options.PlanOptions)
}

// verdictsToTune returns the study's findings as far as its verdicts, or says why it has none.
func verdictsToTune(s *study.Study) (*findings.Study, error) {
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
	return f, nil
}
