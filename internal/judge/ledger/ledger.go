// Package ledger keeps how fights ended, so that work which asks for them again is spared
// them: in the same game, or in a later version whose patch cannot reach them.
//
// It holds only the Result, TimedOut and Margin of an outcome, so it suits work that reads no more.
package ledger

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

// Entry is how one fight ended.
type Entry struct {
	// Key is a hash of the seed and of the text of both lineups.
	Key      int64   `parquet:"key,delta"`
	Result   int8    `parquet:"result"`
	TimedOut bool    `parquet:"timed_out"`
	Margin   float32 `parquet:"margin"`
}

// Ledger holds entries in the order of their keys.
type Ledger []Entry

func (l Ledger) find(key int64) (Entry, bool) {
	at, found := slices.BinarySearchFunc(l, key, func(e Entry, key int64) int { return cmp.Compare(e.Key, key) })
	if !found {
		return Entry{}, false
	}
	return l[at], true
}

// Judge answers from a ledger where it can, and keeps one of all that it is asked. It is safe for concurrent use.
type Judge struct {
	Game *game.Game
	// Next decides the other fights.
	Next  battle.Judge
	Known Ledger
	// Reaches, unless nil, tells the lineups whose fights Known no longer answers for.
	Reaches func(game.Lineup) bool

	mutex sync.Mutex
	asked []Entry
}

// Ledger returns that of every fight so far. It does not depend on their order.
func (j *Judge) Ledger() Ledger {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	slices.SortFunc(j.asked, func(a, b Entry) int { return cmp.Compare(a.Key, b.Key) })
	j.asked = slices.CompactFunc(j.asked, func(a, b Entry) bool { return a.Key == b.Key })
	return slices.Clone(j.asked)
}

// Judge fights those of a batch that are not known.
func (j *Judge) Judge(ctx context.Context, batch battle.Batch) ([]battle.Outcome, error) {
	if err := batch.Check(j.Game); err != nil {
		return nil, err
	}
	entries, unknown := j.lookUp(batch)
	fought, err := j.fight(ctx, batch, unknown)
	if err != nil {
		return nil, err
	}
	for i, o := range fought {
		entry := &entries[unknown[i]]
		*entry = Entry{entry.Key, int8(o.Result), o.TimedOut, o.Margin}
	}
	outcomes := make([]battle.Outcome, len(entries))
	for i, e := range entries {
		outcomes[i] = battle.Outcome{Result: battle.Result(e.Result), TimedOut: e.TimedOut, Margin: e.Margin}
	}
	j.mutex.Lock()
	defer j.mutex.Unlock()
	j.asked = append(j.asked, entries...)
	return outcomes, nil
}

// lookUp returns an entry for each match, and the indexes of those that have only their keys.
func (j *Judge) lookUp(batch battle.Batch) (entries []Entry, unknown []int) {
	lineups, opponents := j.sides(batch.Lineups), j.sides(batch.Opponents)
	entries = make([]Entry, len(batch.Matches))
	for i, match := range batch.Matches {
		ours, theirs := lineups(match.Lineup), opponents(match.Opponent)
		key := int64(rng.Derive(match.Seed, ours.key, theirs.key))
		if known, found := j.Known.find(key); found && !ours.reached && !theirs.reached {
			entries[i] = known
		} else {
			entries[i].Key, unknown = key, append(unknown, i)
		}
	}
	return entries, unknown
}

// side is what a ledger needs to know of a lineup.
type side struct {
	key           uint64
	seen, reached bool
}

// sides returns a function that looks at each lineup once, and only if asked.
func (j *Judge) sides(lineups []game.Lineup) func(index int32) side {
	sides := make([]side, len(lineups))
	return func(index int32) side {
		if l := lineups[index]; !sides[index].seen {
			sides[index] = side{key: rng.Key(j.Game.Format(l)), seen: true, reached: j.Reaches != nil && j.Reaches(l)}
		}
		return sides[index]
	}
}

// fight has the next judge decide some matches of a batch.
func (j *Judge) fight(ctx context.Context, batch battle.Batch, matches []int) ([]battle.Outcome, error) {
	if matches == nil {
		return nil, ctx.Err()
	}
	part := battle.Batch{Lineups: batch.Lineups, Opponents: batch.Opponents}
	for _, i := range matches {
		part.Matches = append(part.Matches, batch.Matches[i])
	}
	if batch.Done != nil {
		part.Done = func(first int, done []battle.Outcome) {
			for i := range done {
				batch.Done(matches[first+i], done[i:i+1])
			}
		}
	}
	return battle.Decide(ctx, j.Next, part)
}
