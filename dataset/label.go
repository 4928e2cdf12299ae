package dataset

import (
	"context"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

// batchFights bounds the memory of labelling, however many lineups there are.
const batchFights = 1 << 15

// Label is what fights showed of a lineup.
type Label struct {
	// Strength is the share of fights won, with a draw as half.
	Strength float64
	// Margin is the mean of battle.Outcome.Margin.
	Margin float64
	Fights int
}

// add counts an outcome, turned round if sign is -1. The fields hold sums
// until average is called.
func (l *Label) add(outcome battle.Outcome, sign battle.Result) {
	l.Strength += (sign * outcome.Result).Score()
	l.Margin += float64(float32(sign) * outcome.Margin)
	l.Fights++
}

func (l *Label) average() {
	l.Strength /= float64(max(l.Fights, 1))
	l.Margin /= float64(max(l.Fights, 1))
}

// Row is a labelled lineup.
type Row struct {
	Entry
	Label
	// Plays counts the boards of match history that the lineup stands for.
	Plays int
}

// Rows returns unlabelled rows for lineups of one origin.
func Rows(origin Origin, lineups ...game.Lineup) []Row {
	rows := make([]Row, len(lineups))
	for i, l := range lineups {
		rows[i].Entry = Entry{l, origin}
	}
	return rows
}

// Lineups returns the rows' lineups.
func Lineups(rows []Row) []game.Lineup {
	lineups := make([]game.Lineup, len(rows))
	for i := range rows {
		lineups[i] = rows[i].Lineup
	}
	return lineups
}

// Labeller measures strength against a pool.
type Labeller struct {
	Game  *game.Game
	Judge battle.Judge
	// Pool should be in order of strength, as Rate leaves it.
	Pool []game.Lineup
	// Fought, unless nil, is told of fights as they end.
	Fought func(fights int)
}

// Label sets each row's label from the given number of fights, or from one against every
// lineup of the pool if that is fewer.
//
// The pool is cut into as many equal bands of strength as there are fights,
// and one opponent is drawn from each. That estimate is unbiased, and much
// steadier than one from opponents drawn at large. A row's label depends on
// its lineup and the seed, and not on the other rows.
func (l *Labeller) Label(ctx context.Context, rows []Row, fights int, seed uint64) error {
	if fights = min(fights, len(l.Pool)); fights < 1 {
		return errNoFights
	}
	for size := max(1, batchFights/fights); len(rows) > 0; rows = rows[min(size, len(rows)):] {
		if err := l.labelBatch(ctx, rows[:min(size, len(rows))], fights, seed); err != nil {
			return err
		}
	}
	return nil
}

func (l *Labeller) labelBatch(ctx context.Context, rows []Row, fights int, seed uint64) error {
	batch := battle.Batch{Lineups: Lineups(rows), Opponents: l.Pool, Matches: make([]battle.Match, 0, len(rows)*fights)}
	for i, lineup := range batch.Lineups {
		if err := l.Game.Check(lineup); err != nil {
			return err
		}
		r := rng.New(seed, rng.Key(l.Game.Format(lineup)))
		for band := range fights {
			match := battle.Match{Lineup: int32(i), Opponent: int32(l.drawFrom(band, fights, &r)), Seed: r.Uint64()}
			batch.Matches = append(batch.Matches, match)
		}
	}
	outcomes, err := l.judge(ctx, batch)
	if err != nil {
		return err
	}
	for i := range rows {
		rows[i].Label = Label{}
		for _, outcome := range outcomes[i*fights:][:fights] {
			rows[i].add(outcome, 1)
		}
		rows[i].average()
	}
	return nil
}

// drawFrom returns the index of an opponent in one of some equal bands of the pool.
func (l *Labeller) drawFrom(band, bands int, r *rng.Stream) int {
	return (band*len(l.Pool) + r.IntN(len(l.Pool))) / bands
}

func (l *Labeller) judge(ctx context.Context, batch battle.Batch) ([]battle.Outcome, error) {
	told := 0
	tell := func(fights int) {
		told += fights
		if l.Fought != nil {
			l.Fought(fights)
		}
	}
	batch.Done = func(_ int, outcomes []battle.Outcome) { tell(len(outcomes)) }
	outcomes, err := battle.Decide(ctx, l.Judge, batch)
	if err != nil {
		return nil, err
	}
	tell(len(outcomes) - told)
	return outcomes, nil
}
