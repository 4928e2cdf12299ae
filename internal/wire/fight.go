package wire

import (
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/stat"
)

// Fight is a series of fights, as lineup A sees it.
type Fight struct {
	A           string           `json:"a"`
	B           string           `json:"b"`
	GoldA       int              `json:"gold_a"`
	GoldB       int              `json:"gold_b"`
	TraitsA     []string         `json:"traits_a" doc:"Those that reach a tier, as in '4 Warrior'"`
	TraitsB     []string         `json:"traits_b"`
	Fights      int              `json:"fights"`
	Wins        int              `json:"wins"`
	Losses      int              `json:"losses"`
	Draws       int              `json:"draws"`
	TimedOut    int              `json:"timed_out" doc:"The fights that the time limit ended"`
	WinRate     float64          `json:"win_rate" doc:"Simulated, with a draw as half"`
	Low         float64          `json:"low" doc:"Of the 95% interval"`
	High        float64          `json:"high" doc:"Of the 95% interval"`
	MeanSeconds float64          `json:"mean_seconds"`
	MeanEvents  float64          `json:"mean_events"`
	CombatA     []Conduct        `json:"combat_a,omitempty" hidden:"true"`
	CombatB     []Conduct        `json:"combat_b,omitempty" hidden:"true"`
	Units       []battle.Fighter `json:"units,omitempty" doc:"Those of the first fight: A's, B's, then summons"`
	Labels      []string         `json:"labels,omitempty" doc:"What account calls each of the units"`
	Log         []battle.Event   `json:"log,omitempty" doc:"The first fight. Unit and other index units; cell and health are other's, after the event"`
	Account     []string         `json:"account,omitempty" doc:"A sentence for each event of the log"`
	Ending      *Ending          `json:"ending,omitempty" doc:"Of the first fight"`
}

// NewFight sums up a series of a against b.
func NewFight(g *game.Game, a, b game.Lineup, s battle.Series) Fight {
	e := stat.Wilson(s.Score(), s.Fights)
	return Fight{
		A: g.Format(a), B: g.Format(b),
		GoldA: g.Gold(a), GoldB: g.Gold(b), TraitsA: g.FormatTraits(a), TraitsB: g.FormatTraits(b),
		Fights: s.Fights, Wins: s.Wins, Losses: s.Losses, Draws: s.Draws, TimedOut: s.TimedOut,
		WinRate: e.Value, Low: e.Low, High: e.High, MeanSeconds: s.MeanSeconds, MeanEvents: s.MeanEvents,
	}
}

// Ending is how one fight ended.
type Ending struct {
	Winner   string  `json:"winner" enum:"A,B,draw"`
	Seconds  float32 `json:"seconds"`
	TimedOut bool    `json:"timed_out"`
}

// AddLog adds the first fight of the series.
func (f *Fight) AddLog(replay *battle.Replay) {
	winners, o := map[battle.Result]string{battle.Win: "A", battle.Loss: "B", battle.Draw: "draw"}, replay.Outcome
	f.Units = replay.Fighters
	f.Labels = replay.Labels()
	f.Log = replay.Events
	f.Account = replay.Account()
	f.Ending = &Ending{winners[o.Result], o.Seconds, o.TimedOut}
}
