package mining

import (
	"cmp"
	"context"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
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
	// ForLevel has lineups judged against the boards of the level of their size, in place of the pool.
	ForLevel bool
	// Against, unless nil, is a lineup to beat, in place of either.
	Against *game.Lineup
	// Fights, unless zero, is the most to spend. A search that needs more ends with judge.ErrSpent.
	Fights int
}

// spareFinds is the fewest lineups, beyond those asked for, that fights choose among.
const spareFinds = 5

// Mine returns the best lineups that meet a query: those that most often beat
// its opponent, the boards of its level, or else the pool.
func (m *Miner) Mine(ctx context.Context, q Query) ([]analysis.Rated, error) {
	guide, err := m.Models.from(q.Source)
	if err != nil {
		return nil, err
	}
	switch m := m.within(q.Fights); {
	case q.Against != nil:
		return m.counters(ctx, guide, q)
	case q.ForLevel:
		return m.bestAtLevel(ctx, guide, q)
	default:
		return m.strongest(ctx, guide, q)
	}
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
	byFights := q.Simulate && guide == m.Models.Fights
	lineups, err := m.propose(ctx, guide.Strength, q, byFights)
	if err != nil {
		return nil, err
	}
	rated, err := m.Evaluate(ctx, lineups, nil, q.Simulate)
	if byFights {
		slices.SortStableFunc(rated, func(a, b analysis.Rated) int { return cmp.Compare(b.Strength(), a.Strength()) })
	}
	return rated[:min(q.Top, len(rated))], err
}

// propose returns a query's fittest lineups, with some to spare if fights are to choose among them.
func (m *Miner) propose(ctx context.Context, f ga.Fitness, q Query, spare bool) ([]game.Lineup, error) {
	size := m.items(q)
	size.Top, size.Restarts = q.Top, q.Restarts
	if spare {
		size.Top += max(spareFinds, q.Top/2)
	}
	return m.search(ctx, f, q.Constraints, size)
}
