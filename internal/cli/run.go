package cli

import (
	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/wire"
	"github.com/lineuplab/muster/model"
)

func (a *app) runCommand() *cobra.Command {
	return a.withFromFlag(a.withBandFlag(a.withPlanFlags(&cobra.Command{
		Use:   "run",
		Short: "Run the whole study and write report.html",
		Long: `Run the whole study: simulate, label, train, mine and report.

A study that was stopped goes on from where it was. Flags that are left out keep
the values of the study in the folder, except that a new --game or --set drops
its overrides. Flags that differ start it afresh. The old study is then kept in
the folder previous inside it, and muster studies lists all that are kept.

With --from, it goes on from a study of an earlier version of the game, in about a
third of the time. That study, which may be the one in the folder, gives the flags
that are left out, and --set adds to its overrides.`,
		Example: `  muster run
  muster run --preset quick --study patched --set 'piece.Reed Witch.attack=+10%'
  muster run --from muster-out --game my-game.yaml
  muster run --game tft-6.5 --data roster.json --matches matches.jsonl.gz`,
		Args: flagsOnly,
		RunE: func(command *cobra.Command, _ []string) error {
			return a.withStudy(command, study.Start, func(s *study.Study) error {
				if err := s.RunThrough(command.Context(), study.Report); err != nil {
					return err
				}
				return a.showReport(s)
			})
		},
	})))
}

func (a *app) withFromFlag(command *cobra.Command) *cobra.Command {
	command.Flags().Func("from", "the `folder` of a study to go on from, after a patch; '' starts afresh",
		func(dir string) error {
			a.request.From = &dir
			return nil
		})
	return command
}

// stageCommands returns a command for each stage of run.
func (a *app) stageCommands() (commands []*cobra.Command) {
	for i, stage := range study.Stages {
		open := study.Resume
		if i == 0 {
			open = study.Start
		}
		command := a.withPlanFlags(&cobra.Command{
			Use: stage.Name, Short: stage.Purpose, Example: "  muster " + stage.Name + " --study muster-out",
			Args: flagsOnly,
			RunE: func(command *cobra.Command, _ []string) error {
				return a.withStudy(command, open, func(s *study.Study) error {
					if err := s.Run(command.Context(), stage); err != nil {
						return err
					} else if stage == study.Report {
						return a.showReport(s)
					}
					return a.showStage(s, stage, study.Stages[i+1])
				})
			},
		})
		switch stage {
		case study.Pool:
			a.withFromFlag(command)
		case study.Train:
			a.withLabelsFlag(command)
		case study.Report:
			a.withBandFlag(command)
		}
		commands = append(commands, command)
	}
	return commands
}

func (a *app) newStageResult(s *study.Study, stage *study.Stage) wire.Stage {
	return wire.Stage{
		Stage: stage.Name, Study: a.request.Dir, Features: model.Features(s.Game), Fights: s.Folder.Fights(),
	}
}

func (a *app) showStage(s *study.Study, stage, next *study.Stage) (err error) {
	result := a.newStageResult(s, stage)
	if stage == study.Train {
		if result.Accuracy, err = s.FirstAccuracy(); err != nil {
			return err
		}
	}
	return show(a, result, func(t *text) {
		t.linef("The %s stage of %s is done; the study rests on %s fights so far.",
			stage.Name, a.request.Dir, words.Count(result.Fights))
		if result.Accuracy != nil {
			t.linef("The network has %s of %s unseen lineups within 6 points.",
				words.Precise(result.Accuracy.Within006), words.Count(result.Accuracy.Lineups))
		}
		if s.Game.HistoryOnly {
			t.wrap("", report.NothingSimulated)
		}
		t.linef("Next: %s", a.commands(s).Fighting(next.Name))
	})
}
