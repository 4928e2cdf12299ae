package analysis

import (
	"context"
	"slices"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
)

// Watch returns a judge that passes its fights on to next, and has each match's
// lineups, outcome and record seen. A judge that tells nothing leaves the record empty.
func Watch(next battle.Judge, see func(sides [2]game.Lineup, o battle.Outcome, r battle.Record)) battle.Judge {
	return watcher{next, see}
}

type watcher struct {
	next battle.Judge
	see  func([2]game.Lineup, battle.Outcome, battle.Record)
}

func (w watcher) Judge(ctx context.Context, batch battle.Batch) (all []battle.Outcome, err error) {
	const atOnce = 2048 // A record takes some kilobytes.
	records := make([]battle.Record, min(atOnce, len(batch.Matches)))
	for matches := range slices.Chunk(batch.Matches, atOnce) {
		part := battle.Batch{Lineups: batch.Lineups, Opponents: batch.Opponents, Matches: matches}
		part.Records = records[:len(matches)]
		outcomes, err := battle.Decide(ctx, w.next, part)
		if err != nil {
			return nil, err
		}
		for i, m := range matches {
			w.see([2]game.Lineup{batch.Lineups[m.Lineup], batch.Opponents[m.Opponent]}, outcomes[i], records[i])
			records[i] = battle.Record{records[i][0][:0], records[i][1][:0]}
		}
		all = append(all, outcomes...)
	}
	return all, nil
}
