package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/ask"
	"github.com/lineuplab/muster/internal/wire"
)

type tuneFlags struct {
	changes, fights     int
	only, locks, ranges []string
	to                  destination
}

func (a *app) tuneCommand() *cobra.Command {
	var f tuneFlags
	command := &cobra.Command{
		Use:   "tune",
		Short: "Propose the smallest patch that brings the worst outliers into band",
		Long: `Take the study's outliers, the worst first, and turn the one knob of each that
tells most, in round numbers and just far enough. The patch is then checked with
fresh mining and fresh fights. Neither your files nor the study are changed.`,
		Example: `  muster tune
  muster tune --only 'Moss Giant' --lock health --range 'attack=-20%..+20%' -o giant.patch`,
		Args: flagsOnly,
		RunE: func(command *cobra.Command, _ []string) error {
			if err := f.to.check(); err != nil {
				return err
			}
			return a.withStudy(command, study.Open, func(s *study.Study) error {
				tuning, err := f.tuning(s.Game)
				if err != nil {
					return err
				}
				tuned, err := ask.Tune(command.Context(), s, tuning)
				if err != nil {
					return err
				}
				result := wire.NewTuning(tuned)
				err = show(a, result, func(t *text) { describeTuned(t, &result) })
				if f.to.path != "" && len(result.Set) > 0 {
					err = errors.Join(err, f.to.write(patchText(result.Set)))
				}
				return err
			})
		},
	}
	flags := command.Flags()
	flags.Var(atLeast(&f.changes, analysis.DefaultChanges, 1), "changes", "the most knobs to change")
	flags.StringArrayVar(&f.only, "only", nil, "a piece or trait to repair, by `name` (repeatable; default: the worst)")
	flags.StringArrayVar(&f.locks, "lock", nil,
		"`knobs` to leave alone: a path, or a part of one such as health (repeatable)")
	flags.StringArrayVar(&f.ranges, "range", nil,
		"how far knobs may go, as `KNOBS=LOW..HIGH` (repeatable; default: -60%..+150%)")
	f.to.addFlags(command, "", "also write the patch to a `file`, for --patch")
	addBudgetFlag(command, &f.fights)
	return a.withBandFlag(command)
}

func (f *tuneFlags) tuning(g *game.Game) (t ask.TuneOptions, err error) {
	t.MostChanges, t.Fights = f.changes, f.fights
	t.Only, err = findAll(f.only, func(name string) (analysis.Part, error) {
		piece, pieceErr := analysis.FindSubject(g, analysis.Piece, name)
		trait, traitErr := analysis.FindSubject(g, analysis.Trait, name)
		if pieceErr == nil {
			return analysis.Part{Subject: piece}, nil
		} else if traitErr != nil {
			return analysis.Part{}, fault.Inputf("--only: %w, and %w", pieceErr, traitErr)
		}
		return analysis.Part{Subject: trait}, nil
	})
	if err == nil {
		t.Limits, err = ask.Leeways(g, f.locks, f.ranges)
	}
	return t, err
}

func describeExcess(e wire.Excess) string {
	return fmt.Sprintf("%s (%s to %s)", words.Points(e.Excess), words.Points(e.Low), words.Points(e.High))
}

func describeTuned(t *text, result *wire.Tuning) {
	if len(result.Repairs) == 0 {
		t.linef("There is nothing to repair within a band of ±%.1f points.", 100*result.Band)
		return
	}
	if len(result.Changes) > 0 {
		t.linef("Proposed changes")
		t.table("lrll", wire.List(result.Changes, func(c wire.Change) []string {
			return []string{
				c.Path, game.Value{Numbers: c.OldValues}.String(), "to", game.Value{Numbers: c.NewValues}.String(),
			}
		}))
		t.linef("")
	}
	t.linef("Simulated points of win rate over its peers; ±%.1f is balanced. After is from fresh mining and fights.",
		100*result.Band)
	writeTable(t, "llll", []string{"", "Before", "After", ""}, result.Repairs, func(r wire.Repair) []string {
		outcome := "in band"
		if !r.InBand && r.Changes == 0 {
			outcome = "NOT repaired: no free knob helps"
		} else if !r.InBand {
			outcome = "NOT in band"
		}
		return []string{r.Name, describeExcess(r.Before), describeExcess(r.After), outcome}
	})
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
		t.linef("To see all that the patch does:\n  muster diff --set %s",
			strings.Join(wire.List(result.Set, words.ShellWord), " --set "))
	}
}
