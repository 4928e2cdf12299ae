package deck

import (
	"context"

	"github.com/lineuplab/muster/internal/parallel"
	"github.com/lineuplab/muster/internal/stat"
)

const (
	runsPerJob   = 20
	runsPerBatch = 5000
	// firstCheckpoint is the first row of a convergence table.
	firstCheckpoint = 100
	// leastToStop keeps a few runs that happen to agree from passing for precision.
	leastToStop = 500
)

// outcome is what came of one run.
type outcome struct {
	// damage holds each turn's; it is zero after the player's death.
	damage              []int64
	total, health       int64
	killTurn, deathTurn int // Zero for never.
	cutOff              bool
	score               float64
}

// seat is one goroutine's means to play runs at a table.
type seat struct {
	table   *table
	chooser chooser
	run     run
}

func newSeat(t *table) *seat { return &seat{table: t, chooser: t.newChooser()} }

// play plays the run of that number into out, whose damage has room for every turn.
func (s *seat) play(seed uint64, number int, out *outcome) {
	r := &s.run
	r.start(s.table, seed, number)
	clear(out.damage)
	for r.turn < r.turns && r.alive() {
		before := r.damage
		r.playTurn(s.chooser)
		out.damage[r.turn-1] = r.damage - before
	}
	*out = outcome{
		damage: out.damage, total: r.damage, health: max(r.player.health, 0),
		killTurn: r.killTurn, cutOff: r.cutOff, score: r.score(),
	}
	if !r.alive() {
		out.deathTurn = r.turn
	}
}

// series plays the runs of one player. Workers play a batch in any order, and it
// is then counted in the order of its numbers, so their count changes no sum.
type series struct {
	options *Options
	table   *table
	seats   []*seat // By worker.
	room    []outcome
	tally   tally
}

func newSeries(t *table, o *Options) *series {
	s := &series{options: o, table: t, seats: make([]*seat, parallel.Workers(o.Workers)), tally: newTally(t.turns)}
	s.room = make([]outcome, min(o.Runs, runsPerBatch))
	for i := range s.room {
		s.room[i].damage = make([]int64, t.turns)
	}
	return s
}

// extend plays and counts the next runs. The outcomes last until the next call.
func (s *series) extend(ctx context.Context, runs int) ([]outcome, error) {
	batch, first := s.room[:runs], s.tally.runs
	err := parallel.For(ctx, len(s.seats), (runs+runsPerJob-1)/runsPerJob, func(worker, job int) error {
		if s.seats[worker] == nil {
			s.seats[worker] = newSeat(s.table)
		}
		for i := job * runsPerJob; i < min((job+1)*runsPerJob, runs); i++ {
			s.seats[worker].play(s.options.Seed, first+i, &batch[i])
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	for i := range batch {
		s.tally.add(&batch[i])
	}
	return batch, nil
}

// Checkpoint is a row of a convergence table: the figures after the first Runs runs.
type Checkpoint struct {
	Runs         int
	Damage, Kill stat.Estimate
}

// experiment is runs whose figures are watched as they converge.
type experiment interface {
	// advance plays the given number of further runs.
	advance(ctx context.Context, runs int) error
	checkpoint() Checkpoint
	// scale is what a relative precision is a share of.
	scale() float64
}

// converge advances an experiment until it has its runs or its precision.
func converge(ctx context.Context, e experiment, title string, o *Options) (Convergence, error) {
	var table []Checkpoint
	o.Progress.Start(title, o.Runs)
	for done, next := 0, firstCheckpoint; ; {
		runs := min(next-done, o.Runs-done, runsPerBatch)
		if err := e.advance(ctx, runs); err != nil {
			return Convergence{}, err
		}
		done += runs
		o.Progress.Advance(runs)

		now, wanted := e.checkpoint(), o.Precision
		if o.Relative {
			wanted *= e.scale()
		}
		precise := o.Precision > 0 && now.Damage.High-now.Damage.Value <= wanted
		if done == o.Runs || precise && done >= leastToStop {
			return Convergence{append(table, now), o.Precision > 0 && !precise}, nil
		}
		if done == next {
			table, next = append(table, now), nextCheckpoint(next)
		}
	}
}

// nextCheckpoint counts 100, 200, 500, 1,000 and so on.
func nextCheckpoint(runs int) int {
	lead := runs
	for lead >= 10 {
		lead /= 10
	}
	if lead == 2 {
		return runs / 2 * 5
	}
	return 2 * runs
}
