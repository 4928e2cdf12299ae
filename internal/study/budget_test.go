package study

import (
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestAPlanKeepsToItsBudgetAndSpendsMostOnTraining(t *testing.T) {
	g := testkit.Must(game.Load("emberwild", game.Options{}))
	for _, preset := range presets[:3] {
		for fights := 2000; fights <= MaxBudget; fights += fights / 3 {
			p := testkit.Must(preset.within(fights, g, Stages))
			total, training := p.cost(g, Stages), p.generated.lineups*p.generated.fights
			if total > fights || total < fights*99/100 || training < fights/3 {
				t.Errorf("%s within %d: %d in all, and %d for training", preset.name, fights, total, training)
			}
		}
	}
	if _, err := presets[1].within(500, g, Stages); err == nil || !strings.Contains(err.Error(), "at least 1,") {
		t.Errorf("got %v", err)
	}
}
