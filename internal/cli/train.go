package cli

import (
	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/mining"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/model"
)

// withLabelsFlag lets the train stage learn from a user's own labels instead.
func (a *app) withLabelsFlag(command *cobra.Command) {
	var labels string
	command.Flags().StringVar(&labels, "labels", "",
		"train a separate model on your own `file` of lineups and win rates: Parquet, CSV or xlsx")
	command.Example += "\n  muster train --game my-game.yaml --labels win-rates.parquet"
	stage := command.RunE
	command.RunE = func(command *cobra.Command, args []string) error {
		if !command.Flags().Changed("labels") {
			return stage(command, args)
		}
		return a.withStudy(command, study.StartOrResume, func(s *study.Study) error {
			taught, err := s.TrainOn(command.Context(), labels)
			if err != nil {
				return err
			}
			result := a.newStageResult(s, study.Train)
			result.Labels, result.Accuracy = taught.Labels, &taught.Accuracy
			return show(a, result, func(t *text) { describeTaught(t, taught.Labels, taught.Accuracy, a.commands(s)) })
		})
	}
}

func describeTaught(t *text, labels int, a model.Accuracy, commands findings.Commands) {
	t.linef("The labels model is trained, from your %s labels; nothing was simulated for it.", words.Count(labels))
	t.linef("Of %s lineups kept out of training, it has %s within 6 points of your win rate. "+
		"Its mean error is %.1f points.", words.Count(a.Lineups), words.Precise(a.Within006), 100*a.MAE)
	t.linef("Next: %s", commands.Fighting("mine", "--learned-from", string(mining.Labels)))
}
