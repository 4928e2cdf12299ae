package study

import (
	"cmp"
	"context"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/judge/ledger"
)

// Baseline is all of a study that a patch is measured against, held in memory.
type Baseline struct {
	Scene analysis.Scene
	// Known are the study's assessments, or nil if it has none. Nor do those of an earlier
	// method count, which are in another unit and do not say what is fielded.
	Known []analysis.Assessment
	// SurveyFights is how many those rest on.
	SurveyFights int

	study *Study
	// lab draws the very trials that the study's values were measured on, and surveyed has their outcomes.
	lab      *analysis.Lab
	surveyed ledger.Ledger
}

// Baseline reads the study's.
func (s *Study) Baseline(ctx context.Context) (*Baseline, error) {
	lab, errLab := s.Lab(surveyPurpose, new(judge.Budget))
	scene, errScene := s.Scene(ctx)
	appraisal, errValues := s.Appraisal()
	surveyed, errLedger := readTable[ledger.Entry](s, valuesLedger)
	if err := cmp.Or(errLab, errScene, errValues, errLedger); err != nil {
		return nil, err
	}
	b := &Baseline{Scene: scene, SurveyFights: s.preset.assess.Fights, study: s, lab: lab}
	if s.Folder.Settings().Engine == s.Settings.Engine {
		b.surveyed = surveyed
	}
	if slices.ContainsFunc(appraisal.Assessments, func(a analysis.Assessment) bool { return a.Fielded != nil }) {
		b.Known = appraisal.Assessments
	}
	return b, nil
}

// Patch sets a later version of the game beside the study's. A budget counts the new fights of both.
func (b *Baseline) Patch(ctx context.Context, after *VersionJudge, fights *judge.Budget) (*analysis.Patch, error) {
	if err := after.Open(ctx); err != nil {
		return nil, err
	}
	lab := *b.lab
	lab.Judge = &ledger.Judge{Game: lab.Game, Next: fights.Before(b.study.Session.Judge), Known: b.surveyed}
	return lab.Patch(after.version.Game, fights.Before(after), after.Unseen()...)
}

// Comparing returns what the deltas of a patch start from.
func (b *Baseline) Comparing(precision analysis.Precision) analysis.Comparing {
	s := b.study
	return analysis.Comparing{Grounds: b.Scene.Grounds(s.Game), Known: b.Known, Band: s.Band(), Precision: precision}
}
