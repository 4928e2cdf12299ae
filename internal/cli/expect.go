package cli

import (
	"fmt"
	"math"
	"slices"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/expect"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/wire"
)

func (a *app) expectCommand() *cobra.Command {
	var fights int
	command := &cobra.Command{
		Use:   "expect FILE",
		Short: "Test a game against a file of what its designer intends",
		Long: `Fight until each expectation in the file is settled, or the budget is spent, and exit
with 3 if any fails. An expectation names some fights, and ranges for their figures:

  expect:
    - {lineup: 'Ash Knight*2, Reed Witch', against: 'Moss Giant*2', wins: 55%..70%}
    - {level: 6, seconds: 15..35, timed_out: ..2%}
    - {level: 6, piece: Reed Witch, casts_in: 80%..}

A piece also has first_cast, seconds_alive and damage_share. No study is needed.`,
		Example: `  muster expect examples/emberwild-expect.yaml
  muster expect intent.yaml --game my-game.yaml --set 'piece.Reed Witch.mana=+20%'`,
		Args: takes(1, 1, "one file of expectations"),
		RunE: func(command *cobra.Command, args []string) error {
			return a.withJudge(command, func(g *game.Game, seed uint64, session *judge.Session) error {
				file, err := expect.Open(args[0])
				if err != nil {
					return err
				}
				all, err := file.For(g)
				if err != nil {
					return err
				}
				if err := expect.Settle(command.Context(), g, session.Judge, all, seed, fights); err != nil {
					return err
				}
				return a.showExpectations(all)
			})
		},
	}
	command.Flags().Var(between(&fights, 0, 1, study.MaxBudget), "fights",
		"a budget: spend at most this many fights (default: "+words.Count(expect.FightsEach)+" for each expectation)")
	return command
}

func (a *app) showExpectations(all []*expect.Expectation) error {
	result := wire.NewExpectations(all)
	failed := slices.DeleteFunc(slices.Clone(all), (*expect.Expectation).Passed)
	err := show(a, result, func(t *text) {
		for _, x := range all {
			t.wrap(passMark(x.Passed())+"  ", x.Name)
			for _, check := range x.Checks {
				t.linef("        %s", describeCheck(check))
			}
		}
		t.linef("\n%d of %d hold, on %s fights.", len(all)-len(failed), len(all), words.Count(result.Fights))
	})
	if err == nil && len(failed) > 0 {
		return fmt.Errorf("%w: the expectation on line %d does not hold", errGate, failed[0].Line)
	}
	return err
}

func passMark(passed bool) string {
	if passed {
		return "ok  "
	}
	return "FAIL"
}

func describeCheck(c *expect.Check) string {
	figure := func(x float64) string { return fmt.Sprintf("%.1f s", x) }
	if c.IsShare {
		figure = words.Precise
	}
	wanted := figure(c.Least) + " to " + figure(c.Most)
	if math.IsInf(c.Least, -1) {
		wanted = "at most " + figure(c.Most)
	} else if math.IsInf(c.Most, 1) {
		wanted = "at least " + figure(c.Least)
	}
	if c.Samples() == 0 {
		return fmt.Sprintf("%s should be %s, but no fight had one", c.Name, wanted)
	}
	joint, end := "as expected:", ""
	if !c.Passed() {
		joint = "but should be"
	}
	if !c.Settled() {
		end = "; the budget ended before that was settled"
	}
	return fmt.Sprintf("%s is %s (%s to %s), %s %s%s",
		c.Name, figure(c.Value), figure(c.Low), figure(c.High), joint, wanted, end)
}
