package analysis

import (
	"cmp"
	"context"
	"slices"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
)

// RankPlan sizes the ranking of a level's best lineups.
type RankPlan struct {
	// Top is how many are ranked, and Generations how long the cells of each are searched.
	Top, Generations int
	// Fights is how many each has against the field.
	Fights int
}

const (
	// entrantsEach is how many lineups each source puts forward for a place in the ranking.
	entrantsEach = 2
	rankSources  = 3
	rankTrial    = 16
)

// Cost returns the most fights that a level's ranking takes, with a pool of some size.
func (p RankPlan) Cost(pool int) int {
	return p.ContendCost(rankSources*entrantsEach*p.Top) + p.Top*pool
}

// ContendCost returns the most fights that Contend takes, with some number of entrants.
func (p RankPlan) ContendCost(entrants int) int {
	return p.screen().Cost(entrants) + p.Top*(p.Generations*ga.ClimbCost+p.Fights)
}

func (p RankPlan) screen() ga.HuntPlan { return ga.HuntPlan{Survivors: p.Top, Trial: rankTrial} }

// Rank returns the best lineups of a level, with searched cells, by their win rate against its
// field. They come from the meta's builds, from the sweep's finds, and from the network's best.
// Any of the finds that an earlier ranking chose are entered too.
// The field's boards stand as their archetypes do in the meta, which may be nil.
func (l *Lab) Rank(ctx context.Context, field Field, meta *Meta, finds []Find, plan RankPlan) ([]Find, error) {
	o, guide := field.Opposition(l.Game, meta), l.guide(field.Met())
	var holders, swept []Find
	for _, find := range finds {
		if find.Origin == Ranked {
			holders = append(holders, find)
		} else {
			swept = append(swept, find)
		}
	}
	entrants, mined := l.minedAt(field.Level, holders), l.minedAt(field.Level, swept)
	for _, source := range [rankSources][]game.Lineup{mined, field.Solved.Lineups(), o.Builds} {
		entrants = append(entrants, fittest(source, guide, entrantsEach*plan.Top)...)
	}
	best, err := l.Contend(ctx, entrants, o, plan)
	if err != nil {
		return nil, err
	}
	return l.rate(ctx, best, field.Level)
}

// Contend has lineups fight an opposition for plan.Top places, and searches the cells of those that
// win one. It returns them unsorted, with win rates on seeds that nothing was chosen on.
func (l *Lab) Contend(ctx context.Context, entrants []game.Lineup, o Opposition, plan RankPlan) ([]Counter, error) {
	entrants = slices.Clone(entrants)
	for i, lineup := range entrants {
		if !lineup.HasCells() {
			entrants[i] = standLike(l.Game, lineup, o.Builds)
		}
	}
	arena := l.arena(o.Boards, l.levelSeed("rank", o.Level))
	best, err := arena.Screen(ctx, entrants, plan.screen())
	if err != nil {
		return nil, err
	}
	if best, err = arena.Climb(ctx, best, plan.Generations); err != nil {
		return nil, err
	}
	measured, err := arena.Measure(ctx, best, plan.Fights)
	return countersOf(measured), err
}

// fittest returns up to top lineups, varied as by ga.Varied.
func fittest(lineups []game.Lineup, fitness ga.Fitness, top int) (best []game.Lineup) {
	finds := make([]ga.Find, len(lineups))
	for i, lineup := range lineups {
		finds[i] = ga.Find{Lineup: lineup, Fitness: fitness(lineup)}
	}
	for _, find := range ga.Varied(finds, top) {
		best = append(best, find.Lineup)
	}
	return best
}

// rate has a field's contenders fight the whole pool, and orders them by how they did against the field.
func (l *Lab) rate(ctx context.Context, contenders []Counter, level game.Level) ([]Find, error) {
	rows := dataset.Rows(dataset.Mined, LineupsOf(contenders)...)
	labeller := dataset.Labeller{Game: l.Game, Judge: l.Judge, Pool: l.Pool}
	if err := labeller.Label(ctx, rows, len(l.Pool), l.seed("ranked")); err != nil {
		return nil, err
	}
	ranked := make([]Find, len(rows))
	for i, row := range rows {
		row.Lineup.Sort()
		ranked[i] = Find{Level: level, Origin: Ranked, Rated: Rated{
			Lineup: row.Lineup, Predicted: new(l.Model.Strength(row.Lineup)),
			Simulated: WinRate{row.Strength, row.Fights}, Field: contenders[i].WinRate,
		}}
	}
	slices.SortStableFunc(ranked, func(a, b Find) int { return cmp.Compare(b.Field.Rate, a.Field.Rate) })
	return ranked, nil
}
