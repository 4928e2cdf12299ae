package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/wire"
)

type tuneFlags struct {
	changes             int
	only, locks, ranges []string
	to                  destination
}

func (a *app) tuneCommand() *cobra.Command {
	var f tuneFlags
	command := &cobra.Command{
		Use:     "tune",
		GroupID: mainGroup,
		Short:   "Propose the smallest patch that brings the worst outliers into band",
		Long: `Take the study's outliers, the worst first, and turn the one knob of each that
tells most, in round numbers and just far enough. The patch is then checked with
fresh mining and fresh fights. Neither your files nor the study are changed.`,
		Example: `  muster tune
  muster tune --only 'Moss Giant' --lock health --range 'attack=-20%..+20%' -o giant.patch`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if f.changes < 1 {
				return fault.Inputf("--changes must be at least 1, not %d", f.changes)
			} else if err := f.to.check(); err != nil {
				return err
			}
			return a.withStudy(command, study.Open, func(s *study.Study) error {
				tuning, err := f.tuning(s.Game, float64(a.band))
				if err != nil {
					return err
				}
				tuned, err := s.Tune(command.Context(), tuning)
				if err != nil {
					return err
				}
				result := newTuneResult(s.Game, tuned, tuning.Band)
				err = show(a, result, func(t *text) { describeTuned(t, &result) })
				if f.to.path != "" && len(result.Set) > 0 {
					err = errors.Join(err, f.to.write(patchText(result.Set)))
				}
				return err
			})
		},
	}
	flags := command.Flags()
	flags.IntVar(&f.changes, "changes", 3, "the most knobs to change")
	flags.StringArrayVar(&f.only, "only", nil, "a piece or trait to repair, by `name` (repeatable; default: the worst)")
	flags.StringArrayVar(&f.locks, "lock", nil, "`knobs` to leave alone: a path, or a part of one such as health (repeatable)")
	flags.StringArrayVar(&f.ranges, "range", nil, "how far knobs may go, as `KNOBS=LOW..HIGH` (repeatable; default: -60%..+150%)")
	f.to.addFlags(command, "", "also write the patch to a `file`, for --patch")
	return a.withBandFlag(command)
}

func (f *tuneFlags) tuning(g *game.Game, band float64) (t study.Tuning, err error) {
	t.Band, t.MostChanges = band, f.changes
	t.Only, err = findAll(f.only, func(name string) (analysis.Subject, error) {
		piece, pieceErr := analysis.FindSubject(g, analysis.Piece, name)
		trait, traitErr := analysis.FindSubject(g, analysis.Trait, name)
		if pieceErr == nil {
			return piece, nil
		} else if traitErr != nil {
			return trait, fault.Inputf("--only: %w, and %w", pieceErr, traitErr)
		}
		return trait, nil
	})
	if err == nil {
		t.Leeway, err = study.Leeways(g, f.locks, f.ranges)
	}
	return t, err
}

type tuneResult struct {
	// Succeeded is set if every outlier that was taken on is now in band.
	Succeeded bool           `json:"succeeded"`
	Band      float64        `json:"band"`
	Changes   []turnResult   `json:"changes"`
	Set       []string       `json:"set"`
	Repairs   []repairResult `json:"repairs"`
	// Left names the other outliers, as they stand after the patch.
	Left []string `json:"left"`
	// Upset names those of them that had no verdict, and are now surely out of band.
	Upset  []string `json:"upset"`
	Fights int      `json:"fights"`
}

type turnResult struct {
	Path      string    `json:"path"`
	Old       float64   `json:"old"`
	New       float64   `json:"new"`
	OldValues []float64 `json:"old_values"`
	NewValues []float64 `json:"new_values"`
}

type repairResult struct {
	Kind    analysis.Kind `json:"kind"`
	Name    string        `json:"name"`
	Before  excessResult  `json:"before"`
	After   excessResult  `json:"after"`
	Changes int           `json:"changes"`
	InBand  bool          `json:"in_band"`
}

type excessResult struct {
	Excess  float64          `json:"excess"`
	Low     float64          `json:"low"`
	High    float64          `json:"high"`
	Verdict analysis.Verdict `json:"verdict"`
}

func (e excessResult) String() string {
	return fmt.Sprintf("%s (%s to %s)", report.Points(e.Excess), report.Points(e.Low), report.Points(e.High))
}

func newTuneResult(g *game.Game, tuned study.Tuned, band float64) tuneResult {
	result := tuneResult{
		Succeeded: true, Band: band, Fights: tuned.Fights, Set: append([]string{}, tuned.Overrides()...),
		Changes: []turnResult{}, Repairs: []repairResult{},
	}
	excess := func(r analysis.Ruling) excessResult { return excessResult{r.Excess.Value, r.Low, r.High, r.Verdict} }
	for _, r := range tuned.Repairs {
		result.Succeeded = result.Succeeded && r.InBand
		result.Repairs = append(result.Repairs, repairResult{r.Before.Kind, r.Before.Name(g), excess(r.Before), excess(r.After), len(r.Turns), r.InBand})
		for _, turn := range r.Turns {
			result.Changes = append(result.Changes, turnResult{turn.Old.Path, turn.Old.Values[0], turn.New.Values[0], turn.Old.Values, turn.New.Values})
		}
	}
	left, upset := tuned.Left(band)
	name := func(r analysis.Ruling) string { return r.Name(g) }
	result.Left, result.Upset = wire.List(left, name), wire.List(upset, name)
	return result
}

func describeTuned(t *text, result *tuneResult) {
	if len(result.Repairs) == 0 {
		t.linef("There is nothing to repair within a band of ±%.1f points.", 100*result.Band)
		return
	}
	if len(result.Changes) > 0 {
		t.linef("Proposed changes")
		t.table("lrll", wire.List(result.Changes, func(c turnResult) []string {
			return []string{c.Path, game.Value{Numbers: c.OldValues}.String(), "to", game.Value{Numbers: c.NewValues}.String()}
		}))
		t.linef("")
	}
	t.linef("Simulated points of win rate over its peers; ±%.1f is balanced. After is from fresh mining and fights.", 100*result.Band)
	t.table("llll", append([][]string{{"", "Before", "After", ""}}, wire.List(result.Repairs, func(r repairResult) []string {
		outcome := "in band"
		if !r.InBand && r.Changes == 0 {
			outcome = "NOT repaired: no free knob helps"
		} else if !r.InBand {
			outcome = "NOT in band"
		}
		return []string{r.Name, r.Before.String(), r.After.String(), outcome}
	})...))
	t.linef("")
	if !result.Succeeded {
		t.linef("Tuning did not succeed. More --changes, a wider --range or fewer locks may help.")
	}
	if len(result.Upset) > 0 {
		t.wrap("", "The patch puts these out of band: "+strings.Join(result.Upset, ", ")+".")
	}
	if len(result.Left) > 0 {
		t.linef("Other outliers left: %d. Take on more with --changes, or choose with --only.", len(result.Left))
	}
	if len(result.Set) > 0 {
		t.linef("To see all that the patch does:\n  muster diff --set %s", strings.Join(wire.List(result.Set, report.ShellWord), " --set "))
	}
}
