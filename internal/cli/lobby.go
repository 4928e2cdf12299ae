package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/advisor"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/lobby"
	"github.com/lineuplab/muster/internal/names"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/venue"
	"github.com/lineuplab/muster/internal/wire"
)

const (
	defaultLobbies = 200
	maxLobbies     = 50_000
	// Words for --seat and --bots that are not kinds of player.
	bestBot   = "best"
	mixedBots = "mixed"
)

type lobbyFlags struct {
	count      int
	seat, bots string
	model      modelFlag
	to         destination
}

type lobbyResult struct {
	Lobbies int        `json:"lobbies"`
	Players int        `json:"players"`
	Seat    lobby.Kind `json:"seat"`
	// These are the first seat's.
	standingResult
	Bots    []botResult   `json:"bots"`
	Fights  int           `json:"fights"`
	Rounds  float64       `json:"mean_rounds"`
	Pieces  []playedShare `json:"pieces"`
	Traits  []playedShare `json:"traits"`
	History string        `json:"history,omitempty"`
}

type standingResult struct {
	Placement float64 `json:"mean_placement"`
	Low       float64 `json:"low"`
	High      float64 `json:"high"`
	First     float64 `json:"first"`
	TopHalf   float64 `json:"top_half"`
}

type botResult struct {
	Kind lobby.Kind `json:"kind"`
	standingResult
}

type playedShare struct {
	Name  string  `json:"name"`
	Usage float64 `json:"usage"`
}

func (a *app) lobbyCommand() *cobra.Command {
	var f lobbyFlags
	command := &cobra.Command{
		Use:     "lobby",
		GroupID: mainGroup,
		Short:   "Play whole matches, with the advisor in one seat and bots in the rest",
		Long: `Play whole matches by the shop and lobby rules of the game file, and give the first
seat's mean placement. The final boards can be kept as match history, which gives
a set that no one has played a pool. With a bot in the first seat, no study is needed.`,
		Example: `  muster lobby -n 2000
  muster lobby --seat best
  muster lobby -n 1000 --bots mixed -o bots.csv && muster run --matches bots.csv`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if err := f.check(); err != nil {
				return err
			}
			if f.seat == string(lobby.Advisor) || f.model.path != "" {
				return a.withAdvisor(command, f.model, func(adviser *advisor.Advisor, judge battle.Judge) error {
					return a.playLobbies(command.Context(), &f, lobby.Series{Game: adviser.Model().Game(), Judge: judge, Advisor: adviser})
				})
			}
			return a.withRing(command, func(g *game.Game, _ uint64, ring *venue.Ring) error {
				return a.playLobbies(command.Context(), &f, lobby.Series{Game: g, Judge: ring.Judge})
			})
		},
	}
	flags := command.Flags()
	flags.IntVarP(&f.count, "count", "n", defaultLobbies, "how many matches")
	flags.StringVar(&f.seat, "seat", string(lobby.Advisor), "who plays the first seat: "+strings.Join(botWords(string(lobby.Advisor)), ", "))
	flags.StringVar(&f.bots, "bots", bestBot, "who plays the others: "+strings.Join(botWords(mixedBots), ", "))
	f.to.addFlags(command, "", "a CSV `file` to write the final boards to, as match history")
	f.model.add(command)
	return command
}

func botWords(other string) []string {
	return append(wire.List(lobby.Bots(), func(k lobby.Kind) string { return string(k) }), bestBot, other)
}

func (f *lobbyFlags) check() error {
	seats, bots := botWords(string(lobby.Advisor)), botWords(mixedBots)
	switch {
	case f.count < 1 || f.count > maxLobbies:
		return fault.Inputf("-n runs from 1 to %s, not %d", report.Count(maxLobbies), f.count)
	case !slices.Contains(seats, f.seat):
		return fault.Inputf("--seat: %w", names.Unknown("player", f.seat, seats))
	case !slices.Contains(bots, f.bots):
		return fault.Inputf("--bots: %w", names.Unknown("bot", f.bots, bots))
	}
	return f.to.check()
}

func (a *app) playLobbies(ctx context.Context, f *lobbyFlags, series lobby.Series) error {
	series.Seed, series.Workers, series.Played = cmp.Or(a.seed, study.DefaultSeed), a.request.Workers, a.progress.Advance
	if err := lobby.CheckShop(series.Game); err != nil {
		return err
	} else if series.Game.Shop.Assumed {
		a.progress.Notice(report.AssumedOdds)
	}
	seat, bots := lobby.Kind(f.seat), lobby.Kind(f.bots)
	if seat == bestBot || bots == bestBot {
		a.progress.Start("Finding the best bot", lobby.TrialMatches)
		best, err := series.BestBot(ctx)
		if err != nil {
			return err
		}
		for _, kind := range []*lobby.Kind{&seat, &bots} {
			if *kind == bestBot {
				*kind = best
			}
		}
	}
	if series.Others = []lobby.Kind{bots}; bots == mixedBots {
		series.Others = lobby.Bots()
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
	result := newLobbyResult(&series, records)
	result.History = f.to.path
	return show(a, result, func(t *text) { describeLobbies(t, series.Game.Name, &result) })
}

func newStandingResult(s lobby.Standing, players int) standingResult {
	low, high := s.Placement.Interval()
	return standingResult{s.Placement.Value, max(low, 1), min(high, float64(players)), s.First, s.TopHalf}
}

func newLobbyResult(series *lobby.Series, records []lobby.Record) lobbyResult {
	g := series.Game
	r := lobbyResult{Lobbies: len(records), Players: g.Lobby.Players, Seat: records[0].Kinds[0], Traits: []playedShare{}}
	r.standingResult = newStandingResult(lobby.Stand(records, lobby.FirstSeat), r.Players)
	for _, kind := range series.Others {
		if s := lobby.Stand(records, func(seat int, other lobby.Kind) bool { return seat > 0 && other == kind }); s.Seats > 0 {
			r.Bots = append(r.Bots, botResult{kind, newStandingResult(s, r.Players)})
		}
	}
	for _, record := range records {
		r.Fights, r.Rounds = r.Fights+record.Fights, r.Rounds+float64(record.Rounds)/float64(len(records))
	}
	pieces, traits := lobby.Usage(g, records)
	for id, usage := range pieces {
		r.Pieces = append(r.Pieces, playedShare{g.Pieces[id].Name, usage})
	}
	for id, usage := range traits {
		r.Traits = append(r.Traits, playedShare{g.Traits[id].Name, usage})
	}
	for _, list := range [][]playedShare{r.Pieces, r.Traits} {
		slices.SortStableFunc(list, func(a, b playedShare) int { return cmp.Compare(b.Usage, a.Usage) })
	}
	return r
}

func describeLobbies(t *text, name string, r *lobbyResult) {
	t.linef("%s: %s matches of %d players, %.0f rounds long on average\n", name, report.Count(r.Lobbies), r.Players, r.Rounds)
	row := func(who string, s standingResult) []string {
		return []string{who, fmt.Sprintf("%.2f", s.Placement), fmt.Sprintf("%.2f–%.2f", s.Low, s.High), report.Percent(s.First), report.Percent(s.TopHalf)}
	}
	rows := [][]string{{"Player", "Mean placement", "95% interval", "First", "Top half"}, row("First seat: "+string(r.Seat), r.standingResult)}
	for _, bot := range r.Bots {
		rows = append(rows, row("Other seats: "+string(bot.Kind), bot.standingResult))
	}
	t.table("lrrrr", rows)
	t.linef("\nChance would give a mean placement of %.1f. The most used on these bot-played final boards:", float64(r.Players+1)/2)
	most := func(label string, list []playedShare) {
		const shown = 5
		if len(list) > 0 {
			t.wrap(label, strings.Join(wire.List(list[:min(shown, len(list))], func(p playedShare) string { return p.Name + " " + report.Percent(p.Usage) }), ", "))
		}
	}
	most("  Pieces: ", r.Pieces)
	most("  Traits: ", r.Traits)
	if r.History != "" {
		t.linef("\nWrote %s. To study with it: muster run --matches %s", r.History, shellWord(r.History))
	}
}
