package dataset

import (
	"context"
	"slices"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

// Refight brings up to most of the stale fights of some results up to date, in place. If there are
// more, it takes a run of them from a random place on, which keeps tables whole.
func (l *Labeller) Refight(ctx context.Context, results game.Results, most int, seed uint64) error {
	var stale []*game.Fight
	for i := range results.Fights {
		if results.Fights[i].Stale {
			stale = append(stale, &results.Fights[i])
		}
	}
	r := rng.New(seed)
	if len(stale) > most {
		first := r.IntN(len(stale))
		stale = slices.Concat(stale[first:], stale[:first])[:most]
	}
	var lineups []game.Lineup
	places := map[int32]int32{}
	place := func(lineup int32) int32 {
		at, listed := places[lineup]
		if !listed || len(lineups)-int(at) > tableSeats { // A batch holds only a run of the list.
			at, lineups = int32(len(lineups)), append(lineups, results.Lineups[lineup])
			places[lineup] = at
		}
		return at
	}
	matches := make([]battle.Match, len(stale))
	for i, f := range stale {
		matches[i] = battle.Match{Lineup: place(f.Lineup), Opponent: place(f.Opponent), Seed: r.Uint64()}
	}
	fought, err := l.results(ctx, lineups, matches)
	for i, f := range fought.Fights {
		stale[i].Score, stale[i].Margin, stale[i].Stale = f.Score, f.Margin, false
	}
	return err
}

// Labels returns a row for each lineup that is the first side of any current fight, with the label of those fights.
func Labels(origin Origin, results game.Results) []Row {
	rows := Rows(origin, results.Lineups...)
	for _, f := range results.Current().Fights {
		row := &rows[f.Lineup]
		row.Strength, row.Margin, row.Fights = row.Strength+float64(f.Score), row.Margin+float64(f.Margin), row.Fights+1
	}
	for i := range rows {
		rows[i].average()
	}
	return slices.DeleteFunc(rows, func(row Row) bool { return row.Fights == 0 })
}
