package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/ask"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/wire"
)

func (a *app) validateCommand() *cobra.Command {
	var fights int
	var matches string
	command := &cobra.Command{
		Use:   "validate",
		Short: "Hold the study against the placements of real matches",
		Long: `Order each pair of boards in a match by gold, by simulated strength and by a
model fitted to other matches' placements, and give the share that each gets right.
Then list what the simulator over- or under-rates, which points to mechanics that
are modelled wrongly. Add --set, or another --game, to try a fix.`,
		Example: `  muster validate
  muster validate --matches next-week.xlsx`,
		Args: flagsOnly,
		RunE: func(command *cobra.Command, _ []string) error {
			if command.Flags().Changed("matches") {
				a.request.Matches = &matches
			}
			return a.withStudy(command, study.Open, func(s *study.Study) error {
				v, err := ask.Validate(command.Context(), s, fights)
				if err != nil {
					return err
				}
				return show(a, wire.NewValidation(v), func(t *text) { describeValidated(t, v) })
			})
		},
	}
	command.Flags().StringVar(&matches, "matches", "",
		"a `file` or folder of matches with placements (default: the study's history)")
	addHistoryFlags(command.Flags(), &a.request.History)
	command.Flags().VarP(atLeast(&fights, 200, 1), "count", "n",
		"how many fights for each board, against as many of the pool")
	return command
}

func describeValidated(t *text, v *findings.Validation) {
	g := v.Game
	t.linef("%s against %s matches: %s, with %s boards",
		g.Name, findings.Source(len(v.History.Boards), v.History.Bots), words.Count(v.Matches), words.Count(v.Boards))
	for _, note := range v.History.Account() {
		t.wrap("", note)
	}
	t.linef("\nPairs of boards put in the order of their placements, with 95%% intervals")
	t.table("llll", report.AgreementTable(&v.Validation))
	t.wrap("", report.HarderPairs)
	if g.HistoryOnly {
		t.wrap("", report.NothingSimulated)
		return
	}
	t.linef("Each board had %s fights against the pool.", words.Count(v.Fights))
	for _, side := range report.Misrated(&v.Validation) {
		const shown = 8
		t.linef("\n%s", side.Title)
		var rows [][]string
		for _, m := range side.Clear[:min(shown, len(side.Clear))] {
			rows = append(rows, []string{
				m.Name(g), string(m.Kind), report.Places(m), fmt.Sprintf("%s boards", words.Count(m.Boards)),
			})
		}
		t.table("lllr", rows)
		if len(side.Clear) > shown {
			t.linef("  and %d more; see --json", len(side.Clear)-shown)
		} else if rows == nil {
			t.linef("  Nothing stands out from chance.")
		}
	}
}
