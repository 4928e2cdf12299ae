package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/yamltree"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/smalltools/streaks"
	"github.com/lineuplab/muster/internal/wire"
	"github.com/lineuplab/muster/prd"
)

const (
	defaultRolls = 10_000_000
	maxRolls     = 2_000_000_000
	chanceAdvice = "a chance runs from 0 to 1, or from 0% to 100%"
)

func (a *app) prdCommand() *cobra.Command {
	var pity, rolls int
	var page destination
	command := &cobra.Command{
		Use:   "prd CHANCE",
		Short: "Show the constant and the streaks of a pseudo-random proc chance",
		Long: `Solve the pseudo-random distribution for a chance: the nth try since the last
success succeeds with chance C x n. Show C, the longest streak of misses, and
the gaps between successes beside those of plain chance.`,
		Example: "  muster prd 25%\n  muster prd 0.05 --pity 50 --html drops.html",
		Args:    takes(1, 1, "one chance, such as 25% or 0.25"),
		RunE: func(command *cobra.Command, args []string) error {
			if err := page.check(); err != nil {
				return err
			}
			chance, err := parseChance(args[0], pity)
			if err != nil {
				return err
			}
			seed := a.seedAlone()
			c, err := streaks.Compare(command.Context(), chance, rolls, seed)
			if err != nil {
				return err
			}
			return showSummary(a, wire.NewPRD(c), report.Procs{Comparison: c, Seed: seed}.Summary(), page)
		},
	}
	command.SetFlagErrorFunc(explainNegativeChance)
	command.Flags().Var(between(&pity, 0, 0, prd.MaxPity), "pity",
		"make success certain after this many `misses` in a row")
	command.Flags().VarP(between(&rolls, defaultRolls, 1, maxRolls), "count", "n", "how many rolls to sample")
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
func explainNegativeChance(command *cobra.Command, err error) error {
	var unknown interface{ GetSpecifiedShortnames() string }
	if errors.As(err, &unknown) {
		if _, ok := yamltree.ParseNumber(unknown.GetSpecifiedShortnames()); ok {
			return fmt.Errorf("%s, not -%s", chanceAdvice, unknown.GetSpecifiedShortnames())
		}
	}
	return explainFlag(command, err)
}
