package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/deck"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/names"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/wire"
	"github.com/lineuplab/muster/internal/yamltree"
)

const deckWords = `A DECK is a bundled one (aggro, cycle or bulwark), a deck file that holds one
deck, or FILE:NAME for one of several.`

func (a *app) deckCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "deck",
		GroupID: mainGroup,
		Short:   "Simulate, compare and mine the decks of a card game",
		Long:    "Simulate, compare and mine the decks of a deck-building card game.\n\n" + deckWords,
		Example: `  muster deck sim aggro
  muster deck compare aggro cycle --policy search
  muster deck mine --enemy 'Bog Troll'
  muster deck example > my-decks.yaml`,
		// Without these two, cobra answers a mistyped subcommand with help and success.
		Args: func(command *cobra.Command, args []string) error {
			if len(args) == 0 {
				return nil
			}
			return names.Unknown("deck command", args[0], wire.List(command.Commands(), (*cobra.Command).Name))
		},
		RunE: func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	command.AddCommand(a.deckSimCommand(), a.deckCompareCommand(), a.deckMineCommand(), a.deckExampleCommand())
	return command
}

func (a *app) deckExampleCommand() *cobra.Command {
	type result struct {
		Source string `json:"source"`
	}
	return &cobra.Command{
		Use:     "example",
		Short:   "Print the bundled deck file, to start your own from",
		Example: "  muster deck example > my-decks.yaml",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			return show(a, result{deck.BundledSource}, func(t *text) { t.WriteString(deck.BundledSource) })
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
	flags.IntVarP(&f.runs, "runs", "n", 0, fmt.Sprintf("how many runs, or with --precision the most (default %s, or %s under search)",
		report.Count(deck.DefaultRuns), report.Count(deck.DefaultSearchRuns)))
	flags.Var(&f.precision, "precision", "run until damage a turn is known to within this, such as 0.05 or 0.1%")
	flags.IntVar(&f.turns, "turns", deck.DefaultTurns, "how many turns a run has")
	flags.StringVar(&f.policy, "policy", string(deck.Greedy), "how cards are chosen: greedy or search")
	flags.StringVar(&f.enemy, "enemy", "", "the `name` of an enemy in the deck's file or the bundled one (default: a passive target)")
	flags.IntVar(&f.health, "health", 0, fmt.Sprintf("the enemy's health (default: its own, or %d for the passive target)", deck.DefaultHealth))
	flags.StringArrayVar(&f.relics, "relic", nil, "the `name` of a relic to add (repeatable)")
	flags.StringArrayVar(&f.potions, "potion", nil, "the `name` of a potion to add (repeatable)")
	f.page.addPageFlags(command)
}

// limit is the range of a flag that counts from 1.
type limit struct {
	flag        string
	value, most int
}

// check refuses what the flags show to be wrong by themselves, with a command's own limits.
func (f *deckFlags) check(command *cobra.Command, own ...limit) error {
	for _, flag := range []string{"game", "data", "set", "patch", "study"} {
		if command.Flags().Changed(flag) {
			return fault.Inputf("--%s is for auto battlers, and does not apply to decks", flag)
		}
	}
	for _, l := range append(own, limit{"runs", f.runs, deck.MaxRuns}, limit{"turns", f.turns, deck.MaxTurns}, limit{"health", f.health, deck.MaxHealth}) {
		if command.Flags().Changed(l.flag) && (l.value < 1 || l.value > l.most) {
			return fault.Inputf("--%s must be from 1 to %s, not %d", l.flag, report.Count(l.most), l.value)
		}
	}
	return f.page.check()
}

// deckOptions returns what the flags ask for, with the enemy looked up in files.
func (a *app) deckOptions(f *deckFlags, files shelf) (o deck.Options, err error) {
	o = deck.Options{
		Enemy: deck.Target(deck.DefaultHealth), Turns: f.turns, Runs: f.runs, Precision: f.precision.value, Relative: f.precision.relative,
		Seed: study.DefaultSeed, Workers: a.request.Workers, Progress: a.progress,
	}
	if a.request.Seed != nil {
		o.Seed = *a.request.Seed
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

func parsePolicy(word string) (deck.Policy, error) {
	policy := deck.Policy(names.Fold(word))
	if policy != deck.Greedy && policy != deck.Search {
		return "", fault.Inputf("--policy: %w", names.Unknown("policy", word, []string{string(deck.Greedy), string(deck.Search)}))
	}
	return policy, nil
}

// precision is a flag for the reach of an interval: 0.05, or 0.1% of the estimate.
type precision struct {
	value    float64
	relative bool
	text     string
}

func (p *precision) Type() string   { return "amount" }
func (p *precision) String() string { return p.text }

func (p *precision) Set(text string) error {
	value, ok := yamltree.ParseNumber(text)
	if !ok || value <= 0 {
		return errors.New("write an amount of damage above 0, such as 0.05, or a percentage, such as 0.1%")
	}
	*p = precision{value, strings.Contains(text, "%"), text}
	return nil
}
