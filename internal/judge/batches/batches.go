// Package batches carries batches of fights to judges that take a while to answer.
// It cuts a batch into parts, which changes no outcome, and packs batches and
// outcomes as bytes, at a small part of what the fights themselves cost.
package batches

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
)

// Relay is a battle.Judge that cuts a batch into parts and passes them on to
// Fight, several at a time. It is safe for concurrent use.
type Relay struct {
	Pace *Pace
	// Width returns how many parts to have under way at once, at least 1. It may change.
	Width func() int
	// Fight decides one part. It is called concurrently.
	Fight func(context.Context, battle.Batch) ([]battle.Outcome, error)
}

// mostRecords bounds a part that asks for records, which take a thousand times the room of outcomes.
const mostRecords = 64

type part struct {
	first    int
	outcomes []battle.Outcome
	err      error
}

// Judge tells batch.Done of each part as it ends. After an error it starts no
// more, but waits for those under way, since they are paid for.
func (r *Relay) Judge(ctx context.Context, batch battle.Batch) ([]battle.Outcome, error) {
	const lookEvery = 100 * time.Millisecond // For a change of width.
	look := time.NewTicker(lookEvery)
	defer look.Stop()
	outcomes, ended := make([]battle.Outcome, len(batch.Matches)), make(chan part)
	var failure error
	for next, running := 0, 0; running > 0 || next < len(outcomes) && failure == nil; {
		for width := r.Width(); running < width && next < len(outcomes) && failure == nil; running++ {
			end := min(next+r.Pace.size(len(outcomes)/width), len(outcomes))
			if batch.Records != nil {
				end = min(end, next+mostRecords)
			}
			go func(first int) { ended <- r.fight(ctx, subsetOf(batch, first, end), first) }(next)
			next = end
		}
		select {
		case <-look.C:
		case p := <-ended:
			running, failure = running-1, cmp.Or(failure, p.err)
			copy(outcomes[p.first:], p.outcomes)
			if p.err == nil && batch.Done != nil {
				batch.Done(p.first, p.outcomes)
			}
		}
	}
	if failure != nil {
		return nil, failure
	}
	return outcomes, nil
}

func (r *Relay) fight(ctx context.Context, batch battle.Batch, first int) (p part) {
	defer fault.Recover(&p.err)
	outcomes, err := r.Fight(ctx, batch)
	if err == nil && len(outcomes) != len(batch.Matches) {
		return part{err: fmt.Errorf("got %d outcomes for %d matches", len(outcomes), len(batch.Matches))}
	}
	return part{first, outcomes, err}
}

// subsetOf returns a batch of another's matches from first up to end, with only the lineups that they name.
func subsetOf(batch battle.Batch, first, end int) (subset battle.Batch) {
	matches := batch.Matches[first:end]
	if batch.Records != nil {
		subset.Records = batch.Records[first:end]
	}
	lineups, opponents := map[int32]int32{}, map[int32]int32{}
	take := func(index int32, from []game.Lineup, to *[]game.Lineup, taken map[int32]int32) int32 {
		at, ok := taken[index]
		if !ok {
			at, *to = int32(len(*to)), append(*to, from[index])
			taken[index] = at
		}
		return at
	}
	subset.Matches = make([]battle.Match, len(matches))
	for i, m := range matches {
		subset.Matches[i] = battle.Match{
			Lineup:   take(m.Lineup, batch.Lineups, &subset.Lineups, lineups),
			Opponent: take(m.Opponent, batch.Opponents, &subset.Opponents, opponents), Seed: m.Seed,
		}
	}
	return subset
}
