package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/table"
)

type lineupResult struct {
	Lineup string   `json:"lineup"`
	Size   int      `json:"size"`
	Gold   int      `json:"gold"`
	Traits []string `json:"traits"`
	// Predicted is from the network that learned from fights or, in a study that
	// has none, the same as the first of the two below.
	Predicted *float64 `json:"predicted,omitempty"`
	Labelled  *float64 `json:"labelled,omitempty"`
	Learned   *float64 `json:"learned,omitempty"`
	Simulated *float64 `json:"simulated,omitempty"`
	Low       *float64 `json:"low,omitempty"`
	High      *float64 `json:"high,omitempty"`
	Fights    int      `json:"fights,omitempty"`
	// Against is for the target of mine --against. The figures above are for the pool.
	Against *winRateResult `json:"against,omitempty"`
}

func newLineupResult(g *game.Game, e study.Evaluation) lineupResult {
	result := lineupResult{
		Lineup: g.Format(e.Lineup), Size: len(e.Lineup.Units), Gold: g.Gold(e.Lineup),
		Traits: table.Traits(g, e.Lineup), Predicted: cmp.Or(e.Predicted, e.Labelled, e.Learned), Labelled: e.Labelled, Learned: e.Learned,
	}
	if label := e.Simulated; label != nil {
		low, high := stat.Wilson(label.Strength, label.Fights)
		result.Simulated, result.Low, result.High, result.Fights = &label.Strength, &low, &high, label.Fights
	}
	if e.Against != nil {
		result.Against = new(newWinRateResult(*e.Against))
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
			t.linef("%2d. %s", i+1, l.Lineup)
			t.linef("    %s", strings.Join(append([]string{fmt.Sprintf("%d gold", l.Gold)}, l.Traits...), ", "))
			describeStrength(t, evaluations[i])
		}
		if len(evaluations) > 0 && evaluations[0].Predicted == nil && evaluations[0].Simulated == nil && evaluations[0].Against == nil {
			t.linef("Nothing was simulated: these figures are a model's, and no fight has checked them.")
		}
	})
}

func describeStrength(t *text, e study.Evaluation) {
	if w := e.Against; w != nil {
		t.linef("    Win rate against the target: %s simulated (%s)", report.Precise(w.Rate), report.Interval(w.Rate, w.Fights))
	}
	var figures []string
	if label := e.Simulated; label != nil {
		figures = append(figures, fmt.Sprintf("%s simulated (%s)", report.Precise(label.Strength), report.Interval(label.Strength, label.Fights)))
	}
	if e.Predicted != nil {
		figures = append(figures, report.Precise(*e.Predicted)+" predicted")
	}
	if figures != nil {
		t.linef("    Win rate against the pool: %s", strings.Join(figures, ", "))
	}
	if e.Labelled != nil {
		t.linef("    Win rate as in your labels: %s predicted", report.Precise(*e.Labelled))
	}
	if e.Learned != nil {
		t.linef("    Places above the median real board: %s predicted from history", report.Precise(*e.Learned))
	}
}
