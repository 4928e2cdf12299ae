package cli

import (
	"math"
	"slices"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/wire"
)

const (
	defaultFights = 1000
	maxFights     = 100_000_000
)

func (a *app) fightCommand() *cobra.Command {
	var fights int
	var log bool
	command := &cobra.Command{
		Use:   "fight A B",
		Short: "Fight lineup A against lineup B",
		Long: `Fight lineup A against lineup B.

A lineup is pieces between commas. A piece may have a star level (*2), items
(+Iron Crown) and a cell (@b1: column b of its own back row). An entry such as
"+1 Warrior" adds to a trait's count.

It gives the win rate, and what each unit, trait, item and rule did on average.`,
		Example: `  muster fight 'Ash Knight*2, Reed Witch' 'Moss Giant+Iron Crown@d4, Thorn Archer'
  muster fight 'Ash Knight' 'Tusk Boar' --log`,
		Args: takes(2, 2, "two lineups, each in quotes"),
		RunE: func(command *cobra.Command, args []string) error {
			if log && !command.Flags().Changed("count") {
				fights = 1
			}
			return a.withJudge(command, func(g *game.Game, seed uint64, session *judge.Session) error {
				if log && session.Rules != "" {
					return fault.Inputf(
						"an outside judge tells only how a fight ended, so --log needs the built-in engine")
				}
				return a.fight(command, g, session, seed, args, fights, log)
			})
		},
	}
	command.Flags().VarP(between(&fights, defaultFights, 1, maxFights), "count", "n",
		"how many fights; with --log, one")
	command.Flags().BoolVar(&log, "log", false, "tell the first fight event by event, with each unit's damage")
	return command
}

func (a *app) fight(
	command *cobra.Command, g *game.Game, session *judge.Session, seed uint64, args []string, fights int, log bool,
) error {
	lineups, err := parseLineups(g, args)
	if err != nil {
		return err
	}
	sides, watched := [2]analysis.Combat{{Game: g}, {Game: g}}, session.Judge
	if session.Cluster == nil { // Its workers keep no records.
		watched = analysis.Watch(watched, func(l [2]game.Lineup, _ battle.Outcome, r battle.Record) {
			sides[0].Add(l[0], r[0])
			sides[1].Add(l[1], r[1])
		})
	}
	s, err := battle.FightSeries(command.Context(), watched, lineups[0], lineups[1], fights, seed)
	if err != nil {
		return err
	}
	result := wire.NewFight(g, lineups[0], lineups[1], s)
	conducts := [2][]analysis.Conduct{sides[0].Conducts(), sides[1].Conducts()}
	result.CombatA, result.CombatB = wire.NewConducts(g, conducts[0]), wire.NewConducts(g, conducts[1])
	var replay *battle.Replay
	if log {
		if replay, err = battle.NewEngine(g, 1).Replay(lineups[0], lineups[1], battle.SeriesSeed(seed, 0)); err != nil {
			return err
		}
		result.AddLog(replay)
	}
	return show(a, result, func(t *text) {
		t.linef("A: %s\nB: %s\n", result.A, result.B)
		if replay != nil {
			writeReplay(t, replay)
		}
		if replay == nil || fights > 1 {
			writeSeries(t, s)
			writeConducts(t, g, conducts)
		}
	})
}

func writeSeries(t *text, s battle.Series) {
	t.linef("A won %s, lost %s and drew %s of %s fights.",
		words.Count(s.Wins), words.Count(s.Losses), words.Count(s.Draws), words.Count(s.Fights))
	t.linef("Its win rate, with a draw as half, is %s (95%% interval %s).",
		words.Precise(s.Score()), report.Interval(s.Score(), s.Fights))
	t.linef("A fight took %.1f game seconds and %.0f events on average.", s.MeanSeconds, s.MeanEvents)
	if s.TimedOut > 0 {
		t.linef("The time limit ended %s of them.", words.Count(s.TimedOut))
	}
}

// writeConducts says what each side's units, traits and items did, if the judge told.
func writeConducts(t *text, g *game.Game, sides [2][]analysis.Conduct) {
	for side, conducts := range sides {
		// A lineup has each at a star or tier, but for an item.
		conducts = slices.DeleteFunc(conducts, func(c analysis.Conduct) bool {
			return c.Step == 0 && c.Kind != analysis.Item
		})
		if len(conducts) == 0 {
			continue
		}
		t.linef("\nWhat %c did", 'A'+side)
		t.table("lrrrrrrrrrr", report.ConductTable(g, conducts))
		if sources := report.SourceTable(g, conducts); len(sources) > 1 {
			t.linef("")
			t.table("llrrrrrrr", sources)
		}
	}
	if len(sides[0])+len(sides[1]) > 0 {
		t.linef("")
		t.wrap("", report.ConductMeaning+" A trait's first row is of a member, and an item's of a holder; "+
			"their rules' rows are for the whole team.")
	}
}

func writeReplay(t *text, replay *battle.Replay) {
	for _, line := range replay.Account() {
		t.linef("%s", line)
	}
	whole := func(x float64) string { return words.Count(int(math.Round(x))) }
	rows := [][]string{{"Unit", "Start", "Dealt", "Taken", "Healed", "Health left"}}
	for i, label := range replay.Labels() {
		f := replay.Fighters[i]
		rows = append(rows, []string{
			label, f.Cell, whole(f.DamageDealt), whole(f.DamageTaken),
			whole(f.HealingDone), whole(math.Ceil(f.HealthLeft)),
		})
	}
	t.linef("")
	t.table("llrrrr", rows)

	endings := map[battle.Result]string{battle.Win: "A wins", battle.Loss: "B wins", battle.Draw: "It is a draw"}
	ending := endings[replay.Outcome.Result]
	if replay.Outcome.TimedOut {
		ending += " at the time limit,"
	}
	t.linef("\n%s after %.2f seconds.", ending, replay.Outcome.Seconds)
}
