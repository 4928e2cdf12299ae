package cli

import (
	"fmt"
	"strings"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/wire"
)

// showLineups prints the result of eval or mine.
func (a *app) showLineups(g *game.Game, evaluations []study.Evaluation) error {
	result := wire.NewLineups(g, evaluations)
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
