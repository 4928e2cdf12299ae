package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/internal/gamefile/starter"
	"github.com/lineuplab/muster/internal/wire"
)

func (a *app) importCommand() *cobra.Command {
	var req starter.Request
	var to destination
	command := &cobra.Command{
		Use:   "import FILE",
		Short: "Start a game file from a roster",
		Long: `Start a game file from a roster: a workbook, CSV, TSV, JSON records or a
CommunityDragon file.

The game file reads its numbers from the roster on every run. Import guesses
which column holds what, prints its guesses, pins them in the game file, and
lists what is still missing.`,
		Example: `  muster import heroes.xlsx -o my-game.yaml
  muster import heroes.csv -o my-game.yaml --column cost=Rarity --column attack_interval=Speed
  muster import heroes.xlsx -o my-game.yaml --item-sheet Loot --column item.health=Vigor
  muster import en_us.json -o set-13.yaml --set-name 13`,
		Args: func(command *cobra.Command, args []string) error {
			if command.Flags().Changed("set") {
				return errors.New("import changes no numbers; to choose a set of a CommunityDragon file, " +
					"use --set-name")
			}
			return takes(1, 1, "one roster file")(command, args)
		},
		ValidArgsFunction: files,
		RunE: func(_ *cobra.Command, args []string) error {
			req.Roster, req.Output = args[0], to.path
			draft, err := starter.Import(req)
			if err != nil {
				return err
			}
			if err := to.write(draft.Source); err != nil {
				return err
			}
			result := wire.NewImport(draft, to.path)
			return show(a, *result, func(t *text) { describeImported(t, result) })
		},
	}
	to.addFlags(command, "game.yaml", "the game `file` to write")
	flags := command.Flags()
	flags.StringVar(&req.Name, "name", "", "the game's `name` (default: the roster's file name)")
	flags.StringVar(&req.Sheet, "sheet", "", "the `sheet` that lists the pieces (default: guessed)")
	flags.StringVar(&req.ItemSheet, "item-sheet", "", "the `sheet` that lists the items, or none (default: guessed)")
	flags.StringArrayVar(&req.Columns, "column", nil,
		"read a field from a column, as `FIELD=HEADING`, or FIELD=none (repeatable)")
	flags.StringArrayVar(&req.Scales, "scale", nil,
		"multiply a stat that is in another unit, as `STAT=NUMBER` (repeatable)")
	flags.StringVar(&req.Decimal, "decimal", "", "the decimal `mark`, point or comma, where the cells leave it open")
	flags.StringVar(&req.Encoding, "encoding", "",
		"the `encoding` of a text file, such as gbk or windows-1252 (default: guessed)")
	flags.StringVar(&req.Set, "set-name", "", "the `set` of a CommunityDragon file that holds several")
	return command
}

func describeImported(t *text, r *wire.Import) {
	t.linef("Wrote %s. Pieces: %d. Traits: %d.", r.File, r.Pieces, r.Traits)
	if len(r.Columns) > 0 {
		describeColumns(t, r)
	}
	writeList(t, "Notes:", r.Notes)
	writeWarnings(t, r.Warnings)
	writeList(t, "Missing:", r.Missing)
	if r.HistoryOnly {
		t.linef("\nNext: muster run --game %s --matches MATCHES", shellWord(r.File))
	} else {
		t.linef("\nNext: muster run --game %s --preset quick", shellWord(r.File))
	}
}

func describeColumns(t *text, r *wire.Import) {
	if r.Sheet != "" {
		t.linef("The pieces are those on the sheet %s.", r.Sheet)
	}
	if r.ItemSheet != "" {
		t.linef("The %d items are those on the sheet %s.", r.Items, r.ItemSheet)
	}
	if r.Encoding != "" {
		t.linef("Encoding: %s.", r.Encoding)
	}
	t.linef("\nColumns. To correct a guess, import again with --force and --column FIELD=HEADING.")
	t.table("lll", wire.List(r.Columns, func(c wire.Column) []string {
		how, from := "guessed", strings.Join(c.Columns, ", ")
		if c.Pinned {
			how = "given"
		}
		if c.Scale != 1 {
			from += fmt.Sprintf(" x %.4g", c.Scale)
		}
		return []string{c.Field, how, from}
	}))
	const most = 12
	if unused := r.Unused; len(unused) > most {
		t.wrap("  Not used: ", fmt.Sprintf("%s and %d more", strings.Join(unused[:most], ", "), len(unused)-most))
	} else if len(unused) > 0 {
		t.wrap("  Not used: ", strings.Join(unused, ", "))
	}
}

func writeList(t *text, title string, items []string) {
	if len(items) > 0 {
		t.linef("\n%s", title)
	}
	for _, item := range items {
		t.wrap("  - ", item)
	}
}
