package cli

import (
	"fmt"
	"strings"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/table"
)

type lineupResult struct {
	Lineup    string   `json:"lineup"`
	Size      int      `json:"size"`
	Gold      int      `json:"gold"`
	Traits    []string `json:"traits"`
	Predicted *float64 `json:"predicted,omitempty"`
	Simulated *float64 `json:"simulated,omitempty"`
	Low       *float64 `json:"low,omitempty"`
	High      *float64 `json:"high,omitempty"`
	Fights    int      `json:"fights,omitempty"`
}

func newLineupResult(g *game.Game, e study.Evaluation) lineupResult {
	result := lineupResult{
		Lineup: g.Format(e.Lineup), Size: len(e.Lineup.Units), Gold: g.Gold(e.Lineup),
		Traits: table.Traits(g, e.Lineup), Predicted: e.Predicted,
	}
	if label := e.Simulated; label != nil {
		low, high := stat.Wilson(label.Strength, label.Fights)
		result.Simulated, result.Low, result.High, result.Fights = &label.Strength, &low, &high, label.Fights
	}
	return result
}

// showLineups prints the result of eval or mine.
func (a *app) showLineups(g *game.Game, evaluations []study.Evaluation) error {
	var result struct {
		Lineups []lineupResult `json:"lineups"`
	}
	for _, e := range evaluations {
		result.Lineups = append(result.Lineups, newLineupResult(g, e))
	}
	return show(a, result, func(t *text) {
		for i, l := range result.Lineups {
			var figures []string
			if l.Simulated != nil {
				figures = append(figures, fmt.Sprintf("%s simulated (%s)", report.Precise(*l.Simulated), report.Interval(*l.Simulated, l.Fights)))
			}
			if l.Predicted != nil {
				figures = append(figures, report.Precise(*l.Predicted)+" predicted")
			}
			t.linef("%2d. %s", i+1, l.Lineup)
			t.linef("    %s", strings.Join(append([]string{fmt.Sprintf("%d gold", l.Gold)}, l.Traits...), ", "))
			t.linef("    Win rate against the pool: %s", strings.Join(figures, ", "))
		}
	})
}
