package study

import (
	"cmp"
	"context"
	"math"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/model"
)

// search completes a plan's options for one purpose.
func (s *Study) search(options ga.Options, purpose string, keys ...uint64) ga.Options {
	options.Seed, options.Workers = s.seed(purpose, keys...), s.workers
	return options
}

// sweep sweeps each level with the items that are usual in the pool at its gold.
func (s *Study) sweep(ctx context.Context, m *model.Model, levels []game.Level, pool []game.Lineup, options ga.Options, title string) (all []ga.Search, err error) {
	track, each := s.track(title), make([]ga.Options, len(levels))
	for i, level := range levels {
		each[i] = options
		each[i].Items = s.usualItems(pool, level.Gold)
	}
	if s.ring.Farm != nil {
		return s.ring.Farm.Sweep(ctx, m, levels, each, track)
	}
	for i := range levels {
		searches, err := ga.Sweep(ctx, s.Game, m.Strength, levels[i:i+1], each[i], func(done, total int) {
			track(i*total+done, len(levels)*total)
		})
		if err != nil {
			return nil, err
		}
		all = append(all, searches...)
	}
	return all, nil
}

// usualItems returns the bag for a search with a gold limit, or with none if it is zero.
func (s *Study) usualItems(pool []game.Lineup, gold int) []game.ItemID {
	return dataset.UsualItems(s.Game, pool, cmp.Or(gold, math.MaxInt32))
}

// distinctFinds returns the searches' lineups without repeats, and without those in known.
func (s *Study) distinctFinds(searches []ga.Search, known []game.Lineup) []game.Lineup {
	seen := s.newLineupSet(known)
	var lineups []game.Lineup
	for _, search := range searches {
		for _, find := range search.Finds {
			if !seen.has(find.Lineup) {
				seen.add(find.Lineup)
				lineups = append(lineups, find.Lineup)
			}
		}
	}
	return lineups
}
