package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/ask"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/wire"
)

type tuneFlags struct {
	changes, fights     int
	only, locks, ranges []string
	to                  destination
}

func (a *app) tuneCommand() *cobra.Command {
	var f tuneFlags
	command := &cobra.Command{
		Use:   "tune",
		Short: "Plan the changes that mend the worst outliers, within limits of your own",
		Long: `Make a plan as a study does: take its outliers, the most important first, and
turn the knob of each that tells most, in round numbers and just far enough.
Fresh fights then check the whole patch. If --fights runs out, it gives the best
that it has, and says what is unchecked. Neither your files nor the study change.`,
		Example: `  muster tune
  muster tune --only 'cost 5' --changes 2
  muster tune --only 'Moss Giant' --lock health --range 'attack=-20%..+20%' -o giant.patch`,
		Args: flagsOnly,
		RunE: func(command *cobra.Command, _ []string) error {
			if err := f.to.check(); err != nil {
				return err
			}
			return a.withStudy(command, study.Open, func(s *study.Study) error {
				tuning, err := f.tuning(s.Game)
				if err != nil {
					return err
				}
				tuned, err := ask.Tune(command.Context(), s, tuning)
				if err != nil {
					return err
				}
				result := wire.NewPlan(tuned)
				err = show(a, result, func(t *text) { describeTuned(t, report.Plan{Plan: tuned}, a.commands(s)) })
				if f.to.path != "" && len(result.Set) > 0 {
					err = errors.Join(err, f.to.write(game.PatchText(result.Set)))
				}
				return err
			})
		},
	}
	flags := command.Flags()
	flags.Var(atLeast(&f.changes, analysis.DefaultChanges, 1), "changes", "the most knobs to change")
	flags.StringArrayVar(&f.only, "only", nil,
		"the `name` of a piece, trait or item to repair, or such as 'cost 5' (repeatable; default: the worst)")
	flags.StringArrayVar(&f.locks, "lock", nil,
		"`knobs` to leave alone: a path, or a part of one such as health (repeatable)")
	flags.StringArrayVar(&f.ranges, "range", nil,
		"how far knobs may go, as `KNOBS=LOW..HIGH` "+
			"(repeatable; default: within the peers' range, and -60%..+150%)")
	f.to.addFlags(command, "", "also write the patch to a `file`, for --patch")
	addBudgetFlag(command, &f.fights)
	return a.withBandFlag(command)
}

func (f *tuneFlags) tuning(g *game.Game) (t ask.TuneOptions, err error) {
	t.MostChanges, t.Fights = f.changes, f.fights
	if t.Only, err = ask.FindOutliers(g, f.only); err == nil {
		t.Limits, err = ask.Leeways(g, f.locks, f.ranges)
	}
	return t, err
}

func describeTuned(t *text, p report.Plan, commands findings.Commands) {
	describePlan(t, p, planStyle{commands: commands, whole: true})
	if p.Turns != nil {
		t.linef("To compare it with the study:\n  %s", commands.Diff(p.Plan))
	}
	switch {
	case p.Succeeded() || len(p.Taken) == 0:
	case p.Cut || p.Turns != nil && !p.Checked():
		t.linef("\nMore --fights would finish and check the plan.")
	default:
		t.linef("\nTuning did not succeed. More --changes, a wider --range or fewer locks may help.")
	}
}
