package analysis

import (
	"context"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/stat"
)

// WinRate is the share of simulated fights that was won, with a draw as half, and their number.
type WinRate struct {
	Rate   float64
	Fights int
}

// Estimate returns the rate with its 95% interval.
func (w WinRate) Estimate() stat.Estimate { return stat.Wilson(w.Rate, w.Fights) }

// reversed returns the win rate of the other side.
func (w WinRate) reversed() WinRate { return WinRate{1 - w.Rate, w.Fights} }

// record sums up the outcomes of one side of some fights.
type record struct {
	wins, margin float64
	fights       int
}

func (r *record) add(outcome battle.Outcome) {
	r.wins += outcome.Result.Score()
	r.margin += float64(outcome.Margin)
	r.fights++
}

func (r record) winRate() WinRate { return WinRate{r.wins / float64(max(r.fights, 1)), r.fights} }

// Build is a lineup, and the share of the time that it is played.
type Build struct {
	Lineup game.Lineup
	Share  float64
}

// mix is an opponent who fields builds by their shares, which add up to 1.
type mix []Build

// at returns the build that a point from 0 to 1 falls on.
func (m mix) at(point float64) int {
	for i, build := range m {
		point -= build.Share
		if point < 0 {
			return i
		}
	}
	return len(m) - 1
}

// contender is a lineup, with its record against a mix.
type contender struct {
	lineup game.Lineup
	record
}

// challenge adds the given fights against a mix to each contender's record. All
// meet the same opponents on the same seeds, so that luck does less to their
// order, and the opponents are spread evenly over the shares.
func (l *Lab) challenge(ctx context.Context, field []contender, target mix, fights int, seed uint64) error {
	var batch battle.Batch
	for _, build := range target {
		batch.Opponents = append(batch.Opponents, build.Lineup)
	}
	random := rng.New(seed)
	offset, series := random.Float64(), make([]battle.Match, fights)
	for i := range series {
		opponent := target.at((float64(i) + offset) / float64(fights))
		series[i] = battle.Match{Opponent: int32(opponent), Seed: random.Uint64()}
	}
	for i := range field {
		batch.Lineups = append(batch.Lineups, field[i].lineup)
		for _, match := range series {
			match.Lineup = int32(i)
			batch.Matches = append(batch.Matches, match)
		}
	}
	return l.play(ctx, batch, func(match battle.Match) *record { return &field[match.Lineup].record })
}

// play fights a batch, and adds each outcome to the record of its match.
func (l *Lab) play(ctx context.Context, batch battle.Batch, recordOf func(battle.Match) *record) error {
	outcomes, err := battle.Decide(ctx, l.Judge, batch)
	if err != nil {
		return err
	}
	for i, match := range batch.Matches {
		recordOf(match).add(outcomes[i])
	}
	return nil
}
