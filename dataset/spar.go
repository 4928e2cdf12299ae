package dataset

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

// tableSeats is how many lineups make a table. Training fights stay within a table, so
// that one pass of each lineup through the network serves all of its fights.
const tableSeats = 32

// Spar seats lineups at tables in their order, and has each fight the next few round its
// table. That makes each fights for every lineup, and every fight teaches of both sides.
func (l *Labeller) Spar(ctx context.Context, lineups []game.Lineup, each int, seed uint64) (game.Results, error) {
	matches, r := make([]battle.Match, 0, len(lineups)*each), rng.New(seed)
	for i := range lineups {
		first := i - i%tableSeats
		seats := min(tableSeats, len(lineups)-first)
		for turn := 0; turn < each && seats > 1; turn++ {
			opponent := first + (i-first+1+turn%(seats-1))%seats
			matches = append(matches, battle.Match{Lineup: int32(i), Opponent: int32(opponent), Seed: r.Uint64()})
		}
	}
	return l.results(ctx, lineups, matches)
}

// Seat orders lineups for Spar so that neighbours are of about one strength. The outcome
// of an uneven fight is known beforehand, and so teaches little.
func Seat(lineups []game.Lineup, strength func(game.Lineup) float64, seed uint64) {
	const blur = 0.15 // Of the arcsine of its root, which runs from 0 to π/2.
	type seated struct {
		game.Lineup
		key float64
	}
	seats, r := make([]seated, len(lineups)), rng.New(seed)
	for i, l := range lineups {
		seats[i] = seated{l, math.Asin(math.Sqrt(strength(l))) + float64(blur*r.Float64())}
	}
	slices.SortStableFunc(seats, func(a, b seated) int { return cmp.Compare(a.key, b.key) })
	for i := range seats {
		lineups[i] = seats[i].Lineup
	}
}

// Practise is Label for a training set: it also returns the single fights. The rows of a
// table share their opponents, of which there may be at most half a table.
func (l *Labeller) Practise(ctx context.Context, rows []Row, fights int, seed uint64) (game.Results, error) {
	if fights = min(fights, len(l.Pool), tableSeats/2); fights < 1 {
		return game.Results{}, errNoFights
	}
	var lineups []game.Lineup
	matches, r := make([]battle.Match, 0, len(rows)*fights), rng.New(seed)
	for table := range slices.Chunk(rows, tableSeats-fights) {
		first := len(lineups)
		for band := range fights {
			lineups = append(lineups, l.Pool[l.drawFrom(band, fights, &r)])
		}
		for _, row := range table {
			for band := range fights {
				match := battle.Match{Lineup: int32(len(lineups)), Opponent: int32(first + band), Seed: r.Uint64()}
				matches = append(matches, match)
			}
			lineups = append(lineups, row.Lineup)
		}
	}
	results, err := l.results(ctx, lineups, matches)
	for i := 0; err == nil && i < len(rows); i++ {
		rows[i].Label = Label{Fights: fights}
		for _, f := range results.Fights[i*fights:][:fights] {
			rows[i].Strength, rows[i].Margin = rows[i].Strength+float64(f.Score), rows[i].Margin+float64(f.Margin)
		}
		rows[i].average()
	}
	return results, err
}

var errNoFights = errors.New("a label needs a pool and at least one fight")

// results fights matches among lineups. Each batch holds only the run of lineups that it names.
func (l *Labeller) results(ctx context.Context, lineups []game.Lineup, matches []battle.Match) (game.Results, error) {
	const most = 1 << 12 // A judge holds every opponent of a batch ready to fight.
	results := game.Results{Lineups: lineups, Fights: make([]game.Fight, 0, len(matches))}
	for part := range slices.Chunk(matches, most) {
		first, last := part[0].Lineup, part[0].Lineup
		for _, m := range part {
			first, last = min(first, m.Lineup, m.Opponent), max(last, m.Lineup, m.Opponent)
		}
		batch := battle.Batch{Lineups: lineups[first : last+1], Opponents: lineups[first : last+1]}
		for _, m := range part {
			m.Lineup, m.Opponent = m.Lineup-first, m.Opponent-first
			batch.Matches = append(batch.Matches, m)
		}
		outcomes, err := l.judge(ctx, batch)
		if err != nil {
			return game.Results{}, err
		}
		for i, m := range part {
			results.Fights = append(results.Fights, game.Fight{
				Lineup: m.Lineup, Opponent: m.Opponent,
				Score: float32(outcomes[i].Result.Score()), Margin: outcomes[i].Margin,
			})
		}
	}
	return results, nil
}
