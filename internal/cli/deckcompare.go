package cli

import (
	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/deck"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/wire"
)

func (a *app) deckCompareCommand() *cobra.Command {
	var f deckFlags
	command := &cobra.Command{
		Use:   "compare DECK DECK",
		Short: "Compare two decks, or two policies, on paired shuffles",
		Long: `Play two decks on paired shuffles, so that luck cancels, and give their difference.
--policy takes one policy for both, or one for each.

` + deckWords,
		Example: `  muster deck compare aggro cycle
  muster deck compare aggro aggro --policy search,greedy
  muster deck compare old.yaml new.yaml --precision 0.01`,
		Args:              takes(2, 2, "two decks, such as aggro and cycle"),
		ValidArgsFunction: deckNames,
		RunE: func(command *cobra.Command, args []string) error {
			if err := f.page.check(); err != nil {
				return err
			}
			players, options, err := a.seatPlayers(&f, args)
			if err != nil {
				return err
			}
			c, err := deck.Compare(command.Context(), players[0], players[1], options)
			if err != nil {
				return err
			}
			return showSummary(a, wire.NewDeckComparison(c), report.DeckComparison(c, options.Seed), f.page)
		},
	}
	f.add(command)
	return command
}
