package journal

import (
	"context"
	"crypto/sha256"
	"encoding/binary"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
)

type judge struct {
	journal *Journal
	next    battle.Judge
	game    *game.Game
	rules   string
}

// Before returns a judge that asks next only for fights that the journal lacks,
// and records them as next tells Batch.Done of them. Rules must name everything
// else that an outcome depends on.
func (j *Journal) Before(next battle.Judge, g *game.Game, rules string) battle.Judge {
	return &judge{j, next, g, rules}
}

func (j *judge) Judge(ctx context.Context, batch battle.Batch) ([]battle.Outcome, error) {
	if err := batch.Check(j.game); err != nil {
		return nil, err
	}
	keys, outcomes, known := j.keys(batch), make([]battle.Outcome, len(batch.Matches)), make([]bool, len(batch.Matches))
	found := func(i int, outcome battle.Outcome) { outcomes[i], known[i] = outcome, true }
	if err := j.journal.lookUp(keys, found); err != nil {
		return nil, err
	}

	// A batch may hold one fight twice. Only the first of them is asked for.
	fresh, asked := battle.Batch{Lineups: batch.Lineups, Opponents: batch.Opponents}, map[key]int{}
	var freshKeys []key
	var origins []int
	for i, k := range keys {
		if _, repeat := asked[k]; !known[i] && !repeat {
			asked[k] = len(fresh.Matches)
			fresh.Matches = append(fresh.Matches, batch.Matches[i])
			freshKeys, origins = append(freshKeys, k), append(origins, i)
		}
	}
	fresh.Done = func(first int, done []battle.Outcome) {
		j.journal.add(freshKeys[first:], done)
		for i := 0; i < len(done) && batch.Done != nil; i++ {
			batch.Done(origins[first+i], done[i:i+1])
		}
	}
	fought, err := j.next.Judge(ctx, fresh)
	if err != nil {
		return nil, err
	}
	for i, k := range keys {
		if !known[i] {
			outcomes[i] = fought[asked[k]]
		}
	}
	return outcomes, nil
}

func (j *judge) keys(batch battle.Batch) []key {
	lineups, opponents := j.digests(batch.Lineups), j.digests(batch.Opponents)
	keys := make([]key, len(batch.Matches))
	var text []byte
	for i, m := range batch.Matches {
		text = append(append(text[:0], lineups(m.Lineup)...), opponents(m.Opponent)...)
		text = binary.LittleEndian.AppendUint64(text, m.Seed)
		sum := sha256.Sum256(text)
		keys[i] = key(sum[:keySize])
	}
	return keys
}

// digests returns a function that hashes each lineup once, and only if asked.
func (j *judge) digests(lineups []game.Lineup) func(index int32) []byte {
	sums := make([][]byte, len(lineups))
	return func(index int32) []byte {
		if sums[index] == nil {
			sum := sha256.Sum256([]byte(j.rules + "\n" + j.game.Format(lineups[index])))
			sums[index] = sum[:keySize]
		}
		return sums[index]
	}
}
