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
	screen := ga.HuntPlan{Survivors: p.Top, Trial: rankTrial}.Cost(rankSources * entrantsEach * p.Top)
	return screen + p.Top*(p.Generations*ga.ClimbCost+p.Fights+pool)
}

// Rank returns the best lineups of a level, with searched cells, by their win rate against its
// field. They come from the meta's builds, from the sweep's finds, and from the network's best.
// The field's boards stand as their archetypes do in the meta, which may be nil.
func (l *Lab) Rank(ctx context.Context, field Field, meta *Meta, finds []Find, plan RankPlan) ([]Find, error) {
	var builds []game.Lineup
	if meta != nil {
		builds = meta.Mix().Lineups()
	}
	met, guide := slices.Clone(field.Met()), l.guide(field.Met())
	for i := range met {
		met[i].Lineup = standLike(l.Game, met[i].Lineup, builds)
	}
	var entrants []game.Lineup
	for _, source := range [rankSources][]game.Lineup{l.minedAt(field.Level, finds), field.Solved.Lineups(), builds} {
		for _, lineup := range fittest(source, guide, entrantsEach*plan.Top) {
			if !lineup.HasCells() {
				lineup = standLike(l.Game, lineup, builds)
			}
			entrants = append(entrants, lineup)
		}
	}
	arena := l.arena(EitherWay(l.Game, met), l.levelSeed("rank", field.Level))
	best, err := arena.Screen(ctx, entrants, ga.HuntPlan{Survivors: plan.Top, Trial: rankTrial})
	if err != nil {
		return nil, err
	}
	if best, err = arena.Climb(ctx, best, plan.Generations); err != nil {
		return nil, err
	}
	return l.rate(ctx, arena, best, field.Level, plan.Fights)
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

// rate has lineups fight an arena's field and the whole pool afresh, and orders them by the first.
func (l *Lab) rate(
	ctx context.Context, arena *ga.Arena, lineups []game.Lineup, level game.Level, fights int,
) ([]Find, error) {
	measured, err := arena.Measure(ctx, lineups, fights)
	if err != nil {
		return nil, err
	}
	rows, labeller := dataset.Rows(dataset.Mined, lineups...), dataset.Labeller{Game: l.Game, Judge: l.Judge, Pool: l.Pool}
	if err := labeller.Label(ctx, rows, len(l.Pool), l.seed("ranked")); err != nil {
		return nil, err
	}
	ranked := make([]Find, len(rows))
	for i, row := range rows {
		row.Lineup.Sort()
		ranked[i] = Find{Level: level, Origin: Ranked, Rated: Rated{
			Lineup: row.Lineup, Predicted: new(l.Model.Strength(row.Lineup)),
			Simulated: WinRate{row.Strength, row.Fights}, Field: WinRateOf(measured[i]),
		}}
	}
	slices.SortStableFunc(ranked, func(a, b Find) int { return cmp.Compare(b.Field.Rate, a.Field.Rate) })
	return ranked, nil
}
