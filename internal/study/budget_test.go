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
			c := testkit.Must(preset.within(fights, g)).cost(g)
			if c.total() > fights || c.total() < fights*99/100 || c.training < fights*2/5 {
				t.Errorf("%s within %d: %+v", preset.name, fights, c)
			}
		}
	}
	if _, err := presets[1].within(500, g); err == nil || !strings.Contains(err.Error(), "at least 1,") {
		t.Errorf("got %v", err)
	}
}
