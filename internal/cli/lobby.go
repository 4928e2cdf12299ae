package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/advisor"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/lobby"
	"github.com/lineuplab/muster/internal/names"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/wire"
)

const (
	defaultLobbies = 200
	maxLobbies     = 50_000
)

type lobbyFlags struct {
	count      int
	seat, bots string
	model      modelFlag
	to         destination
}

func (a *app) lobbyCommand() *cobra.Command {
	var f lobbyFlags
	command := &cobra.Command{
		Use:   "lobby",
		Short: "Play whole matches, with the advisor in one seat and bots in the rest",
		Long: `Play whole matches by the shop and lobby rules of the game file, and give the first
seat's mean placement. The final boards can be kept as match history, which gives
a set that no one has played a pool. With a bot in the first seat, no study is needed.`,
		Example: `  muster lobby -n 2000
  muster lobby --seat best
  muster lobby -n 1000 --bots mixed -o bots.csv && muster run --matches bots.csv`,
		Args: flagsOnly,
		RunE: func(command *cobra.Command, _ []string) error {
			if err := f.check(); err != nil {
				return err
			}
			if f.seat == string(lobby.Advisor) || f.model.path != "" {
				return a.withAdvisor(command, f.model,
					func(adviser *advisor.Advisor, judge battle.Judge, seed uint64) error {
						series := lobby.Series{Game: adviser.Model().Game(), Judge: judge, Advisor: adviser, Seed: seed}
						return a.playLobbies(command.Context(), &f, series)
					})
			}
			return a.withJudge(command, func(g *game.Game, seed uint64, session *judge.Session) error {
				return a.playLobbies(command.Context(), &f, lobby.Series{Game: g, Judge: session.Judge, Seed: seed})
			})
		},
	}
	flags := command.Flags()
	flags.VarP(between(&f.count, defaultLobbies, 1, maxLobbies), "count", "n", "how many matches")
	flags.StringVar(&f.seat, "seat", string(lobby.Advisor),
		"who plays the first seat: "+strings.Join(lobby.SeatChoices(), ", "))
	flags.StringVar(&f.bots, "bots", string(lobby.Best),
		"who plays the others: "+strings.Join(lobby.OtherChoices(), ", "))
	f.to.addFlags(command, "", "a CSV `file` to write the final boards to, as match history")
	f.model.add(command)
	return command
}

func (f *lobbyFlags) check() error {
	seats, bots := lobby.SeatChoices(), lobby.OtherChoices()
	switch {
	case !slices.Contains(seats, f.seat):
		return fault.Inputf("--seat: %w", names.Unknown("player", f.seat, seats))
	case !slices.Contains(bots, f.bots):
		return fault.Inputf("--bots: %w", names.Unknown("bot", f.bots, bots))
	}
	return f.to.check()
}

func (a *app) playLobbies(ctx context.Context, f *lobbyFlags, series lobby.Series) error {
	series.Workers, series.Played = a.request.Workers, a.progress.Advance
	if err := lobby.CheckShop(series.Game); err != nil {
		return err
	} else if series.Game.Shop.Assumed {
		a.progress.Notice(report.AssumedOdds)
	}
	seat, err := series.Seat(ctx, lobby.Kind(f.seat), lobby.Kind(f.bots), a.progress.Start)
	if err != nil {
		return err
	}
	a.progress.Start("Playing matches", f.count)
	records, err := series.Play(ctx, seat, f.count)
	if err != nil {
		return err
	}
	if f.to.path != "" {
		history, err := series.History(records)
		if err != nil {
			return err
		} else if err := f.to.write(history); err != nil {
			return err
		}
	}
	result := wire.NewLobby(&series, records)
	result.File = f.to.path
	return show(a, result, func(t *text) { describeLobbies(t, series.Game.Name, &result, a.typed()) })
}

func describeLobbies(t *text, name string, r *wire.Lobby, commands findings.Commands) {
	t.linef("%s: %s matches of %d players, %.0f rounds long on average\n",
		name, words.Count(r.Lobbies), r.Players, r.Rounds)
	row := func(who string, s wire.Placing) []string {
		return []string{
			who, fmt.Sprintf("%.2f", s.Placement), fmt.Sprintf("%.2f–%.2f", s.Low, s.High),
			words.Percent(s.First), words.Percent(s.TopHalf),
		}
	}
	rows := [][]string{
		{"Player", "Mean placement", "95% interval", "First", "Top half"},
		row("First seat: "+string(r.Seat), r.Placing),
	}
	for _, bot := range r.Bots {
		rows = append(rows, row("Other seats: "+string(bot.Kind), bot.Placing))
	}
	t.table("lrrrr", rows)
	t.linef("\nChance would give a mean placement of %.1f. The most used on these bot-played final boards:",
		float64(r.Players+1)/2)
	most := func(label string, list []wire.Played) {
		const shown = 5
		if len(list) > 0 {
			t.wrap(label, strings.Join(wire.List(list[:min(shown, len(list))], func(p wire.Played) string {
				return p.Name + " " + words.Percent(p.Usage)
			}), ", "))
		}
	}
	most("  Pieces: ", r.Pieces)
	most("  Traits: ", r.Traits)
	if r.File != "" {
		t.linef("\nWrote %s. To study with it: %s", r.File, commands.Fighting("run", "--matches", shellWord(r.File)))
	}
}
