package mining

import (
	"cmp"
	"context"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/model"
)

// NearestLevel returns the one of the game's mined levels that is nearest in size, and of
// those in gold. The richer wins a tie, and a Gold of zero asks for the richest.
func NearestLevel(g *game.Game, want game.Level) game.Level {
	apart := func(a, b int) int { return max(a-b, b-a) }
	return slices.MinFunc(g.Mining.Levels, func(a, b game.Level) int {
		byGold := 0
		if want.Gold > 0 {
			byGold = cmp.Compare(apart(a.Gold, want.Gold), apart(b.Gold, want.Gold))
		}
		bySize := cmp.Compare(apart(a.Size, want.Size), apart(b.Size, want.Size))
		return cmp.Or(bySize, byGold, cmp.Compare(b.Gold, a.Gold))
	})
}

// level returns the mined level of a query's size that is nearest to its gold. If the
// game mines none of that size, it is the query's own, which has no field.
func (q Query) level(g *game.Game) game.Level {
	own := game.Level{Size: q.Size, Gold: q.Gold}
	if nearest := NearestLevel(g, own); nearest.Size == own.Size {
		return nearest
	}
	return own
}

// WantsField reports whether fights against its level's field would rank a query's finds.
func (q Query) WantsField() bool {
	return q.ForLevel && q.Against == nil && q.Simulate && cmp.Or(q.Source, Fights) == Fights
}

// Field returns the one whose fights rank the finds of a query, if there is any.
func (m *Miner) Field(q Query) (field analysis.Opposition, ok bool) {
	if !q.WantsField() {
		return field, false
	}
	field, ok = m.Fields[q.level(m.Game)]
	return field, ok
}

// bestAtLevel searches by the predicted win rate against the boards of the query's level.
// With a field to fight, its finds are placed and ranked by that. Else they keep the model's order.
func (m *Miner) bestAtLevel(ctx context.Context, guide *model.Model, q Query) ([]analysis.Rated, error) {
	level := q.level(m.Game)
	field, byFights := m.Field(q)
	lineups, err := m.propose(ctx, func(l game.Lineup) float64 { return guide.FieldStrength(l, level) }, q, byFights)
	if err != nil {
		return nil, err
	} else if !byFights {
		return m.Evaluate(ctx, lineups, nil, q.Simulate)
	}
	plan, err := afford(q.Fights, func(e effort) (analysis.RankPlan, int) {
		plan := analysis.RankPlan{
			Top: q.Top + e.of(spareFinds, 0), Generations: e.of(8, 0), Fights: e.of(confirmFights, leastConfirm),
		}
		return plan, plan.ContendCost(len(lineups)) + m.poolCost(q)
	})
	if err != nil {
		return nil, err
	}
	m.Progress.Start("Fighting the level's field", 1)
	best, err := m.lab(guide, "mine level").Contend(ctx, lineups, field, plan)
	if err != nil {
		return nil, err
	}
	m.Progress.Advance(1)
	slices.SortStableFunc(best, func(a, b analysis.Counter) int { return cmp.Compare(b.Rate, a.Rate) })
	rated, err := m.Evaluate(ctx, analysis.LineupsOf(best[:min(q.Top, len(best))]), nil, q.Simulate)
	for i := range rated {
		rated[i].Field = best[i].WinRate
	}
	return rated, err
}
