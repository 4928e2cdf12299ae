package dataset

import (
	"context"
	"math"
	"slices"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

// An opponent is fought with a chance of doubtGain times the standard deviation of the
// guessed outcome, and of at least leastChance.
const doubtGain, leastChance = 2, 0.06

// Guess sets rates[i] to a guess at a lineup's win rate against lineup i of a pool.
type Guess func(l game.Lineup, rates []float32)

// Estimate sets each row's label to an estimate of that from the whole pool, in fewer fights.
//
// It fights mostly the opponents whose outcome a guess is unsure of, and adds to the mean guess
// what those fights show it to miss, each divided by its chance of being fought. However wrong
// the guess is, that has no bias: a poor guess only adds noise. The margin is the weighted mean.
func (l *Labeller) Estimate(ctx context.Context, rows []Row, guess Guess, seed uint64) error {
	if len(l.Pool) == 0 {
		return errNoFights
	}
	for part := range slices.Chunk(rows, max(1, 2*batchFights/len(l.Pool))) {
		if err := l.estimateBatch(ctx, part, guess, seed); err != nil {
			return err
		}
	}
	return nil
}

func (l *Labeller) estimateBatch(ctx context.Context, rows []Row, guess Guess, seed uint64) error {
	type sampled struct{ guess, chance float64 }
	var samples []sampled
	batch, rates := battle.Batch{Lineups: Lineups(rows), Opponents: l.Pool}, make([]float32, len(l.Pool))
	for i, lineup := range batch.Lineups {
		rows[i].Label = Label{}
		guess(lineup, rates)
		r := rng.New(seed, rng.Key(l.Game.Format(lineup)))
		due := r.Float64() // Systematic sampling spreads the fights evenly over the pool.
		for opponent, rate := range rates {
			p := float64(rate)
			chance := min(1, max(leastChance, doubtGain*math.Sqrt(p*(1-p)), 1/float64(len(rates))))
			rows[i].Strength += p
			if due += chance; due >= 1 {
				due--
				samples = append(samples, sampled{p, chance})
				match := battle.Match{Lineup: int32(i), Opponent: int32(opponent), Seed: r.Uint64()}
				batch.Matches = append(batch.Matches, match)
			}
		}
	}
	outcomes, err := l.judge(ctx, batch)
	if err != nil {
		return err
	}
	weights := make([]float64, len(rows))
	for i, match := range batch.Matches {
		row, s := &rows[match.Lineup], samples[i]
		row.Strength += (outcomes[i].Result.Score() - s.guess) / s.chance
		row.Margin += float64(outcomes[i].Margin) / s.chance
		row.Fights, weights[match.Lineup] = row.Fights+1, weights[match.Lineup]+1/s.chance
	}
	for i := range rows {
		rows[i].Strength = min(max(rows[i].Strength/float64(len(l.Pool)), 0), 1)
		rows[i].Margin = min(max(rows[i].Margin/max(weights[i], 1), -1), 1)
	}
	if l.Fought != nil {
		l.Fought(len(rows)*len(l.Pool) - len(outcomes)) // Those that were spared are done too.
	}
	return nil
}
