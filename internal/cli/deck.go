package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/deck"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/names"
	"github.com/lineuplab/muster/internal/wire"
)

const deckWords = `A DECK is a bundled one (aggro, cycle or bulwark), a deck file that holds one
deck, or FILE:NAME for one of several.`

func (a *app) deckCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "deck",
		Short: "Simulate, compare and mine the decks of a card game",
		Long:  "Simulate, compare and mine the decks of a deck-building card game.\n\n" + deckWords,
		Example: `  muster deck sim aggro
  muster deck compare aggro cycle --policy search
  muster deck mine --enemy 'Bog Troll'
  muster deck example > my-decks.yaml`,
	}
	command.AddCommand(a.deckSimCommand(), a.deckCompareCommand(), a.deckMineCommand(), a.deckExampleCommand())
	return needsChild(command, "deck command")
}

func (a *app) deckExampleCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "example",
		Short:   "Print the bundled deck file, to start your own from",
		Example: "  muster deck example > my-decks.yaml",
		Args:    flagsOnly,
		RunE: func(*cobra.Command, []string) error {
			return show(a, wire.Source{Source: deck.BundledSource()}, func(t *text) {
				t.WriteString(deck.BundledSource())
			})
		},
	}
}

// deckFlags are the flags that the deck commands share.
type deckFlags struct {
	runs, turns, health int
	precision           precision
	enemy, policy       string
	relics, potions     []string
	page                destination
}

func (f *deckFlags) add(command *cobra.Command) {
	flags := command.Flags()
	flags.VarP(between(&f.runs, 0, 1, deck.MaxRuns), "count", "n",
		fmt.Sprintf("how many runs, or with --precision the most (default %s, or %s under search)",
			words.Count(deck.DefaultRuns), words.Count(deck.DefaultSearchRuns)))
	flags.Var(&f.precision, "precision", "run until damage a turn is known to within this, such as 0.05 or 0.1%")
	flags.Var(between(&f.turns, deck.DefaultTurns, 1, deck.MaxTurns), "turns", "how many turns a run has")
	flags.StringVar(&f.policy, "policy", string(deck.Greedy), "how cards are chosen: greedy or search")
	flags.StringVar(&f.enemy, "enemy", "",
		"the `name` of an enemy in the deck's file or the bundled one (default: a passive target)")
	flags.Var(between(&f.health, 0, 1, deck.MaxHealth), "enemy-health",
		fmt.Sprintf("the enemy's health (default: its own, or %d for the passive target)", deck.DefaultHealth))
	flags.StringArrayVar(&f.relics, "relic", nil, "the `name` of a relic to add (repeatable)")
	flags.StringArrayVar(&f.potions, "potion", nil, "the `name` of a potion to add (repeatable)")
	f.page.addPageFlags(command)
}

// deckOptions returns what the flags ask for, with the enemy looked up in files.
func (a *app) deckOptions(f *deckFlags, files shelf) (o deck.Options, err error) {
	o = deck.Options{
		Enemy: deck.Target(deck.DefaultHealth), Turns: f.turns, Runs: f.runs,
		Precision: f.precision.value, Relative: f.precision.relative,
		Seed: a.seedAlone(), Workers: a.request.Workers, Progress: a.progress,
	}
	if f.enemy != "" {
		if o.Enemy, err = findOn(files, (*deck.File).Enemy, f.enemy); err != nil {
			return o, fmt.Errorf("--enemy: %w", err)
		}
	}
	if f.health > 0 {
		o.Enemy.Health = f.health
	}
	return o, nil
}

func policyWords() []string { return []string{string(deck.Greedy), string(deck.Search)} }

func parsePolicy(word string) (deck.Policy, error) {
	policy := deck.Policy(names.Fold(word))
	if policy != deck.Greedy && policy != deck.Search {
		return "", fault.Inputf("--policy: %w", names.Unknown("policy", word, policyWords()))
	}
	return policy, nil
}
