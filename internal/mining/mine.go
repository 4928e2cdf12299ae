package mining

import (
	"cmp"
	"context"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/model"
)

// Query says which lineups to mine.
type Query struct {
	game.Constraints
	Top int
	// Restarts is the effort of the search. Zero means the usual one.
	Restarts int
	// Bag holds the items to hand out. If it is nil, they are the usual ones.
	Bag *[]game.ItemID
	// Source chooses the model to search with. It may be empty.
	Source Source
	// Simulate has each find fight the whole pool.
	Simulate bool
	// Against, unless nil, is a lineup to beat, in place of the pool.
	Against *game.Lineup
	// Fights, unless zero, is the most to spend. A search that needs more ends with judge.ErrSpent.
	Fights int
}

// spareFinds is the fewest lineups, beyond those asked for, that fights choose among.
const spareFinds = 5

// Mine returns the best lineups that meet a query: the strongest or, if it is
// against a lineup, those that beat it most often.
func (m *Miner) Mine(ctx context.Context, q Query) ([]analysis.Rated, error) {
	guide, err := m.Models.from(q.Source)
	if err != nil {
		return nil, err
	}
	budgeted := *m
	budgeted.Judge = (&judge.Budget{Limit: q.Fights}).Before(m.Judge)
	if q.Against != nil {
		return budgeted.counters(ctx, guide, q)
	}
	return budgeted.strongest(ctx, guide, q)
}

// Habits returns those that equip a query's lineups. They are nil if it names its own bag.
func (m *Miner) Habits(q Query) *ga.Habits {
	if q.Bag != nil || !m.Game.Mining.Items {
		return nil
	}
	return ga.LearnHabits(m.Game, m.Pool, game.Level{Size: q.Size, Gold: q.Gold})
}

// items returns the options that equip a query's lineups.
func (m *Miner) items(q Query) ga.Options {
	if q.Bag != nil {
		return ga.Options{Items: *q.Bag}
	}
	return ga.Options{Habits: m.Habits(q)}
}

// strongest has the network that learned from fights propose more lineups than
// were asked for, and lets fights decide. Any other model's finds keep its order,
// since fights are not what it predicts.
func (m *Miner) strongest(ctx context.Context, guide *model.Model, q Query) ([]analysis.Rated, error) {
	size := m.items(q)
	size.Top, size.Restarts = q.Top, q.Restarts
	byFights := q.Simulate && guide == m.Models.Fights
	if byFights {
		size.Top += max(spareFinds, q.Top/2)
	}
	lineups, err := m.search(ctx, guide.Strength, q.Constraints, size)
	if err != nil {
		return nil, err
	}
	rated, err := m.Evaluate(ctx, lineups, q.Simulate)
	if byFights {
		slices.SortStableFunc(rated, func(a, b analysis.Rated) int { return cmp.Compare(b.Strength(), a.Strength()) })
	}
	return rated[:min(q.Top, len(rated))], err
}

// counters searches by fighting the query's target, with a model as the guide.
func (m *Miner) counters(ctx context.Context, guide *model.Model, q Query) ([]analysis.Rated, error) {
	plan, err := m.counterPlan(q)
	if err != nil {
		return nil, err
	}
	lab := analysis.Lab{
		Game: m.Game, Judge: m.Judge, Model: guide,
		Seed: rng.For(m.Seed, "mine against"), Workers: m.Workers, Progress: m.Progress,
	}
	counters, err := lab.Counters(ctx, *q.Against, m.minable(q.Constraints), m.items(q), plan)
	if err != nil {
		return nil, err
	}
	lineups := make([]game.Lineup, min(q.Top, len(counters)))
	for i := range lineups {
		lineups[i] = counters[i].Lineup
	}
	rated, err := m.Evaluate(ctx, lineups, q.Simulate)
	for i := range rated {
		rated[i].Against = counters[i].WinRate
	}
	return rated, err
}

// counterPlan shrinks the search to what is left of the query's budget once its
// finds have fought the pool. A third goes to confirming them.
func (m *Miner) counterPlan(q Query) (ga.HuntPlan, error) {
	const (
		leastConfirm = 20
		// breeding is the most fights that a generation takes for each survivor, and
		// starting the most for each lineup that the search starts from.
		breeding, starting = 128, 32
	)
	plan := ga.HuntPlan{Generations: 24, Survivors: q.Top + spareFinds, Trial: 4, Confirm: 1000}
	if q.Fights == 0 {
		return plan, nil
	}
	starts := plan.Survivors
	for _, trait := range m.Game.Traits {
		starts += len(trait.Tiers)
	}
	each := (q.Fights - q.Top*len(m.Pool) - starts*starting) / plan.Survivors
	plan.Confirm = min(plan.Confirm, each/3)
	plan.Generations = min(plan.Generations, (each-plan.Confirm)/breeding)
	if plan.Generations < 1 || plan.Confirm < leastConfirm {
		return plan, judge.ErrSpent
	}
	return plan, nil
}
