package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/wire"
	"github.com/lineuplab/muster/model"
)

func (a *app) runCommand() *cobra.Command {
	return a.withBandFlag(a.withPlanFlags(&cobra.Command{
		Use:   "run",
		Short: "Run the whole study and write report.html",
		Long: `Run the whole study: simulate, label, train, mine and report.

A study that was stopped goes on from where it was. Flags that are left out keep
the values of the study in the folder, except that a new --game or --set drops
its overrides. Flags that differ start it afresh. The old study is then kept in
the folder previous inside it, and muster studies lists all that are kept.`,
		Example: `  muster run
  muster run --preset quick --study patched --set 'piece.Reed Witch.attack=+10%'
  muster run --game tft-6.5 --data roster.json --matches matches.jsonl.gz`,
		Args: flagsOnly,
		RunE: func(command *cobra.Command, _ []string) error {
			return a.withStudy(command, study.Start, func(s *study.Study) error {
				if err := s.Run(command.Context()); err != nil {
					return err
				}
				return a.report(s)
			})
		},
	}))
}

// stage is one step of run, as a command of its own.
type stage struct {
	name, short, next string
	open              opener
	run               func(*study.Study, context.Context) error
}

func (a *app) stageCommands() []*cobra.Command {
	var commands []*cobra.Command
	for _, st := range []stage{
		{"pool", "Start a study: choose and rate the reference lineups", "label", study.Start, (*study.Study).Pool},
		{"label", "Fight the test and training lineups against the pool", "train", study.Resume, (*study.Study).Label},
		{"train", "Train the network on the labels, and a second model on real placements", "sweep", study.Resume, (*study.Study).Train},
		{"sweep", "Mine every trait and level, retrain, and re-fight the finds", "assess", study.Resume, (*study.Study).Sweep},
		{"assess", "Measure what each piece and trait is worth at equal gold", "meta", study.Resume, (*study.Study).Assess},
		{"meta", "Fight the archetypes against one another, and mine best responses", "report", study.Resume, (*study.Study).Meta},
	} {
		command := a.withPlanFlags(&cobra.Command{
			Use: st.name, Short: st.short, Example: "  muster " + st.name + " --study muster-out", Args: flagsOnly,
			RunE: func(command *cobra.Command, _ []string) error {
				return a.withStudy(command, st.open, func(s *study.Study) error { return a.runStage(command.Context(), s, st) })
			},
		})
		if commands = append(commands, command); st.name == "train" {
			a.withLabelsFlag(command)
		}
	}
	return append(commands, a.reportCommand())
}

func (a *app) newStageResult(stage string, s *study.Study) wire.Stage {
	return wire.Stage{Stage: stage, Study: a.request.Dir, Features: model.Features(s.Game), Fights: s.Fights()}
}

func (a *app) runStage(ctx context.Context, s *study.Study, st stage) error {
	if err := st.run(s, ctx); err != nil {
		return err
	}
	result := a.newStageResult(st.name, s)
	if st.name == "train" && !s.Game.HistoryOnly {
		accuracy, err := s.FirstAccuracy()
		if err != nil {
			return err
		}
		result.Accuracy = &accuracy
	}
	return show(a, result, func(t *text) {
		t.linef("The %s stage of %s is done; the study rests on %s fights so far.", st.name, a.request.Dir, report.Count(result.Fights))
		if result.Accuracy != nil {
			t.linef("The network has %s of %s unseen lineups within 6 points.", report.Precise(result.Accuracy.Within006), report.Count(result.Accuracy.Lineups))
		}
		if s.Game.HistoryOnly {
			t.wrap("", report.NothingSimulated)
		}
		t.linef("Next: muster %s", st.next)
	})
}
