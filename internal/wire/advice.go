package wire

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/lineuplab/muster/advisor"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/model"
)

// Defaults and limits of a Question.
const (
	DefaultOptions = 3
	MaxOptions     = 20
	MaxBudget      = 10 * time.Second
)

// Question is a player's state, as text.
type Question struct {
	Board      string  `json:"board,omitempty" doc:"The fielded units, as lineup text."`
	Bench      string  `json:"bench,omitempty" doc:"The units that are owned but not fielded, as lineup text."`
	Shop       string  `json:"shop,omitempty" doc:"The pieces on offer, as lineup text without stars."`
	Gold       int     `json:"gold,omitempty" doc:"The gold in hand."`
	Level      int     `json:"level" doc:"How many units the player may field."`
	Experience int     `json:"experience,omitempty" doc:"Towards the next level. Only the move uses it."`
	Health     int     `json:"health,omitempty" doc:"The player's health. Only the move uses it. Default: full."`
	Top        int     `json:"top,omitempty" doc:"The most options and targets to return, up to 20. Default: 3."`
	Against    string  `json:"against,omitempty" doc:"A scouted opponent, as lineup text, to find counters and cells for."`
	BudgetMS   int     `json:"budget_ms,omitempty" doc:"Milliseconds to spend on counters. Under 20, a model that has learned matchups predicts them. Default: 200."`
	Seed       *uint64 `json:"seed,omitempty" doc:"For the fights against the opponent. Default: the study's."`
}

// Answer is the advice for a Question.
type Answer struct {
	Level    int       `json:"level" doc:"Strengths are predicted win rates against boards of this level, or against the pool if it is 0."`
	Strength float64   `json:"strength" doc:"Of the board as it stands."`
	Options  []Option  `json:"options" doc:"Boards that the player can have now, the strongest first."`
	Targets  []Target  `json:"targets" doc:"Mined lineups that are within reach."`
	Move     Move      `json:"move" doc:"What the advisor would do if it played the seat."`
	Counters []Counter `json:"counters,omitempty" doc:"Boards and cells to field against the opponent, the best first."`
	Unseen   []string  `json:"unseen,omitempty" doc:"The board's augments and numbers that fights use and predictions do not."`
}

// Option is a board, and how to get it.
type Option struct {
	Lineup   string   `json:"lineup" doc:"What to field."`
	Buy      []string `json:"buy" doc:"A piece for each copy to buy."`
	Sell     []string `json:"sell" doc:"The units to sell first."`
	GoldLeft int      `json:"gold_left"`
	Traits   []string `json:"traits"`
	Strength float64  `json:"strength" doc:"Predicted."`
	Reason   string   `json:"reason"`
}

// Target is a mined lineup to aim for.
type Target struct {
	Lineup   string   `json:"lineup"`
	Traits   []string `json:"traits"`
	Strength float64  `json:"strength" doc:"The win rate against the whole pool: simulated, unless fights is 0."`
	Fights   int      `json:"fights"`
	Lacks    []Lack   `json:"lacks"`
	Gold     int      `json:"gold_needed" doc:"The price of all that it lacks."`
}

// Lack is a unit that a target still needs.
type Lack struct {
	Unit    string `json:"unit"`
	Copies  int    `json:"copies" doc:"How many more copies of its piece that takes."`
	Offered int    `json:"offered" doc:"How many of those are in the shop."`
}

// Move is what to do, in this order.
type Move struct {
	Sell   []string       `json:"sell"`
	Buy    []string       `json:"buy"`
	Lineup string         `json:"lineup"`
	Then   advisor.Action `json:"then" enum:"end,reroll,buy_experience" doc:"After any but end, ask again."`
}

// Counter is an option that was held against the opponent.
type Counter struct {
	Option
	WinRate   float64 `json:"win_rate" doc:"Simulated, unless predicted is true."`
	Low       float64 `json:"low"`
	High      float64 `json:"high"`
	Fights    int     `json:"fights"`
	Predicted bool    `json:"predicted" doc:"The network gave the win rate and nothing was fought, so the interval is 0 to 1 and no cells were searched."`
}

// Ask answers a question, with a seed for one that has none. If the judge is nil, counters
// are predicted. A mistake in the question gives an *advisor.FieldError.
func Ask(ctx context.Context, a *advisor.Advisor, judge battle.Judge, q Question, seed uint64) (Answer, error) {
	g, top := a.Model().Game(), cmp.Or(q.Top, DefaultOptions)
	state, err := q.state(g)
	if err != nil {
		return Answer{}, err
	}
	advice, adviceErr := q.advice(ctx, a, judge, state, *cmp.Or(q.Seed, &seed))
	targets, targetsErr := a.Targets(state, top)
	move, moveErr := a.Move(state)
	if err := cmp.Or(adviceErr, targetsErr, moveErr); err != nil {
		return Answer{}, err
	}
	answer := Answer{
		Unseen:   model.Unseen(g, state.Board),
		Strength: advice.Strength, Targets: []Target{},
		Move: Move{unitTexts(g, move.Sell), pieceNames(g, move.Buy), g.Format(move.Field), move.Then},
	}
	if a.Model().HasLevels() {
		answer.Level = advice.Level
	}
	for _, o := range advice.Options {
		answer.Options = append(answer.Options, newOption(g, o))
	}
	for _, t := range targets {
		answer.Targets = append(answer.Targets, newTarget(g, t))
	}
	for _, c := range advice.Counters {
		e := stat.Wilson(c.WinRate, c.Fights)
		answer.Counters = append(answer.Counters,
			Counter{newOption(g, c.Option), e.Value, e.Low, e.High, c.Fights, c.Predicted()})
	}
	return answer, nil
}

func badField(field, format string, args ...any) error {
	return &advisor.FieldError{Field: field, Err: fault.Inputf(format, args...)}
}

func (q *Question) state(g *game.Game) (s advisor.State, err error) {
	s = advisor.State{Gold: q.Gold, Level: q.Level, Experience: q.Experience, Health: q.Health}
	if q.Top < 0 || q.Top > MaxOptions {
		return s, badField("top", "it runs from 1 to %d, not %d", MaxOptions, q.Top)
	}
	if most := int(MaxBudget.Milliseconds()); q.BudgetMS < 0 || q.BudgetMS > most {
		return s, badField("budget_ms", "it runs from 1 to %d milliseconds, not %d", most, q.BudgetMS)
	}
	if s.Board, err = g.ParseLineup(cmp.Or(strings.TrimSpace(q.Board), "-")); err != nil {
		return s, &advisor.FieldError{Field: "board", Err: err}
	}
	if s.Bench, err = g.ParseUnits(q.Bench); err != nil {
		return s, &advisor.FieldError{Field: "bench", Err: err}
	}
	offers, err := g.ParseUnits(q.Shop)
	if err != nil {
		return s, &advisor.FieldError{Field: "shop", Err: err}
	}
	for _, u := range offers {
		if u != (game.Unit{Piece: u.Piece, Star: 1}) {
			return s, badField("shop", "an offer is a piece's name alone, with no stars, items or cell, unlike %q",
				unitText(g, u))
		}
		s.Shop = append(s.Shop, u.Piece)
	}
	return s, nil
}

func (q *Question) advice(
	ctx context.Context, a *advisor.Advisor, judge battle.Judge, s advisor.State, seed uint64,
) (advisor.Advice, error) {
	g, top := a.Model().Game(), cmp.Or(q.Top, DefaultOptions)
	if q.Against == "" {
		return a.Recommend(s, top)
	} else if g.HistoryOnly {
		judge = nil
	}
	opponent, err := g.ParseLineup(q.Against)
	if err != nil {
		return advisor.Advice{}, &advisor.FieldError{Field: "against", Err: err}
	}
	return a.RecommendAgainst(ctx, judge, s, top, advisor.Scouting{Opponent: opponent, Budget: q.Budget(), Seed: seed})
}

// Budget returns BudgetMS as a duration.
func (q *Question) Budget() time.Duration { return time.Duration(q.BudgetMS) * time.Millisecond }

func newOption(g *game.Game, o advisor.Option) Option {
	return Option{
		g.Format(o.Lineup), pieceNames(g, o.Buy), unitTexts(g, o.Sell),
		o.Gold, g.FormatTraits(o.Lineup), o.Strength, o.Reason,
	}
}

func newTarget(g *game.Game, t advisor.Target) Target {
	target := Target{g.Format(t.Lineup), g.FormatTraits(t.Lineup), t.Strength, t.Fights, []Lack{}, t.Gold}
	for _, lack := range t.Lacks {
		target.Lacks = append(target.Lacks, Lack{unitText(g, lack.Unit), lack.Copies, lack.Offered})
	}
	return target
}

func unitText(g *game.Game, u game.Unit) string { return g.Format(game.Lineup{Units: []game.Unit{u}}) }

func unitTexts(g *game.Game, units []game.Unit) []string {
	return List(units, func(u game.Unit) string {
		u.Cell = game.Cell{}
		return unitText(g, u)
	})
}

func pieceNames(g *game.Game, pieces []game.PieceID) []string {
	return List(pieces, func(id game.PieceID) string { return g.Pieces[id].Name })
}
