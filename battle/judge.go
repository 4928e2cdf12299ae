package battle

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/parallel"
)

// Judge decides fights. Everything in Muster that needs a fight's outcome
// asks a Judge for it.
type Judge interface {
	// Judge returns an outcome for each match of the batch, in order.
	Judge(ctx context.Context, batch Batch) ([]Outcome, error)
}

// Decide asks a judge for a batch, and refuses an answer of another length.
func Decide(ctx context.Context, judge Judge, batch Batch) ([]Outcome, error) {
	outcomes, err := judge.Judge(ctx, batch)
	if err != nil {
		return nil, err
	} else if len(outcomes) != len(batch.Matches) {
		return nil, errors.New("the judge did not return one outcome for each match")
	}
	return outcomes, nil
}

// Batch is a list of fights between two lists of lineups.
type Batch struct {
	Lineups, Opponents []game.Lineup
	// Matches are fought fastest when those of one lineup stand together.
	Matches []Match
	// Done, unless nil, lets a slow judge pass on outcomes before the whole batch
	// has ended: those of the matches from first on. Calls do not overlap.
	Done func(first int, outcomes []Outcome)
	// Records, unless nil, has a place for each match. A judge that can tell what the units
	// did fills it in, and any other leaves it alone.
	Records []Record
}

// Check returns an error unless a game can field every lineup, and every match
// names two of them.
func (b *Batch) Check(g *game.Game) error {
	for _, lineups := range [][]game.Lineup{b.Lineups, b.Opponents} {
		for _, l := range lineups {
			if err := g.Check(l); err != nil {
				return err
			}
		}
	}
	if b.Records != nil && len(b.Records) != len(b.Matches) {
		return errors.New("the batch does not have a record for each match")
	}
	for i, match := range b.Matches {
		if uint(match.Lineup) >= uint(len(b.Lineups)) || uint(match.Opponent) >= uint(len(b.Opponents)) {
			return fmt.Errorf("match %d names a lineup that is not in the batch", i)
		}
	}
	return nil
}

// Match is one fight: indexes into a Batch's lists, and a seed.
type Match struct {
	Lineup, Opponent int32
	Seed             uint64
}

// Result is how a fight ended for the first lineup.
type Result int8

// The results of a fight.
const (
	Loss Result = -1
	Draw Result = 0
	Win  Result = 1
)

// Score returns 1 for a win, 0 for a loss and a half for a draw.
func (r Result) Score() float64 { return float64(r+1) / 2 }

// Outcome is what came of a fight, as the first lineup sees it.
type Outcome struct {
	Result Result
	// TimedOut is set if the time limit ended the fight.
	TimedOut bool
	// Standing counts the pieces left on the lineup's side, then on its
	// opponent's. Summons do not count.
	Standing [2]uint8
	// Events counts units' turns, timers that fired and effects that landed.
	Events  int32
	Seconds float32
	// Margin is the share of its health that the lineup has left, minus its
	// opponent's: from -1 to 1. Summons do not count.
	Margin float32
}

// A job has few enough matches to notice cancellation within milliseconds, and
// each worker gets several, so that all are busy to the end of a batch.
const maxJobMatches, jobsEach = 128, 8

// Engine is the built-in Judge. It is safe for concurrent use.
type Engine struct {
	game    *game.Game
	workers int
	arenas  sync.Pool
}

// arena is one worker's memory, reused from batch to batch.
type arena struct {
	fight     *fight
	collector collector
	lineup    team
	opponents []team
	named     []bool
}

// NewEngine returns an engine that spreads a batch over as many goroutines as
// workers, or over every core if workers is zero.
func NewEngine(g *game.Game, workers int) *Engine {
	return &Engine{game: g, workers: parallel.Workers(workers)}
}

func (e *Engine) borrow() *arena {
	if a, ok := e.arenas.Get().(*arena); ok {
		return a
	}
	return &arena{fight: newFight(e.game.Tables)}
}

// Judge fights the batch.
func (e *Engine) Judge(ctx context.Context, batch Batch) ([]Outcome, error) {
	if err := e.check(batch); err != nil {
		return nil, err
	}
	arenas := make([]*arena, e.workers)
	defer func() {
		for _, a := range arenas {
			if a != nil {
				e.arenas.Put(a)
			}
		}
	}()
	arenas[0] = e.borrow()
	opponents, err := e.prepare(ctx, arenas[0], batch)
	if err != nil {
		return nil, err
	}

	outcomes := make([]Outcome, len(batch.Matches))
	matchesPerJob := min(1+len(outcomes)/(jobsEach*e.workers), maxJobMatches)
	jobs := (len(outcomes) + matchesPerJob - 1) / matchesPerJob
	err = parallel.For(ctx, e.workers, jobs, func(worker, job int) error {
		if arenas[worker] == nil {
			arenas[worker] = e.borrow()
		}
		a, built := arenas[worker], int32(-1)
		for i := job * matchesPerJob; i < min(len(outcomes), (job+1)*matchesPerJob); i++ {
			match := batch.Matches[i]
			opponents[batch.Matches[min(i+1, len(outcomes)-1)].Opponent].expect()
			if match.Lineup != built {
				a.lineup.build(e.game, batch.Lineups[match.Lineup])
				built = match.Lineup
			}
			if opponent := &opponents[match.Opponent]; batch.Records == nil {
				outcomes[i] = a.fight.play(&a.lineup, opponent, match.Seed)
			} else {
				outcomes[i] = a.collector.play(a.fight, &a.lineup, opponent, match.Seed, &batch.Records[i])
			}
			if a.fight.runaway() {
				return e.runawayError(batch.Lineups[match.Lineup], batch.Opponents[match.Opponent])
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return outcomes, nil
}

// prepare builds, in an arena, the opponents that the matches name. Every worker will share them.
func (e *Engine) prepare(ctx context.Context, a *arena, batch Batch) ([]team, error) {
	const teamsPerJob = 32
	count := len(batch.Opponents)
	if missing := count - len(a.opponents); missing > 0 {
		a.opponents = append(a.opponents, make([]team, missing)...)
	}
	a.named = append(a.named[:0], make([]bool, count)...)
	for _, match := range batch.Matches {
		a.named[match.Opponent] = true
	}
	return a.opponents, parallel.For(ctx, e.workers, (count+teamsPerJob-1)/teamsPerJob, func(_, job int) error {
		for i := job * teamsPerJob; i < min(count, (job+1)*teamsPerJob); i++ {
			if a.named[i] {
				a.opponents[i].build(e.game, batch.Opponents[i])
			}
		}
		return nil
	})
}

func (e *Engine) check(batch Batch) error {
	switch {
	case e.game.HistoryOnly:
		return fault.Inputf("%s cannot be fought, since no piece has health or attack; "+
			"add them, give an outside --judge, or learn it from real matches with run --matches",
			e.game.Name)
	case e.game.Judged:
		return fault.Inputf("no piece of %s has health or attack, so only an outside judge can fight it", e.game.Name)
	}
	return batch.Check(e.game)
}

func (e *Engine) runawayError(a, b game.Lineup) error {
	return fault.Inputf("the fight of %q against %q passed the limit of %d events; "+
		"look for effects that repeat or recast without bound",
		e.game.Format(a), e.game.Format(b), maxEvents)
}
