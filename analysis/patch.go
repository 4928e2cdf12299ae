package analysis

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/gamefile/diff"
	"github.com/lineuplab/muster/internal/rng"
)

// Patch is a later version of a lab's game, ready to be compared with it.
type Patch struct {
	Before, After *game.Game
	Changes       []game.Change
	// Lost counts the lineups of the pool that no longer exist. They are left out
	// of the pool on both sides of every comparison.
	Lost int

	lab   *Lab
	judge battle.Judge
	diff  *diff.Diff
	pool  []twin
}

// twin is one lineup in both versions of a game.
type twin struct {
	before, after game.Lineup
	// reached is set if the patch could alter how it fights.
	reached bool
}

// Patch compares the lab's game with a later version, whose fights judge decides.
// Unseen lists any changes that lie in the judge, and not in the game.
func (l *Lab) Patch(after *game.Game, judge battle.Judge, unseen ...game.Change) (*Patch, error) {
	if l.Game.HistoryOnly || after.HistoryOnly {
		return nil, fault.Inputf("%s has no combat numbers, so what a patch does cannot be simulated", after.Name)
	}
	diff, err := diff.Compare(l.Game, after)
	if err != nil {
		return nil, err
	}
	diff.AddUnseen(unseen...)
	p := &Patch{Before: l.Game, After: after, Changes: diff.Changes, lab: l, judge: judge, diff: diff}
	p.pool = p.twins(l.Pool)
	const leastOneIn = 10
	p.Lost = len(l.Pool) - len(p.pool)
	if len(p.pool) <= len(l.Pool)/leastOneIn {
		return nil, fault.Inputf("only %d of the pool's %d lineups exist in the new version of the game, "+
			"which is too few to compare; give it a study of its own", len(p.pool), len(l.Pool))
	}
	return p, nil
}

// Unmeasured counts the changes to augments. The pool holds none, so no delta shows them.
func (p *Patch) Unmeasured() (count int) {
	for _, change := range p.Changes {
		if change.Kind == "augment" {
			count++
		}
	}
	return count
}

func (p *Patch) twin(l game.Lineup) (twin, bool) {
	after, exists := p.diff.Carry(l)
	return twin{l, after, p.diff.Reaches(l)}, exists
}

// twins leaves out the lineups that no longer exist.
func (p *Patch) twins(lineups []game.Lineup) (twins []twin) {
	for _, l := range lineups {
		if t, exists := p.twin(l); exists {
			twins = append(twins, t)
		}
	}
	return twins
}

func sides(twins []twin) (before, after []game.Lineup) {
	before, after = make([]game.Lineup, len(twins)), make([]game.Lineup, len(twins))
	for i, t := range twins {
		before[i], after[i] = t.before, t.after
	}
	return before, after
}

// pairsEach is how many opponents a sampled lineup meets. Few opponents for many
// lineups give the tightest mean, and a few bands of strength steady it.
const pairsEach = 4

// matches gives each of the given number of lineups one opponent from each band of the pool.
func (p *Patch) matches(lineups int, seed uint64) (matches []battle.Match) {
	for i := range lineups {
		r := rng.New(seed, uint64(i))
		for band := range pairsEach {
			opponent := (band*len(p.pool) + r.IntN(len(p.pool))) / pairsEach
			matches = append(matches, battle.Match{Lineup: int32(i), Opponent: int32(opponent), Seed: r.Uint64()})
		}
	}
	return matches
}

// gains returns how much each lineup's win rate rises, and how many fights that
// took. It meets the same opponents on the same seeds in both games. A pair of
// fights that no change reaches would end alike, and is not fought.
func (p *Patch) gains(ctx context.Context, twins []twin, seed uint64) (gains []float64, fights int, err error) {
	matches := slices.DeleteFunc(p.matches(len(twins), seed), func(m battle.Match) bool {
		return !twins[m.Lineup].reached && !p.pool[m.Opponent].reached
	})
	before, after := battle.Batch{Matches: matches}, battle.Batch{Matches: matches}
	before.Lineups, after.Lineups = sides(twins)
	before.Opponents, after.Opponents = sides(p.pool)
	old, err := winRates(ctx, p.lab.Judge, before)
	if err != nil {
		return nil, 0, err
	}
	if gains, err = winRates(ctx, p.judge, after); err != nil {
		return nil, 0, err
	}
	floats.Sub(gains, old)
	return gains, 2 * len(matches), nil
}

// winRates returns each lineup's wins in a batch, as a share of pairsEach.
func winRates(ctx context.Context, judge battle.Judge, batch battle.Batch) ([]float64, error) {
	outcomes, err := judge.Judge(ctx, batch)
	rates := make([]float64, len(batch.Lineups))
	for i, outcome := range outcomes {
		rates[batch.Matches[i].Lineup] += outcome.Result.Score() / pairsEach
	}
	return rates, err
}

// resolution is the gain from one loss that turns into a win, or zero if none can.
func (p *Patch) resolution() float64 {
	if p.diff.ReachesAny() {
		return 1.0 / pairsEach
	}
	return 0
}
