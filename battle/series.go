package battle

import (
	"context"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

// Series sums up repeated fights between two lineups, as the first sees them.
type Series struct {
	Fights, Wins, Losses, Draws int
	// TimedOut counts the fights that reached the time limit.
	TimedOut                int
	MeanSeconds, MeanEvents float64
}

// Score returns the share of fights won, with a draw as half.
func (s Series) Score() float64 {
	return (float64(s.Wins) + float64(s.Draws)/2) / float64(max(s.Fights, 1))
}

// SeriesSeed returns the seed of one fight of a series, counted from 0.
func SeriesSeed(seed uint64, fight int) uint64 { return rng.Derive(seed, uint64(fight)) }

// FightSeries has a judge play a against b, with fights as the length of the series.
func FightSeries(ctx context.Context, judge Judge, a, b game.Lineup, fights int, seed uint64) (Series, error) {
	const batchSize = 1 << 16
	var s Series
	for s.Fights < fights {
		batch := Batch{
			Lineups: []game.Lineup{a}, Opponents: []game.Lineup{b},
			Matches: make([]Match, min(batchSize, fights-s.Fights)),
		}
		for i := range batch.Matches {
			batch.Matches[i].Seed = SeriesSeed(seed, s.Fights+i)
		}
		outcomes, err := judge.Judge(ctx, batch)
		if err != nil {
			return Series{}, err
		}
		s.Fights += len(batch.Matches)
		for _, outcome := range outcomes {
			s.add(outcome)
		}
	}
	s.MeanSeconds /= float64(max(s.Fights, 1))
	s.MeanEvents /= float64(max(s.Fights, 1))
	return s, nil
}

func (s *Series) add(outcome Outcome) {
	switch outcome.Result {
	case Win:
		s.Wins++
	case Loss:
		s.Losses++
	default:
		s.Draws++
	}
	if outcome.TimedOut {
		s.TimedOut++
	}
	s.MeanSeconds += float64(outcome.Seconds)
	s.MeanEvents += float64(outcome.Events)
}
