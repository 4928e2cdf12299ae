package wire

import (
	"cmp"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/model"
)

// Lineup is a lineup with what is known of its strength.
type Lineup struct {
	Lineup string   `json:"lineup"`
	Size   int      `json:"size" doc:"The slots that it fills"`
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
	Unseen    []string `json:"unseen,omitempty" doc:"Its augments and numbers that fights use and predictions do not"`
	Field     *WinRate `json:"field,omitempty" doc:"Simulated win rate against the field of its level"`
	Against   *Versus  `json:"against,omitempty" doc:"How it does against the opponent that was named"`
}

// NewLineup describes a rated lineup.
func NewLineup(g *game.Game, r analysis.Rated) Lineup {
	result := Lineup{
		Lineup: g.Format(r.Lineup), Size: g.Size(r.Lineup), Gold: g.Gold(r.Lineup), Traits: g.FormatTraits(r.Lineup),
		Predicted: cmp.Or(r.Predicted, r.Labelled, r.Learned), Labelled: r.Labelled, Learned: r.Learned,
	}
	result.Unseen = model.Unseen(g, r.Lineup)
	if r.Simulated.Fights > 0 {
		e := r.Simulated.Estimate()
		result.Simulated, result.Low, result.High, result.Fights = &e.Value, &e.Low, &e.High, r.Simulated.Fights
	}
	if r.Field.Fights > 0 {
		result.Field = new(newWinRate(r.Field))
	}
	if r.Matchup != nil || r.Against.Fights > 0 {
		result.Against = newVersus(r)
	}
	return result
}

// Versus is a lineup's win rate against one opponent, as far as it was simulated and predicted.
type Versus struct {
	WinRate   *float64 `json:"win_rate,omitempty" doc:"Simulated"`
	Low       *float64 `json:"low,omitempty" doc:"Of the 95% interval of win_rate"`
	High      *float64 `json:"high,omitempty" doc:"Of the 95% interval of win_rate"`
	Fights    int      `json:"fights,omitempty" doc:"The fights behind win_rate"`
	Predicted *float64 `json:"predicted,omitempty" doc:"By the network, which sees no cells"`
}

func newVersus(r analysis.Rated) *Versus {
	if r.Against.Fights == 0 {
		return &Versus{Predicted: r.Matchup}
	}
	w := newWinRate(r.Against)
	return &Versus{&w.WinRate, &w.Low, &w.High, w.Fights, r.Matchup}
}

// WinRate is a simulated win rate with its 95% interval.
type WinRate struct {
	WinRate float64 `json:"win_rate"`
	Low     float64 `json:"low"`
	High    float64 `json:"high"`
	Fights  int     `json:"fights"`
}

// newWinRate adds the interval to a win rate.
func newWinRate(w analysis.WinRate) WinRate {
	e := w.Estimate()
	return WinRate{e.Value, e.Low, e.High, w.Fights}
}

// Lineups is the result of eval or mine.
type Lineups struct {
	Lineups []Lineup `json:"lineups"`
	// Given is the lineup of mine --place, before it was placed.
	Given *Lineup `json:"given,omitempty"`
}

// NewLineups describes rated lineups.
func NewLineups(g *game.Game, rated []analysis.Rated) Lineups {
	return Lineups{Lineups: List(rated, func(e analysis.Rated) Lineup { return NewLineup(g, e) })}
}

// NewPlacement describes a lineup before and after a search for its cells.
func NewPlacement(g *game.Game, given, placed analysis.Rated) Lineups {
	return Lineups{[]Lineup{NewLineup(g, placed)}, new(NewLineup(g, given))}
}
