package report

import (
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/study/forecast"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestTheFilesShowForecasts(t *testing.T) {
	piece := func(name string, star int) analysis.Part {
		return analysis.Part{Subject: testkit.Must(analysis.FindSubject(small, analysis.Piece, name)), Step: star}
	}
	raider := forecast.Row{
		Part: piece("=Raider <b>", 0), Record: forecast.Record{Boards: 40}, Disagrees: true,
		Placed: &stat.Measure{Value: 0.8}, Simulated: &stat.Measure{Value: -0.1}, Forecast: stat.Measure{Value: 0.5},
	}
	starred := raider
	starred.Step = 1
	f := rankedStudy(0.55)
	f.Forecasts = []forecast.Row{{Part: piece("Ogre", 0)}, raider, starred}
	f.Pieces = []analysis.Usage{{Subject: raider.Subject, Verdict: analysis.OK}}
	checkFiles(t, f, map[string][]string{
		"forecast.csv": {"\npiece,'=Raider <b>,0,40,", ",0.5000,true", "0.0000,,,,,,,,,,,,,0.0000"},
		"pieces.csv":   {",forecast", ",0.5000"},
		findings.Page: {
			`href="#forecast"`, "from =Raider &lt;b&gt; (+0.50) down to Ogre", "=Raider &lt;b&gt; 1★",
		},
	})
	if got := (Study{f}).DisagreementSentence(); got != "Placed better than simulated: =Raider <b>." {
		t.Errorf("a piece that disagrees at its star too is named as %q", got)
	}
}
