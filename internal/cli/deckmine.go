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

type minedDeckResult struct {
	deckResult
	Rivals           []rivalResult `json:"rivals"`
	Tried            int           `json:"decks_tried"`
	LeftOut          int           `json:"endless_left_out"`
	Loop             []string      `json:"endless_example,omitempty"`
	BestByGeneration []float64     `json:"best_by_generation"`
}

type rivalResult struct {
	Deck string `json:"deck"`
	deckFigures
	Endless    *endlessResult `json:"endless"`
	Difference deckFigures    `json:"difference"`
}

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
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			if err := f.check(command, limit{"size", options.Size, deck.MaxCards}, limit{"generations", options.Generations, deck.MaxGenerations}); err != nil {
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
			return showSummary(a, newMinedDeckResult(mined), report.MinedDeck(mined, options.Seed), f.page)
		},
	}
	flags := command.Flags()
	flags.IntVar(&options.Size, "size", deck.DefaultSize, "how many cards the deck has")
	flags.IntVar(&options.Generations, "generations", deck.DefaultGenerations, "how long to evolve")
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

func newMinedDeckResult(m *deck.Mined) minedDeckResult {
	rivals := wire.List(m.Rivals, func(c *deck.Comparison) rivalResult {
		return rivalResult{c.B.Player.Deck.Name, newDeckFigures(c.B.Figures), newEndlessResult(c.B), newDeckFigures(c.Difference)}
	})
	return minedDeckResult{newDeckResult(m.Result), rivals, m.Tried, m.LeftOut, m.Loop, m.BestByGeneration}
}
