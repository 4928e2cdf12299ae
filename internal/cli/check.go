package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/slips"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/model"
)

type checkResult struct {
	Game         string                `json:"game"`
	Features     int                   `json:"features"`
	Slots        int                   `json:"slots"`
	TeamSize     int                   `json:"team_size"`
	HistoryOnly  bool                  `json:"history_only"`
	Pieces       []pieceResult         `json:"pieces"`
	Traits       []traitResult         `json:"traits"`
	Items        []itemResult          `json:"items"`
	Knobs        []knobResult          `json:"knobs"`
	Approximated []approximationResult `json:"approximated"`
	Warnings     []slips.Slip          `json:"warnings"`
}

type pieceResult struct {
	Name    string   `json:"name"`
	Cost    int      `json:"cost"`
	MaxStar int      `json:"max_star"`
	Traits  []string `json:"traits"`
}

type traitResult struct {
	Name  string `json:"name"`
	Kind  string `json:"kind"`
	Tiers []int  `json:"tiers"`
}

type itemResult struct {
	Name    string   `json:"name"`
	Emblems []string `json:"emblems"`
}

type knobResult struct {
	Path string `json:"path"`
	// Value is at the first star or tier.
	Value  float64   `json:"value"`
	Values []float64 `json:"values"`
}

type approximationResult struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
	Note string `json:"note"`
}

func (a *app) checkCommand() *cobra.Command {
	var knobs bool
	command := &cobra.Command{
		Use:     "check",
		GroupID: mainGroup,
		Short:   "Validate a game and describe it",
		Example: `  muster check --game my-game.yaml
  muster check --knobs`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			g, _, err := study.LoadGame(a.request)
			if err != nil {
				return err
			}
			result := describeGame(g)
			if knobs {
				return show(a, result, result.writeKnobs)
			}
			return show(a, result, result.write)
		},
	}
	command.Flags().BoolVar(&knobs, "knobs", false, "list the numbers that --set can change")
	return command
}

func describeGame(g *game.Game) *checkResult {
	traitName := func(id game.TraitID) string { return g.Traits[id].Name }
	return &checkResult{
		Game: g.Name, Features: model.Features(g), Slots: model.Slots(g), TeamSize: g.TeamSize, HistoryOnly: g.HistoryOnly,
		Pieces: convert(g.Pieces, func(p game.Piece) pieceResult {
			return pieceResult{p.Name, p.Cost, p.MaxStar, convert(p.Traits, traitName)}
		}),
		Traits:       convert(g.Traits, func(t game.Trait) traitResult { return traitResult{t.Name, t.Kind, t.Tiers} }),
		Items:        convert(g.Items, func(i game.Item) itemResult { return itemResult{i.Name, convert(i.Emblems, traitName)} }),
		Knobs:        convert(g.Knobs, func(k game.Knob) knobResult { return knobResult{k.Path, k.Values[0], k.Values} }),
		Approximated: convert(g.Approximated, func(a game.Approximation) approximationResult { return approximationResult(a) }),
		Warnings:     append([]slips.Slip{}, slips.Find(g)...),
	}
}

func (r *checkResult) write(t *text) {
	t.linef("%s is a valid game. Pieces: %d. Traits: %d. Items: %d. Network inputs: %s.\n",
		r.Game, len(r.Pieces), len(r.Traits), len(r.Items), report.Count(r.Features))
	if r.HistoryOnly {
		t.wrap("", "No piece has health or attack, so nothing can be simulated. The game can be learned from real matches alone: muster run --matches FILE.")
		t.linef("")
	}
	t.table("lrrl", append([][]string{{"Piece", "Cost", "Stars", "Traits"}}, convert(r.Pieces, func(p pieceResult) []string {
		return []string{p.Name, strconv.Itoa(p.Cost), strconv.Itoa(p.MaxStar), strings.Join(p.Traits, ", ")}
	})...))
	if len(r.Traits) > 0 {
		t.linef("")
		t.table("lll", append([][]string{{"Trait", "Kind", "Tiers"}}, convert(r.Traits, func(trait traitResult) []string {
			return []string{trait.Name, trait.Kind, strings.Join(convert(trait.Tiers, strconv.Itoa), "/")}
		})...))
	}
	if len(r.Items) > 0 {
		t.linef("")
		t.wrap("Items: ", strings.Join(convert(r.Items, func(i itemResult) string { return i.Name }), ", "))
	}
	if len(r.Approximated) > 0 {
		t.linef("\nApproximated or left out:")
	}
	for _, a := range r.Approximated {
		t.wrap(fmt.Sprintf("  %s: ", a.Name), a.Note)
	}
	writeSlips(t, r.Warnings)
	t.linef("\nAdd --knobs to list the %s numbers that --set can change.", report.Count(len(r.Knobs)))
}

func writeSlips(t *text, found []slips.Slip) {
	writeList(t, "Warnings. These may be typing slips:", convert(found, func(s slips.Slip) string { return s.Path + ": " + s.Note }))
}

func (r *checkResult) writeKnobs(t *text) {
	number := func(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
	t.table("ll", convert(r.Knobs, func(k knobResult) []string {
		return []string{k.Path, strings.Join(convert(k.Values, number), "/")}
	}))
}
