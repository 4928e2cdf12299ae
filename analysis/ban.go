package analysis

import (
	"context"
	"math"
	"slices"

	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/parallel"
	"github.com/lineuplab/muster/internal/stat"
)

// measureBans sets the Ban of each assessment and its steps. A ban costs nothing
// at a level whose best lineup does without it, and is not counted at a level
// that it leaves with no lineup at all. Each level counts by its weight.
func (l *Lab) measureBans(ctx context.Context, assessments []Assessment, effort Effort) error {
	const pairsShare = 5
	var worths []*Worth
	for i := range assessments {
		worths = append(worths, &assessments[i].Worth)
		for j := range assessments[i].Steps {
			worths = append(worths, &assessments[i].Steps[j])
		}
	}
	levels, total := l.Game.Mining.Levels, 0.0
	for _, level := range levels {
		total += levelWeight(l.Game, level)
	}
	l.start("Banning what the best lineups hold", len(levels))
	for i, level := range levels {
		size := homeSearch
		size.Top, size.Restarts = 1, effort.BanRestarts
		options := l.options(size, level, l.seed("ban", uint64(i)))
		best, err := l.bestLineup(ctx, level, options)
		if err != nil {
			return err
		}
		held := slices.DeleteFunc(slices.Clone(worths), func(w *Worth) bool { return !w.in(l.Game, best) })
		fallbacks, err := l.mineWithout(ctx, level, options, held)
		if err != nil {
			return err
		}
		for j, w := range held {
			if len(fallbacks[j]) == 0 {
				continue
			}
			c := contrast{best, []game.Lineup{fallbacks[j][0].Lineup}}
			fightSeed := l.seed("ban fights", uint64(i))
			lead, err := l.fightContrasts(ctx, []contrast{c}, l.everyone, effort.Pairs/pairsShare, fightSeed)
			if err != nil {
				return err
			}
			n := total / levelWeight(l.Game, level)
			w.Ban = stat.Measure{Value: w.Ban.Value + lead.Value/n, Error: math.Hypot(w.Ban.Error, lead.Error/n)}
		}
		l.advance(1)
	}
	return nil
}

// bestLineup searches harder than for a ban, whose cost it could otherwise hide.
func (l *Lab) bestLineup(ctx context.Context, level game.Level, options ga.Options) (game.Lineup, error) {
	options.Restarts *= 2
	result, err := ga.Mine(ctx, l.Game, l.Model.Strength, l.constraints(level), options)
	if err != nil {
		return game.Lineup{}, err
	}
	return result.Finds[0].Lineup, nil
}

func (l *Lab) mineWithout(
	ctx context.Context, level game.Level, options ga.Options, banned []*Worth,
) ([][]ga.Find, error) {
	finds := make([][]ga.Find, len(banned))
	return finds, parallel.For(ctx, l.Workers, len(banned), func(_, job int) (err error) {
		lacks := func(lineup game.Lineup) bool { return !banned[job].in(l.Game, lineup) }
		finds[job], err = l.mineOnly(ctx, l.constraints(level), options, lacks)
		return err
	})
}
