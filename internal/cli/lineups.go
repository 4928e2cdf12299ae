package cli

import (
	"fmt"
	"strings"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/wire"
)

// showLineups prints the result of eval or mine.
func (a *app) showLineups(g *game.Game, rated []analysis.Rated) error {
	result := wire.NewLineups(g, rated)
	return show(a, result, func(t *text) {
		for i, l := range result.Lineups {
			t.linef("%2d. %s", i+1, l.Lineup)
			t.linef("    %s", strings.Join(append([]string{fmt.Sprintf("%d gold", l.Gold)}, l.Traits...), ", "))
			describeStrength(t, rated[i])
		}
		if len(rated) > 0 && rated[0].Predicted == nil && rated[0].Simulated.Fights+rated[0].Against.Fights == 0 {
			t.linef("Nothing was simulated: these figures are a model's, and no fight has checked them.")
		}
	})
}

func describeStrength(t *text, e analysis.Rated) {
	describeRate(t, "the target", e.Against, e.Matchup)
	describeRate(t, "the field", e.Field, nil)
	describeRate(t, "the pool", e.Simulated, e.Predicted)
	if e.Labelled != nil {
		t.linef("    Win rate as in your labels: %s predicted", words.Precise(*e.Labelled))
	}
	if e.Learned != nil {
		t.linef("    Places above the median real board: %s predicted from history", words.Precise(*e.Learned))
	}
}

// describeRate writes what is known of a win rate against something, if anything is.
func describeRate(t *text, against string, simulated analysis.WinRate, predicted *float64) {
	var figures []string
	if simulated.Fights > 0 {
		figures = append(figures, simulatedRate(simulated))
	}
	if predicted != nil {
		figures = append(figures, words.Precise(*predicted)+" predicted")
	}
	if figures != nil {
		t.linef("    Win rate against %s: %s", against, strings.Join(figures, ", "))
	}
}

func simulatedRate(w analysis.WinRate) string {
	return fmt.Sprintf("%s simulated (%s)", words.Precise(w.Rate), report.Interval(w.Rate, w.Fights))
}
