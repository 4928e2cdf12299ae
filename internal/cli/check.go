package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/gamefile/lint"
	"github.com/lineuplab/muster/internal/study/setup"
	"github.com/lineuplab/muster/internal/wire"
)

func (a *app) checkCommand() *cobra.Command {
	var knobs bool
	command := &cobra.Command{
		Use:   "check",
		Short: "Validate a game and describe it",
		Long: `Validate a game and describe it. It also plays trial fights, and warns of each ability
or rule that never fires or lands on nobody, and of numbers that look mistyped.`,
		Example: `  muster check --game my-game.yaml
  muster check --knobs`,
		Args: flagsOnly,
		RunE: func(*cobra.Command, []string) error {
			chosen, err := setup.Load(a.request)
			if err != nil {
				return err
			}
			result := wire.Describe(chosen.Game)
			if knobs {
				return show(a, result, func(t *text) { describeKnobs(t, &result) })
			}
			return show(a, result, func(t *text) { describeGame(t, &result) })
		},
	}
	command.Flags().BoolVar(&knobs, "knobs", false, "list the numbers that --set can change")
	return command
}

func describeGame(t *text, r *wire.Description) {
	t.linef("%s is a valid game. Pieces: %d. Traits: %d. Items: %d. Network inputs: %s.\n",
		r.Game, len(r.Pieces), len(r.Traits), len(r.Items), words.Count(r.Features))
	if r.HistoryOnly {
		t.wrap("", "No piece has health or attack, so nothing can be simulated. "+
			"The game can be learned from real matches alone: muster run --matches FILE.")
		t.linef("")
	}
	writeTable(t, "lrrl", []string{"Piece", "Cost", "Stars", "Traits"}, r.Pieces, func(p wire.Piece) []string {
		return []string{p.Name, strconv.Itoa(p.Cost), strconv.Itoa(p.MaxStar), describeTraits(p)}
	})
	if len(r.Traits) > 0 {
		t.linef("")
		writeTable(t, "lll", []string{"Trait", "Kind", "Tiers"}, r.Traits, func(trait wire.Trait) []string {
			return []string{trait.Name, trait.Kind, strings.Join(wire.List(trait.Tiers, strconv.Itoa), "/")}
		})
	}
	if len(r.Items) > 0 {
		t.linef("")
		t.wrap("Items: ", strings.Join(wire.List(r.Items, func(i wire.Item) string { return i.Name }), ", "))
	}
	if len(r.Augments) > 0 {
		t.linef("")
		t.wrap("Augments: ", strings.Join(wire.List(r.Augments, func(a wire.Augment) string { return a.Name }), ", "))
	}
	if len(r.Approximated) > 0 {
		t.linef("\nApproximated or left out:")
	}
	for _, a := range r.Approximated {
		t.wrap(fmt.Sprintf("  %s: ", a.Name), a.Note)
	}
	writeWarnings(t, r.Warnings)
	t.linef("\nAdd --knobs to list the %s numbers that --set can change.", words.Count(len(r.Knobs)))
}

// describeTraits lists a piece's traits, and then whatever else it is to a lineup.
func describeTraits(p wire.Piece) string {
	var notes []string
	if p.Slots > 1 {
		notes = append(notes, fmt.Sprintf("fills %d slots", p.Slots))
	}
	for _, c := range p.Counts {
		notes = append(notes, fmt.Sprintf("counts %d for %s", c.Count, c.Trait))
	}
	for _, number := range p.Brings {
		notes = append(notes, "brings "+number)
	}
	traits := strings.Join(p.Traits, ", ")
	if notes == nil {
		return traits
	}
	return strings.TrimSpace(traits + " (" + strings.Join(notes, "; ") + ")")
}

func writeWarnings(t *text, found []lint.Warning) {
	writeList(t, "Warnings. These may be mistakes:", wire.List(found, func(s lint.Warning) string {
		return s.Path + ": " + s.Note
	}))
}

func describeKnobs(t *text, r *wire.Description) {
	number := func(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
	t.table("ll", wire.List(r.Knobs, func(k wire.Knob) []string {
		return []string{k.Path, strings.Join(wire.List(k.Values, number), "/")}
	}))
}
