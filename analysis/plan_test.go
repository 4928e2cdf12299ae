package analysis_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/testkit"
)

func (a appraised) planner() analysis.Planner {
	return analysis.Planner{Lab: a.lab, Scene: a.scene, Boards: 800}
}

func TestAPlanMendsWhatWasPlantedWithNumbersLikeItsPeers(t *testing.T) {
	fair := choir().Knobs
	for _, planted := range [][]string{
		{"piece.Alto 1.health=+100%", "piece.Alto 1.attack=+100%"},
		{"piece.Bass 3.attack=-50%"},
		{"trait.Tenor.armor=150"},
		{"item.Drum.attack=600"},
		{"cost.3.health=+9900%", "cost.3.attack=+9900%"},
	} {
		a := appraise(t, choir(planted...), nil)
		plan := testkit.Must(a.planner().Plan(t.Context(), a.Verdicts, a.Outliers()))
		outcome := testkit.Must(a.planner().Check(t.Context(), plan, analysis.SequelPlan{}, 40_000))
		after := analysis.Rule(a.lab.Game, outcome.Assessments, nil, a.Band)
		if len(plan.Turns) == 0 || len(plan.Turns) > len(planted) || len(after.Outliers()) > 0 {
			t.Errorf("%q is answered by %q, which leaves %v", planted, plan.Overrides(), after.Worst().Estimate)
		}
		for _, turn := range plan.Turns {
			at := slices.IndexFunc(fair, func(k game.Knob) bool { return k.Path == turn.New.Path })
			if turn.Kind != analysis.Piece {
				continue
			}
			was, now := turn.Old.Values[0]-fair[at].Values[0], turn.New.Values[0]-fair[at].Values[0]
			if was*now < 0 || math.Abs(now) >= math.Abs(was) {
				t.Errorf("%s leaves the range of its peers", turn.Set)
			}
		}
	}
}

func TestAPlanKeepsToTheDesignersLimits(t *testing.T) {
	a := appraise(t, choir("piece.Alto 1.health=+100%", "piece.Alto 1.attack=+100%", "piece.Bass 3.attack=-50%"), nil)
	p := a.planner()
	p.MostChanges = 1
	p.Limits = func(knob game.Knob) (analysis.Leeway, bool) {
		if strings.HasSuffix(knob.Path, ".health") {
			return analysis.Leeway{Least: 0.8, Most: 1}, true
		}
		return analysis.Leeway{Least: 1, Most: 1}, true
	}
	plan := testkit.Must(p.Plan(t.Context(), a.Verdicts, a.Outliers()))
	if want := []string{"piece.Alto 1.health=480"}; !slices.Equal(plan.Overrides(), want) {
		t.Errorf("got %q, want %q", plan.Overrides(), want)
	}
}

func TestAPlanWhoseFightsRunOutKeepsWhatItHadSettled(t *testing.T) {
	a := appraise(t, choir("piece.Alto 1.health=+60%", "piece.Bass 3.attack=-50%"), nil)
	within := func(budget *judge.Budget) (*analysis.Plan, error) {
		p := a.planner()
		p.Judge = func(g *game.Game, _ []string) (battle.Judge, error) {
			return budget.Before(battle.NewEngine(g, 0)), nil
		}
		return p.Plan(t.Context(), a.Verdicts, a.Outliers())
	}
	unlimited := new(judge.Budget)
	whole := testkit.Must(within(unlimited))
	cut, err := within(&judge.Budget{Limit: unlimited.Spent() - 1})
	if !errors.Is(err, judge.ErrSpent) || len(whole.Turns) != 2 ||
		!slices.Equal(cut.Overrides(), whole.Overrides()[:1]) {
		t.Errorf("got %q of %q, and %v", cut.Overrides(), whole.Overrides(), err)
	}
}
