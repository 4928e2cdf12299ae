package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/setup"
)

// planFlags are those of a study's settings that may be left to the study itself.
type planFlags struct {
	matches string
	fights  int
	items   bool
}

// withPlanFlags adds the flags that say what a study is made of.
func (a *app) withPlanFlags(command *cobra.Command) *cobra.Command {
	flags, p := command.Flags(), &a.plan
	flags.StringVar(&a.request.Preset, "preset", "", "how much to simulate: "+strings.Join(study.Presets(), ", ")+
		" (default: the study's, or "+setup.DefaultPreset+")")
	flags.StringVar(&p.matches, "matches", "",
		"a `file` or folder of match history, as a table or in Riot's match-v1 format; '' drops the study's")
	addHistoryFlags(flags, &a.request.History)
	flags.Var(between(&p.fights, 0, 0, study.MaxBudget), "fights",
		"a budget: fit the whole study into this many fights, for a slow judge; 0 drops the study's")
	flags.BoolVar(&p.items, "items", false,
		"let lineups hold items, or not with --items=false (default: the study's, or the game's mining.items)")
	command.PreRun = func(*cobra.Command, []string) {
		if flags.Changed("matches") {
			a.request.Matches = &p.matches
		}
		if flags.Changed("fights") {
			a.request.Fights = &p.fights
		}
		if flags.Changed("items") {
			a.request.Items = &p.items
		}
	}
	return command
}

// addBudgetFlag lets a question to a study have a budget of its own.
func addBudgetFlag(command *cobra.Command, fights *int) {
	command.Flags().Var(between(fights, 0, 1, study.MaxBudget), "fights",
		"a budget: spend at most this many fights (default: the study's budget, if it has one)")
}

func (a *app) withBandFlag(command *cobra.Command) *cobra.Command {
	command.Flags().Var((*share)(&a.request.Band), "band",
		"how far from its peers a piece or trait may be and still count as "+
			"balanced, in win rate (default: the study's, or "+words.Percent(analysis.DefaultBand)+")")
	return command
}
