package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/deck"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/wire"
)

func (a *app) deckSimCommand() *cobra.Command {
	var f deckFlags
	var replayed int
	command := &cobra.Command{
		Use:   "sim DECK",
		Short: "Give a deck's damage a turn, kill chance and survival",
		Long:  "Play a deck many times, and give its damage a turn, kill chance and survival.\n\n" + deckWords,
		Example: `  muster deck sim aggro --precision 0.02
  muster deck sim bulwark --enemy 'Cinder Queen' --turns 12 --policy search --html bulwark.html
  muster deck sim my-decks.yaml:cycle --replay 1`,
		Args: func(command *cobra.Command, args []string) error {
			given := command.Flags().Changed
			if given("replay") && (given("count") || given("precision") || given("html")) {
				return errors.New("--replay tells one run, so it goes without -n, --precision and --html")
			}
			return takes(1, 1, "one deck, such as aggro or a deck file")(command, args)
		},
		ValidArgsFunction: deckNames,
		RunE: func(command *cobra.Command, args []string) error {
			if err := f.page.check(); err != nil {
				return err
			}
			players, options, err := a.seatPlayers(&f, args)
			if err != nil {
				return err
			}
			if replayed > 0 {
				return a.replayDeck(players[0], replayed, options)
			}
			result, err := deck.Simulate(command.Context(), players[0], options)
			if err != nil {
				return err
			}
			return showSummary(a, wire.NewDeck(result), report.DeckResult(result, options.Seed), f.page)
		},
	}
	f.add(command)
	command.Flags().Var(between(&replayed, 0, 1, deck.MaxRuns), "replay",
		"tell the run of this `number` turn by turn instead")
	return command
}

func (a *app) replayDeck(player deck.Player, number int, options deck.Options) error {
	turns, err := deck.Replay(player, number, options)
	if err != nil {
		return err
	}
	result := wire.NewDeckReplay(player.Deck.Name, number, turns)
	return show(a, result, func(t *text) {
		t.linef("%s: %s play against %s (run %s, seed %d)",
			result.Deck, player.Policy, options.Enemy.Name, words.Count(number), options.Seed)
		phase := 0
		for i, turn := range turns {
			t.linef("\nTurn %d", i+1)
			describeTurn(t, turn, turn.Phase > phase)
			phase = turn.Phase
		}
	})
}

func describeTurn(t *text, turn deck.Turn, newPhase bool) {
	list := func(label string, names []string) {
		if len(names) > 0 {
			t.wrap(label, strings.Join(names, ", "))
		}
	}
	list("  Drinks: ", turn.Potions)
	list("  Holds:  ", turn.Hand)
	list("  Plays:  ", turn.Played)
	if turn.CutOff {
		t.linef("  The turn is cut off at %d plays: an endless combo.", len(turn.Played))
	}
	t.linef("  Deals %d damage, and ends with %d block and %d strength.", turn.Damage, turn.Block, turn.Strength)
	standing := fmt.Sprintf("  The player is left with %d health, and the enemy with %d", turn.Health, turn.EnemyHealth)
	if newPhase {
		standing += ", in a new phase"
	}
	t.linef("%s.", standing)
}
