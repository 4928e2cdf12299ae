// Package report shows findings as pages that need no network, and as tables. It
// words and draws them, and decides nothing.
package report

import (
	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/study/findings"
)

// Study words the findings of a study.
type Study struct{ *findings.Study }

// StudyViews are the files of a study's report. The page comes last, so that a study
// which has it has the rest.
var StudyViews = findings.Views[findings.Study]{
	studyView("plan.csv", Study.planCSV),
	studyView("traits.csv", func(f Study) ([]byte, error) { return recordsCSV(f.Judged(analysis.Trait)) }),
	studyView("pieces.csv", func(f Study) ([]byte, error) { return recordsCSV(f.Judged(analysis.Piece)) }),
	studyView("items.csv", func(f Study) ([]byte, error) { return recordsCSV(f.JudgedItems()) }),
	studyView("costs.csv", func(f Study) ([]byte, error) {
		return recordsCSV(append(f.JudgedPrices(analysis.Cost), f.JudgedPrices(analysis.Star)...))
	}),
	studyView("lineups.csv", Study.lineupsCSV),
	studyView("levels.csv", Study.levelsCSV),
	studyView("meta.csv", Study.metaCSV),
	studyView("archetypes.csv", Study.archetypesCSV),
	studyView("played.csv", Study.playedCSV),
	studyView("forecast.csv", func(f Study) ([]byte, error) { return recordsCSV(f.PlayedParts()) }),
	studyView("matchups.csv", Study.matchupsCSV),
	studyView("reach.csv", Study.reachCSV),
	studyView("accuracy.csv", Study.accuracyCSV),
	studyView(findings.Page, Study.html),
}

func studyView(name string, render func(Study) ([]byte, error)) findings.View[findings.Study] {
	return findings.View[findings.Study]{
		Name: name, Render: func(f *findings.Study) ([]byte, error) { return render(Study{f}) },
	}
}
