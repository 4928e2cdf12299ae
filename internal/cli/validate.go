package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/validation"
	"github.com/lineuplab/muster/internal/wire"
)

func (a *app) validateCommand() *cobra.Command {
	var fights int
	command := &cobra.Command{
		Use:     "validate",
		GroupID: mainGroup,
		Short:   "Hold the study against the placements of real matches",
		Long: `Order each pair of boards in a match by gold, by simulated strength and by a
model fitted to other matches' placements, and give the share that each gets right.
Then list what the simulator over- or under-rates, which points to mechanics that
are modelled wrongly. Add --set, or another --game, to try a fix.`,
		Example: `  muster validate
  muster validate --matches next-week.xlsx`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if fights < 1 {
				return fault.Inputf("-n must be at least 1, not %d", fights)
			}
			return a.withStudy(command, study.Open, func(s *study.Study) error {
				v, err := s.Validate(command.Context(), a.request, fights)
				if err != nil {
					return err
				}
				result := validateResult{newValidationResult(s.Game, &v.Validation), v.Fights, v.History.Unknown, v.History.Empty, append([]string{}, v.History.Notes...)}
				return show(a, result, func(t *text) { describeValidated(t, s.Game, v) })
			})
		},
	}
	command.Flags().StringVar(&a.matches, "matches", "", "a `file` of matches with placements (default: the study's history)")
	command.Flags().IntVarP(&fights, "each", "n", 200, "fights for each board, against as many of the pool")
	return command
}

type validateResult struct {
	*validationResult
	Each    int      `json:"each"`
	Unknown int      `json:"unknown_boards"`
	Empty   int      `json:"empty_boards"`
	Notes   []string `json:"notes"`
}

type validationResult struct {
	Matches int `json:"matches"`
	Boards  int `json:"boards"`
	pairsResult
	Final      pairsResult       `json:"first_against_second"`
	SameRound  pairsResult       `json:"same_round"`
	Misratings []misratingResult `json:"misratings"`
}

// pairsResult is for one kind of pair.
type pairsResult struct {
	Pairs    int           `json:"pairs"`
	Accuracy ratingsResult `json:"accuracy"`
	Low      ratingsResult `json:"low"`
	High     ratingsResult `json:"high"`
}

// ratingsResult has a figure for each rating that was measured.
type ratingsResult struct {
	Gold      *float64 `json:"gold,omitempty"`
	Simulated *float64 `json:"simulated,omitempty"`
	Predicted *float64 `json:"predicted,omitempty"`
	Learned   *float64 `json:"learned,omitempty"`
}

type misratingResult struct {
	Kind   analysis.Kind `json:"kind"`
	Name   string        `json:"name"`
	Boards int           `json:"boards"`
	Places float64       `json:"places"`
	Low    float64       `json:"low"`
	High   float64       `json:"high"`
	Clear  bool          `json:"clear"`
}

func (r *ratingsResult) set(by validation.Rating, figure float64) {
	switch by {
	case validation.ByGold:
		r.Gold = &figure
	case validation.BySimulated:
		r.Simulated = &figure
	case validation.ByPredicted:
		r.Predicted = &figure
	case validation.ByLearned:
		r.Learned = &figure
	}
}

func (p *pairsResult) add(by validation.Rating, a validation.Agreement) {
	if p.Pairs = a.Pairs; a.Pairs > 0 {
		p.Accuracy.set(by, a.Share)
		p.Low.set(by, a.Low)
		p.High.set(by, a.High)
	}
}

func newValidationResult(g *game.Game, v *validation.Validation) *validationResult {
	if v == nil {
		return nil
	}
	result := &validationResult{Matches: v.Matches, Boards: v.Boards}
	for _, score := range v.Scores {
		result.add(score.By, score.All)
		result.Final.add(score.By, score.Final)
		result.SameRound.add(score.By, score.SameRound)
	}
	result.Misratings = wire.List(v.Misratings, func(m validation.Misrating) misratingResult {
		return misratingResult{m.Kind, m.Name(g), m.Boards, m.Places, m.Low, m.High, m.Clear}
	})
	return result
}

func describeValidated(t *text, g *game.Game, v *study.Validated) {
	t.linef("%s against %s matches: %s, with %s boards", g.Name, report.Source(len(v.History.Boards), v.History.Bots), report.Count(v.Matches), report.Count(v.Boards))
	for _, note := range v.History.Notes {
		t.wrap("", note)
	}
	t.linef("\nPairs of boards put in the order of their placements, with 95%% intervals")
	t.table("llll", report.AgreementTable(&v.Validation))
	t.wrap("", report.HarderPairs)
	if g.HistoryOnly {
		t.wrap("", report.NothingSimulated)
		return
	}
	t.linef("Each board had %s fights against the pool.", report.Count(v.Fights))
	for _, side := range report.Misrated(&v.Validation) {
		const shown = 8
		t.linef("\n%s", side.Title)
		var rows [][]string
		for _, m := range side.Clear[:min(shown, len(side.Clear))] {
			rows = append(rows, []string{m.Name(g), string(m.Kind), report.Places(m), fmt.Sprintf("%s boards", report.Count(m.Boards))})
		}
		if t.table("lllr", rows); len(side.Clear) > shown {
			t.linef("  and %d more; see --json", len(side.Clear)-shown)
		} else if rows == nil {
			t.linef("  Nothing stands out from chance.")
		}
	}
}
