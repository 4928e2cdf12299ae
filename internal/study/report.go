package study

import (
	"context"

	"github.com/lineuplab/muster/internal/format/parquet"
	"github.com/lineuplab/muster/internal/study/findings"
)

// Report gathers the findings of every stage, and writes the files that show them.
var Report = &Stage{
	Name:          "report",
	Purpose:       "Write report.html and its CSV tables",
	withFights:    reporting,
	withoutFights: reporting,
	always:        true, // It costs no fight, and the band or the way of showing may have changed.
}

var reporting = work{needs: impliedFiles, makes: reportFiles, run: (*Study).report, gather: (*Study).gatherReport}

// gatherReport adds what only the report shows.
func (s *Study) gatherReport(f *findings.Study) error {
	f.Crowd, f.Past = s.crowd(f), s.past(s.pastFolders())
	return s.gatherForecast(f)
}

// Commands returns what writes commands about the study. They never have its judge's own command.
func (s *Study) Commands() findings.Commands {
	return findings.Commands{Study: s.named, Judged: s.Settings.Rules != ""}
}

// predictionsFile is the first that the report writes, so it marks a study as finished.
const predictionsFile = "predictions.parquet"

// impliedFiles names those of every stage that the report runs first, if need be.
func impliedFiles(s *Study) (names []string) {
	for _, stage := range s.stages {
		if stage.implied {
			names = append(names, s.workOf(stage).makes.of(s)...)
		}
	}
	return names
}

func reportFiles(s *Study) []string { return append(s.views.Names(), predictionsFile) }

// prediction is a row of predictions.parquet.
type prediction struct {
	parquet.Lineup
	Predicted float64 `parquet:"predicted"`
	Simulated float64 `parquet:"simulated"`
}

func (s *Study) report(context.Context) error {
	f, err := s.gather(s.stages)
	if err != nil {
		return err
	}
	rows := make([]prediction, len(f.Test))
	for i, trial := range f.Test {
		rows[i] = prediction{parquet.Describe(s.Game, trial.Lineup), trial.Predicted, trial.Simulated}
	}
	if err := putTable(s, predictionsFile, rows, 0); err != nil {
		return err
	}
	s.reported = f
	return s.views.Write(f, func(name string, data []byte) error { return s.Folder.Put(name, data, 0) })
}
