package cli

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/advisor"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/wire"
)

func (a *app) recommendCommand() *cobra.Command {
	var q wire.Question
	var from modelFlag
	var budget time.Duration
	command := &cobra.Command{
		Use:   "recommend",
		Short: "Tell a player what to buy, sell and field",
		Long: `List the strongest boards that a player can have now, with what to buy and sell for
each, and the mined lineups that are within reach. With --against, also fight a
scouted opponent to find the best board and cells. With a --budget under 20ms, the
network predicts the best board against that opponent instead.`,
		Example: `  muster recommend --level 3 --gold 6 --board 'Ash Knight, Reed Witch' --bench 'Ash Knight' \
    --shop 'Ash Knight, Tusk Boar, Thorn Archer'
  muster recommend --level 2 --board 'Ash Knight, Reed Witch' --against 'Tusk Boar*2'`,
		Args: flagsOnly,
		RunE: func(command *cobra.Command, _ []string) error {
			if !command.Flags().Changed("level") {
				return fault.Inputf("give the player's --level, which is how many slots they may fill")
			} else if budget < time.Millisecond || budget > wire.MaxBudget {
				return fault.Inputf("--budget takes a time from 1ms to %v, not %v", wire.MaxBudget, budget)
			}
			q.BudgetMS = int(budget.Milliseconds())
			return a.withAdvisor(command, from, func(adviser *advisor.Advisor, judge battle.Judge, seed uint64) error {
				answer, err := wire.Ask(command.Context(), adviser, judge, q, seed)
				if errors.As(err, new(*advisor.FieldError)) {
					return fmt.Errorf("--%w", err)
				} else if err != nil {
					return err
				}
				return show(a, answer, func(t *text) { describeAnswer(t, &answer) })
			})
		},
	}
	flags := command.Flags()
	flags.StringVar(&q.Board, "board", "", "the fielded units, as a `lineup`")
	flags.StringVar(&q.Bench, "bench", "", "the `units` that are owned but not fielded")
	flags.StringVar(&q.Shop, "shop", "", "the `pieces` on offer")
	flags.IntVar(&q.Gold, "gold", 0, "the gold in hand")
	flags.IntVar(&q.Level, "level", 0, "how many slots the player may fill")
	flags.IntVar(&q.Experience, "experience", 0, "what the player has towards the next level")
	flags.IntVar(&q.Health, "health", 0, "the player's health (default: full)")
	flags.Var(between(&q.Top, wire.DefaultOptions, 1, wire.MaxOptions), "top", "the most options to list")
	flags.StringVar(&q.Against, "against", "", "a scouted opponent's `lineup`")
	flags.DurationVar(&budget, "budget", advisor.DefaultBudget, "the time to spend fighting that opponent")
	from.add(command)
	return command
}

func describeAnswer(t *text, answer *wire.Answer) {
	against := fmt.Sprintf("boards of level %d", answer.Level)
	if answer.Level == 0 {
		against = "the whole pool, since this model has not learned boards of each level"
	}
	t.wrap("", fmt.Sprintf("Predicted win rates against %s. The board has %s now.",
		against, words.Precise(answer.Strength)))
	if answer.Unseen != nil {
		t.wrap("", "Only fights take full account of "+strings.Join(answer.Unseen, ", ")+".")
	}
	for i, o := range answer.Options {
		describeOption(t, i, words.Precise(o.Strength), o)
	}
	describeCounters(t, answer.Counters)
	if len(answer.Targets) > 0 {
		t.linef("\nMined lineups within reach")
	}
	for i, target := range answer.Targets {
		lacks := wire.List(target.Lacks, func(l wire.Lack) string { return fmt.Sprintf("%d for %s", l.Copies, l.Unit) })
		t.linef("\n%2d. %s", i+1, target.Lineup)
		if len(lacks) == 0 {
			t.linef("    You have all of it.")
		} else {
			t.wrap("    ", fmt.Sprintf("Lacks copies worth %d gold: %s.", target.Gold, strings.Join(lacks, ", ")))
		}
	}
	then := map[advisor.Action]string{
		advisor.End: "end the turn", advisor.Reroll: "reroll", advisor.BuyExperience: "buy experience",
	}
	t.linef("")
	steps := append(trades(answer.Move.Sell, answer.Move.Buy), then[answer.Move.Then])
	t.wrap("", "With later rounds in mind, the advisor would "+strings.Join(steps, "; then ")+".")
}

func describeCounters(t *text, counters []wire.Counter) {
	switch {
	case len(counters) == 0:
	case counters[0].Predicted:
		t.linef("\nPredicted win rates against the opponent, with no fights and no search for cells")
	default:
		t.linef("\nSimulated win rates against the opponent")
	}
	for i, c := range counters {
		figure := words.Precise(c.WinRate)
		if !c.Predicted {
			figure += " (" + report.Interval(c.WinRate, c.Fights) + ")"
		}
		describeOption(t, i, figure, c.Option)
	}
}

func describeOption(t *text, index int, figure string, o wire.Option) {
	t.linef("\n%2d. %s: %s", index+1, figure, o.Reason)
	if steps := trades(o.Sell, o.Buy); steps != nil {
		t.linef("    First %s, which leaves %d gold.", strings.Join(steps, "; then "), o.GoldLeft)
	}
	t.linef("    Field %s", o.Lineup)
}

func trades(sell, buy []string) (steps []string) {
	if len(sell) > 0 {
		steps = append(steps, "sell "+strings.Join(sell, ", "))
	}
	if len(buy) > 0 {
		steps = append(steps, "buy "+strings.Join(buy, ", "))
	}
	return steps
}
