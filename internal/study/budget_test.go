package study

import (
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestAPlanKeepsToItsBudgetAndSpendsMostOnTraining(t *testing.T) {
	g := testkit.Must(game.Load("emberwild", game.Options{}))
	for _, preset := range presets[:3] {
		for fights := 2000; fights <= MaxBudget; fights += fights / 20 {
			p := testkit.Must(preset.within(fights, g, Stages))
			total, training := p.cost(g, Stages), p.generated.cost()
			if total > fights || total < fights*99/100 || training < fights/3 {
				t.Errorf("%s within %d: %d in all, and %d for training", preset.name, fights, total, training)
			}
		}
	}
	if _, err := presets[1].within(500, g, Stages); err == nil || !strings.Contains(err.Error(), "at least 1,") {
		t.Errorf("got %v", err)
	}
}

func TestAStudyFightsNoMoreThanItsBudget(t *testing.T) {
	for _, fights := range []int{700, 4000, 20_000, 60_000} {
		req := request(t)
		req.Fights = &fights
		s := testkit.Must(Start(t.Context(), req))
		count := new(judge.Budget)
		s.Session.Judge = count.Before(s.Session.Judge)
		for _, stage := range Stages {
			before, judged, most := s.Folder.Fights(), count.Spent(), 0
			testkit.Must(0, s.Run(t.Context(), stage))
			if stage.cost != nil {
				most = stage.cost(&s.preset, s.Game)
			}
			spent, judged := s.Folder.Fights()-before, count.Spent()-judged
			// A plan also has the judges of other versions of the game fight.
			if spent > most || judged > spent || judged < spent && stage != Plan {
				t.Errorf("within %d, %s counts %d fights, its judge %d, and its cost is %d",
					fights, stage.Name, spent, judged, most)
			}
		}
		if spent := s.Folder.Fights(); spent > fights || spent < fights/2 {
			t.Errorf("within %d there were %d fights", fights, spent)
		}
		testkit.Must(0, s.Close())
	}
}
