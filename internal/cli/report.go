package cli

import (
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/wire"
)

// showReport prints the findings of a study that has written its report.
func (a *app) showReport(s *study.Study) error {
	f, err := s.Findings(study.Report)
	if err != nil {
		return err
	}
	result := wire.NewReport(f, s.Folder.Path(findings.Page))
	return show(a, result, func(t *text) { summarise(t, report.Study{Study: f}, &result, a.commands(s)) })
}

func summarise(t *text, f report.Study, result *wire.Report, commands findings.Commands) {
	t.linef("%s: %s study, seed %d, %s", f.Game.Name, f.Preset, f.Seed, f.Basis())
	for _, override := range f.Overrides {
		t.linef("With %s", override)
	}
	if f.From != nil {
		t.wrap("", f.From.String())
	}
	writeWarnings(t, f.Warnings)
	if f.AllDrawn {
		t.linef("")
		t.advise(f.DrawnAdvice())
		return
	}
	if plan := f.ShownPlan(); plan != nil {
		t.linef("")
		describePlan(t, *plan, planStyle{commands: commands})
		if plan.Turns != nil {
			t.noteJudge(commands)
		}
	}
	summariseVerdicts(t, f)
	summariseLevels(t, f)
	summariseMeta(t, f)

	t.linef("")
	if a := f.Accuracy.All; a.Lineups > 0 {
		t.linef("The network predicts %s of %s unseen lineups within 6 points, and %s within 3.",
			words.Precise(a.Within006), words.Count(a.Lineups), words.Precise(a.Within003))
	}
	t.wrap("", f.PoolSentence())
	if f.Validation != nil {
		t.wrap("", f.AgreementSentence())
	}
	if f.Forecasts != nil {
		t.wrap("", f.ForecastSentence().String()+" "+f.DisagreementSentence())
	}
	for _, caution := range result.Cautions {
		t.wrap("", caution)
	}
	t.linef("\nOpen %s for the lineups and the evidence.", result.Report)
	if f.Replayable() {
		t.linef("To try changes in the browser: %s", commands.Serve())
	}
	if f.Plan == nil {
		advice := f.PlanAdvice(commands)
		if t.advise(advice); advice.Command != "" {
			t.noteJudge(commands)
		}
	}
}
