package advisor

import (
	"cmp"
	"context"
	"slices"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

// duel fights lineups against one opponent.
type duel struct {
	game     *game.Game
	judge    battle.Judge
	opponent game.Lineup
	random   rng.Stream
}

// fight returns each lineup's outcomes on the same fresh seeds.
func (d *duel) fight(ctx context.Context, lineups []game.Lineup, fights int) ([][]battle.Outcome, error) {
	batch, seed := battle.Batch{Lineups: lineups, Opponents: []game.Lineup{d.opponent}}, d.random.Uint64()
	for i := range lineups {
		for fight := range fights {
			batch.Matches = append(batch.Matches, battle.Match{Lineup: int32(i), Seed: battle.SeriesSeed(seed, fight)})
		}
	}
	outcomes, err := battle.Decide(ctx, d.judge, batch)
	if err != nil {
		return nil, err
	}
	return slices.Collect(slices.Chunk(outcomes, fights)), nil
}

// race returns the index of the best lineup, by dropping the worse half again
// and again. The margin counts too, so that it can tell two sure losses apart.
func (d *duel) race(ctx context.Context, lineups []game.Lineup) (int, error) {
	type runner struct {
		index int
		score float64
	}
	runners := make([]runner, len(lineups))
	for i := range runners {
		runners[i].index = i
	}
	for fights := firstFights; len(runners) > 1; fights *= 2 {
		field := make([]game.Lineup, len(runners))
		for i, r := range runners {
			field[i] = lineups[r.index]
		}
		results, err := d.fight(ctx, field, fights)
		if err != nil {
			return 0, err
		}
		for i, outcomes := range results {
			for _, outcome := range outcomes {
				runners[i].score += outcome.Result.Score() + float64(outcome.Margin)
			}
		}
		slices.SortStableFunc(runners, func(a, b runner) int { return cmp.Compare(b.score, a.score) })
		runners = runners[:(len(runners)+1)/2]
	}
	return runners[0].index, nil
}

// rearrange races a placed lineup against other arrangements of its units.
func (d *duel) rearrange(ctx context.Context, l game.Lineup) (game.Lineup, error) {
	lineups := []game.Lineup{l, battle.Mirror(d.game, l)} // That is too many moves away to be found by them.
	for len(lineups) < arrangements {
		lineups = append(lineups, ga.Shuffle(d.game, l, &d.random))
	}
	winner, err := d.race(ctx, lineups)
	return lineups[winner], err
}

// confirm measures counters afresh, and sorts them by that.
func (d *duel) confirm(ctx context.Context, counters []Counter) error {
	lineups := make([]game.Lineup, len(counters))
	for i := range counters {
		lineups[i] = counters[i].Lineup
	}
	results, err := d.fight(ctx, lineups, confirmFights)
	for i, outcomes := range results {
		for _, outcome := range outcomes {
			counters[i].WinRate += outcome.Result.Score()
		}
		counters[i].WinRate, counters[i].Fights = counters[i].WinRate/confirmFights, confirmFights
	}
	sortCounters(counters)
	return err
}
