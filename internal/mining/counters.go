package mining

import (
	"context"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/model"
)

// counters has a model propose lineups against the query's target, and fights improve and rank them.
func (m *Miner) counters(ctx context.Context, guide *model.Model, q Query) ([]analysis.Rated, error) {
	plan, err := afford(q.Fights, func(e effort) (ga.HuntPlan, int) {
		plan := ga.HuntPlan{
			Generations: e.of(24, 1), Survivors: q.Top + spareFinds,
			Trial: 4, Confirm: e.of(confirmFights, leastConfirm),
		}
		return plan, analysis.CountersCost(m.Game, plan) + m.poolCost(q)
	})
	if err != nil {
		return nil, err
	}
	counters, err := m.lab(guide, "mine against").Counters(ctx, *q.Against, m.minable(q.Constraints), m.items(q), plan)
	if err != nil {
		return nil, err
	}
	counters = counters[:min(q.Top, len(counters))]
	rated, err := m.Evaluate(ctx, analysis.LineupsOf(counters), nil, q.Simulate)
	for i := range rated {
		rated[i].Against, rated[i].Matchup = counters[i].WinRate, m.Models.matchup(rated[i].Lineup, *q.Against)
	}
	return rated, err
}
