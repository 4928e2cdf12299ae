package cli

import (
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/wire"
)

func (a *app) reportCommand() *cobra.Command {
	return a.withBandFlag(a.withPlanFlags(&cobra.Command{
		Use:     "report",
		Short:   "Write report.html and its CSV tables",
		Example: "  muster report --json",
		Args:    flagsOnly,
		RunE: func(command *cobra.Command, _ []string) error {
			return a.withStudy(command, study.Resume, func(s *study.Study) error {
				if err := s.Analyse(command.Context()); err != nil {
					return err
				}
				return a.report(s)
			})
		},
	}))
}

func (a *app) report(s *study.Study) error {
	f, err := s.Report()
	if err != nil {
		return err
	}
	result := wire.NewReport(f, s.Path(report.Page))
	return show(a, result, func(t *text) { summarise(t, f, &result) })
}

func summarise(t *text, f *report.Findings, result *wire.Report) {
	t.linef("%s: %s study, seed %d, %s", f.Game.Name, f.Preset, f.Seed, f.Basis())
	for _, override := range f.Overrides {
		t.linef("With %s", override)
	}
	writeSlips(t, f.Warnings)
	if f.AllDrawn {
		t.linef("")
		t.wrap("", report.AllDrawn)
		return
	}
	summariseVerdicts(t, f)

	t.linef("\nThe strongest lineup at each level, by %s strength", strings.ToLower(f.Measured()))
	rows := [][]string{{"Gold", "Pieces", "Strength", "95% interval", "Traits"}}
	for _, s := range f.Standings {
		best := s.Best[0]
		rows = append(rows, []string{
			strconv.Itoa(s.Level.Gold), strconv.Itoa(s.Level.Size), report.Precise(best.Strength()),
			report.Interval(best.Simulated, best.Fights), strings.Join(f.Game.FormatTraits(best.Lineup), ", "),
		})
	}
	t.table("rrrrl", rows)
	summariseMeta(t, f)

	t.linef("")
	if a := f.Accuracy.All; a.Lineups > 0 {
		t.linef("The network predicts %s of %s unseen lineups within 6 points, and %s within 3.", report.Precise(a.Within006), report.Count(a.Lineups), report.Precise(a.Within003))
	}
	t.wrap("", f.PoolSentence())
	if f.Validation != nil {
		t.wrap("", f.AgreementSentence())
	}
	for _, caution := range result.Cautions {
		t.wrap("", caution)
	}
	t.linef("\nOpen %s for the lineups and the evidence.", result.Report)
	if len(analysis.Outliers(f.Rulings)) > 0 {
		t.linef("For the numbers to change, run muster tune.")
	}
}
