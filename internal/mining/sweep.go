package mining

import (
	"context"

	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
)

// Sweep searches each level once for every trait, and once with none forced, by the
// preferred model. Lineups are equipped by the pool's habits at their level.
func (m *Miner) Sweep(
	ctx context.Context, levels []game.Level, options ga.Options, progress func(done, total int),
) (all []ga.Search, err error) {
	guide, each := m.Models.Preferred(), make([]ga.Options, len(levels))
	for i, level := range levels {
		each[i] = options
		each[i].Habits = ga.LearnHabits(m.Game, m.Pool, level)
	}
	if m.Cluster != nil {
		return m.Cluster.Sweep(ctx, guide, levels, each, progress)
	}
	for i := range levels {
		searches, err := ga.Sweep(ctx, m.Game, guide.Strength, levels[i:i+1], each[i], func(done, total int) {
			progress(i*total+done, len(levels)*total)
		})
		if err != nil {
			return nil, err
		}
		all = append(all, searches...)
	}
	return all, nil
}

// Unconstrained is one search of a level as Sweep makes it, with no trait forced.
func (m *Miner) Unconstrained(ctx context.Context, level game.Level, options ga.Options) (ga.Result, error) {
	options.Habits = ga.LearnHabits(m.Game, m.Pool, level)
	constraints := m.minable(m.Game.AtLevel(level))
	return ga.Mine(ctx, m.Game, m.Models.Preferred().Strength, constraints, options)
}
