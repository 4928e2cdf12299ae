package analysis

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/gamefile/diff"
)

// Patch is a later version of a lab's game, ready to be compared with it.
type Patch struct {
	Before, After *game.Game
	Changes       []game.Change
	// Lost counts the lineups of the pool that no longer exist. They are left out
	// of the pool on both sides of every comparison.
	Lost int
	// Frozen may be set if the earlier version can no longer be fought, as when its judge has been rebuilt.
	// Deltas then keep to the trials of its own appraisal, which its judge must know, and a Glance
	// asks for none of its fights.
	Frozen bool

	lab   *Lab
	judge battle.Judge
	// diff leads from the earlier game to the later, and back the other way.
	diff, back *diff.Diff
	pool       []twin
	// These are the judged parts of each game.
	partsBefore, partsAfter []Part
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
	forth, errForth := diff.Compare(l.Game, after)
	back, errBack := diff.Compare(after, l.Game)
	if err := cmp.Or(errForth, errBack); err != nil {
		return nil, err
	}
	forth.AddUnseen(unseen...)
	back.AddUnseen(unseen...)
	p := &Patch{Before: l.Game, After: after, Changes: forth.Changes, lab: l, judge: judge, diff: forth, back: back}
	p.pool = p.twins(l.Pool)
	p.partsBefore, p.partsAfter = newRoster(l.Game).judgedParts(), newRoster(after).judgedParts()
	const leastOneIn = 10
	p.Lost = len(l.Pool) - len(p.pool)
	if len(p.pool) <= len(l.Pool)/leastOneIn {
		return nil, fault.Inputf("only %d of the pool's %d lineups exist in the new version of the game, "+
			"which is too few to compare; give it a study of its own", len(p.pool), len(l.Pool))
	}
	return p, nil
}

// Unmeasured returns the changes that could alter play, but that no delta shows.
func (p *Patch) Unmeasured() []game.Change { return p.diff.Unmeasured() }

// Matters reports whether the patch could change a fight, a price, or which lineups mining may field.
func (p *Patch) Matters() bool {
	return p.diff.ReachesAny() || p.changed() != nil ||
		slices.ContainsFunc(p.Changes, func(c game.Change) bool {
			return strings.HasPrefix(c.Path, "mining.") || strings.HasPrefix(c.Path, "shop.")
		})
}

// Reaches reports whether the patch could alter how a lineup of the patched game fights.
func (p *Patch) Reaches(l game.Lineup) bool { return p.back.Reaches(l) }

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
