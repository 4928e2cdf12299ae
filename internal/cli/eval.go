package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/ask"
)

func (a *app) evalCommand() *cobra.Command {
	var file, against string
	var simulate bool
	command := &cobra.Command{
		Use:   "eval [LINEUP...]",
		Short: "Give the strength of lineups",
		Long: `Give each lineup's win rate against the study's pool, as the network predicts it.
The network knows pieces, stars, trait tiers and, if the study uses them, items.
Only --simulate sees cells, and it is the surer guide to a lineup that repeats a
piece. Models that learned from history or from your own labels give their figures too.

With --against, also give each lineup's win rate against that one.`,
		Example: `  muster eval 'Ash Knight*2, Reed Witch, Moss Giant*3'
  muster eval 'Ash Knight*2, Reed Witch' --against 'Moss Giant*2, Tusk Boar' --simulate
  muster eval --file lineups.txt --simulate`,
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) == 0 && file == "" {
				return fault.Inputf("give a lineup in quotes, or a file of them with --file")
			}
			return a.withStudy(command, study.Open, func(s *study.Study) error {
				lineups, err := parseLineups(s.Game, args)
				if err != nil {
					return err
				}
				if file != "" {
					listed, notes, err := dataset.ReadLineups(s.Game, file)
					if err != nil {
						return err
					}
					for _, note := range notes {
						a.progress.Notice(note)
					}
					lineups = append(lineups, listed...)
				}
				opponent, err := parseOpponent(command, s.Game, against)
				if err != nil {
					return err
				}
				rated, err := ask.Evaluate(command.Context(), s, lineups, opponent, simulate)
				if err != nil {
					return err
				}
				return a.showLineups(s.Game, rated)
			})
		},
	}
	command.Flags().StringVar(&file, "file", "",
		"a `file` of lineups: text with one on each line, CSV, Excel or Parquet")
	command.Flags().StringVar(&against, "against", "", "also give each lineup's win rate against this `lineup`")
	command.Flags().BoolVar(&simulate, "simulate", false,
		"also fight each lineup against the whole pool, and against that of --against")
	return command
}

func parseLineups(g *game.Game, args []string) ([]game.Lineup, error) {
	lineups := make([]game.Lineup, len(args))
	for i, arg := range args {
		var err error
		if lineups[i], err = g.ParseLineup(arg); err != nil {
			return nil, fmt.Errorf("lineup %d: %w", i+1, err)
		}
	}
	return lineups, nil
}

// parseOpponent reads the lineup of a command's --against. It is nil if the flag was not given.
func parseOpponent(command *cobra.Command, g *game.Game, text string) (opponent *game.Lineup, err error) {
	if command.Flags().Changed("against") {
		opponent = new(game.Lineup)
		if *opponent, err = g.ParseLineup(text); err != nil {
			return nil, fault.Inputf("--against: %w", err)
		}
	}
	return opponent, nil
}
