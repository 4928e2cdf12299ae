package wire

import (
	"cmp"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/internal/study"
)

// Lineup is a lineup with what is known of its strength.
type Lineup struct {
	Lineup string   `json:"lineup"`
	Size   int      `json:"size"`
	Gold   int      `json:"gold"`
	Traits []string `json:"traits" doc:"Those that reach a tier, as in '4 Warrior'"`
	// Predicted is from the network that learned from fights or, in a study that
	// has none, the same as the first of the two below.
	Predicted *float64 `json:"predicted,omitempty" doc:"Predicted win rate against the whole pool"`
	Labelled  *float64 `json:"labelled,omitempty" hidden:"true"`
	Learned   *float64 `json:"learned,omitempty" hidden:"true"`
	Simulated *float64 `json:"simulated,omitempty" doc:"Simulated win rate against the whole pool"`
	Low       *float64 `json:"low,omitempty" doc:"Of the 95% interval of simulated"`
	High      *float64 `json:"high,omitempty" doc:"Of the 95% interval of simulated"`
	Fights    int      `json:"fights,omitempty" doc:"The fights behind simulated"`
	// Against is for the target of mine --against. The figures above are for the pool.
	Against *WinRate `json:"against,omitempty" hidden:"true"`
}

// NewLineup describes an evaluation.
func NewLineup(g *game.Game, e study.Evaluation) Lineup {
	result := Lineup{
		Lineup: g.Format(e.Lineup), Size: len(e.Lineup.Units), Gold: g.Gold(e.Lineup),
		Traits: g.FormatTraits(e.Lineup), Predicted: cmp.Or(e.Predicted, e.Labelled, e.Learned), Labelled: e.Labelled, Learned: e.Learned,
	}
	if label := e.Simulated; label != nil {
		low, high := stat.Wilson(label.Strength, label.Fights)
		result.Simulated, result.Low, result.High, result.Fights = &label.Strength, &low, &high, label.Fights
	}
	if e.Against != nil {
		result.Against = new(NewWinRate(*e.Against))
	}
	return result
}

// WinRate is a simulated win rate with its 95% interval.
type WinRate struct {
	WinRate float64 `json:"win_rate"`
	Low     float64 `json:"low"`
	High    float64 `json:"high"`
	Fights  int     `json:"fights"`
}

// NewWinRate adds the interval to a win rate.
func NewWinRate(w analysis.WinRate) WinRate {
	low, high := w.Interval()
	return WinRate{w.Rate, low, high, w.Fights}
}

// Lineups is the result of eval or mine.
type Lineups struct {
	Lineups []Lineup `json:"lineups"`
}

// NewLineups describes evaluations.
func NewLineups(g *game.Game, evaluations []study.Evaluation) Lineups {
	return Lineups{List(evaluations, func(e study.Evaluation) Lineup { return NewLineup(g, e) })}
}
