package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/deck"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/wire"
)

// mostRivals bounds the decks of a file that the winner is compared with.
const mostRivals = 5

func (a *app) deckMineCommand() *cobra.Command {
	var f deckFlags
	var options deck.MineOptions
	command := &cobra.Command{
		Use:   "mine [FILE]",
		Short: "Evolve the best deck that a pool of cards allows",
		Long: `Evolve a deck of a fixed size from the pool of a deck file, by default the bundled
one. The winner is confirmed on fresh seeds, and compared with the file's first decks.`,
		Example: `  muster deck mine
  muster deck mine my-decks.yaml --size 20 --enemy 'Cinder Queen' --turns 10`,
		Args:              takes(0, 1, "one deck file at most"),
		ValidArgsFunction: files,
		RunE: func(command *cobra.Command, args []string) error {
			if err := f.page.check(); err != nil {
				return err
			}
			pool, err := a.prepareMining(&f, args, &options)
			if err != nil {
				return err
			}
			mined, err := deck.Mine(command.Context(), pool, options)
			if err != nil {
				return err
			}
			return showSummary(a, wire.NewMinedDeck(mined), report.MinedDeck(mined, options.Seed), f.page)
		},
	}
	flags := command.Flags()
	flags.Var(between(&options.Size, deck.DefaultSize, 1, deck.MaxCards), "size", "how many cards the deck has")
	flags.Var(between(&options.Generations, deck.DefaultGenerations, 1, deck.MaxGenerations), "generations",
		"how long to evolve")
	flags.BoolVar(&options.AllowEndless, "allow-endless", false, "admit decks with an endless combo")
	f.add(command)
	return command
}

// prepareMining returns the pool of the file in args, if any, and fills in options.
func (a *app) prepareMining(f *deckFlags, args []string, options *deck.MineOptions) (pool deck.Pool, err error) {
	bundled, err := deck.Bundled()
	if err != nil {
		return pool, err
	}
	files := shelf{bundled}
	if len(args) > 0 {
		own, err := deck.Load(args[0])
		if err != nil {
			return pool, err
		}
		files = shelf{own, bundled}
	}
	pool, rivals := files[0].Pool(), files[0].Decks()
	options.Rivals = rivals[:min(len(rivals), mostRivals)]
	if options.Policy, err = parsePolicy(f.policy); err != nil {
		return pool, err
	}
	options.Options, err = a.deckOptions(f, files)
	err = cmp.Or(err, f.equip(files, &pool.Relics, &pool.Potions))
	return pool, err
}
