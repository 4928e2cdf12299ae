package cli

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/internal/streaks"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/yamltree"
	"github.com/lineuplab/muster/prd"
)

const (
	defaultRolls = 10_000_000
	maxRolls     = 2_000_000_000
	chanceAdvice = "a chance runs from 0 to 1, or from 0% to 100%"
)

type prdResult struct {
	Chance float64 `json:"chance"`
	Pity   int     `json:"pity"`
	C      float64 `json:"c"`
	// MaxMisses is nil where there is no limit.
	MaxMisses *float64  `json:"max_misses"`
	Rolls     int       `json:"rolls"`
	PRD       sampleRow `json:"prd"`
	Plain     sampleRow `json:"plain"`
	Gaps      []gapRow  `json:"gaps"`
}

type sampleRow struct {
	Rate       float64 `json:"rate"`
	Low        float64 `json:"low"`
	High       float64 `json:"high"`
	MostMisses int     `json:"most_misses"`
}

type gapRow struct {
	From         int     `json:"from"`
	To           int     `json:"to,omitzero"`
	Exact        float64 `json:"exact"`
	Sampled      float64 `json:"sampled"`
	PlainExact   float64 `json:"plain_exact"`
	PlainSampled float64 `json:"plain_sampled"`
}

func (a *app) prdCommand() *cobra.Command {
	var pity, rolls int
	var page destination
	command := &cobra.Command{
		Use:     "prd CHANCE",
		GroupID: mainGroup,
		Short:   "Show the constant and the streaks of a pseudo-random proc chance",
		Long: `Solve the pseudo-random distribution for a chance: the nth try since the last
success succeeds with chance C x n. Show C, the longest streak of misses, and
the gaps between successes beside those of plain chance.`,
		Example: "  muster prd 25%\n  muster prd 0.05 --pity 50 --html drops.html",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return fmt.Errorf("prd takes one chance, such as 25%% or 0.25, but got %d arguments", len(args))
			}
			return nil
		},
		RunE: func(command *cobra.Command, args []string) error {
			if rolls < 1 || rolls > maxRolls {
				return fault.Inputf("-n runs from 1 to %s, not %d", report.Count(maxRolls), rolls)
			} else if err := page.check(); err != nil {
				return err
			}
			chance, err := parseChance(args[0], pity)
			if err != nil {
				return err
			}
			seed := uint64(study.DefaultSeed)
			if a.request.Seed != nil {
				seed = *a.request.Seed
			}
			c, err := streaks.Compare(command.Context(), chance, rolls, seed)
			if err != nil {
				return err
			}
			return showSummary(a, newPRDResult(c), report.Procs{Comparison: c, Seed: seed}.Summary(), page)
		},
	}
	command.SetFlagErrorFunc(explainNegativeChance)
	command.Flags().IntVar(&pity, "pity", 0, "make success certain after this many `misses` in a row")
	command.Flags().IntVarP(&rolls, "count", "n", defaultRolls, "how many rolls to sample")
	page.addPageFlags(command)
	return command
}

func parseChance(text string, pity int) (prd.Chance, error) {
	switch rate, ok := yamltree.ParseNumber(text); {
	case !ok:
		return prd.Chance{}, fault.Inputf("%.40q is no chance; write one such as 25%% or 0.25", text)
	case rate > 1 && rate <= 100 && !strings.Contains(text, "%"):
		return prd.Chance{}, fault.Inputf("%s, not %.40s; did you mean %v%%?", chanceAdvice, text, rate)
	case rate < 0 || rate > 1:
		return prd.Chance{}, fault.Inputf("%s, not %.40s", chanceAdvice, text)
	default:
		return prd.NewChance(rate, pity)
	}
}

// explainNegativeChance replaces the error for an unknown flag that is really a negative number.
func explainNegativeChance(_ *cobra.Command, err error) error {
	var unknown interface{ GetSpecifiedShortnames() string }
	if errors.As(err, &unknown) {
		if _, ok := yamltree.ParseNumber(unknown.GetSpecifiedShortnames()); ok {
			return fmt.Errorf("%s, not -%s", chanceAdvice, unknown.GetSpecifiedShortnames())
		}
	}
	return err
}

func newPRDResult(c *streaks.Comparison) prdResult {
	sample := func(w streaks.Way) sampleRow {
		row := sampleRow{Rate: float64(w.Hits) / float64(c.Rolls), MostMisses: w.MostMisses}
		row.Low, row.High = stat.Wilson(row.Rate, c.Rolls)
		return row
	}
	result := prdResult{
		Chance: c.Chance.Rate(), Pity: c.Chance.Pity(), C: c.Chance.Constant(), Rolls: c.Rolls,
		PRD: sample(c.PRD), Plain: sample(c.Plain), Gaps: []gapRow{},
	}
	if misses := c.Chance.MaxMisses(); !math.IsInf(misses, 1) {
		result.MaxMisses = &misses
	}
	for i := range c.PRD.Exact {
		from, to := c.Bin(i)
		result.Gaps = append(result.Gaps, gapRow{from, to, c.PRD.Exact[i], c.PRD.Sampled[i], c.Plain.Exact[i], c.Plain.Sampled[i]})
	}
	return result
}
