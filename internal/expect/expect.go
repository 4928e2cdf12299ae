package expect

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/bits"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/rng"
)

const (
	// firstFights is how many an expectation has before its first look. They then double.
	firstFights = 200
	// FightsEach is the budget for each expectation of a file, unless the user gives one.
	FightsEach = 50_000
	// batchFights bounds the boards that are in memory at once.
	batchFights = 4096
)

// Expectation is some fights, and what should be true of them.
type Expectation struct {
	Name   string
	Line   int
	Checks []*Check
	Fights int

	// Where a lineup is nil, each fight draws a board of the level.
	lineup, against *game.Lineup
	level           int
	// piece, unless nil, is on the first side of every fight.
	piece *game.PieceID
}

// Passed reports whether all its figures are in range.
func (x *Expectation) Passed() bool {
	return !slices.ContainsFunc(x.Checks, func(c *Check) bool { return !c.Passed() })
}

func (x *Expectation) settled() bool {
	return !slices.ContainsFunc(x.Checks, func(c *Check) bool { return !c.Settled() })
}

func (x *Expectation) describe(g *game.Game) string {
	side := func(l *game.Lineup) string {
		if l == nil {
			return fmt.Sprintf("boards of level %d", x.level)
		}
		return g.Format(*l)
	}
	name := side(x.lineup)
	if x.lineup != nil || x.against != nil {
		name += " against " + side(x.against)
	}
	if x.piece != nil {
		name = g.Pieces[*x.piece].Name + " in " + name
	}
	return name
}

// Settle fights until every check is settled, or a budget of fights is spent. Zero means FightsEach
// for each. What one expectation does not need goes to the others. Its fights depend on
// the seed alone, so adding another to the file changes none of them.
func Settle(ctx context.Context, g *game.Game, judge battle.Judge, all []*Expectation, seed uint64, budget int) error {
	const leastEach = 30
	budget = cmp.Or(budget, FightsEach*len(all))
	if budget < leastEach*len(all) {
		return fault.Inputf("--fights %d is too few: this file takes at least %d", budget, leastEach*len(all))
	}
	looks := 1 + bits.Len(uint(budget/firstFights))
	for open := slices.Clone(all); len(open) > 0 && budget >= len(open); {
		share := budget / len(open)
		for _, x := range open {
			more := min(max(x.Fights, firstFights), share)
			if err := x.fight(ctx, g, judge, seed, more); err != nil {
				return err
			}
			budget -= more
			for _, check := range x.Checks {
				check.update(looks)
			}
		}
		open = slices.DeleteFunc(open, (*Expectation).settled)
	}
	return nil
}

func (x *Expectation) fight(ctx context.Context, g *game.Game, judge battle.Judge, seed uint64, fights int) error {
	var untold *Measure
	see := func(sides [2]game.Lineup, o battle.Outcome, r battle.Record) {
		untold = cmp.Or(untold, x.count(sides[0], o, r[0]))
	}
	for end := x.Fights + fights; x.Fights < end && untold == nil; {
		batch := x.batch(g, seed, min(end-x.Fights, batchFights))
		x.Fights += len(batch.Matches)
		if x.piece != nil {
			if _, err := analysis.Watch(judge, see).Judge(ctx, batch); err != nil {
				return err
			}
			continue
		}
		outcomes, err := battle.Decide(ctx, judge, batch)
		if err != nil {
			return err
		}
		for _, outcome := range outcomes {
			see([2]game.Lineup{}, outcome, battle.Record{})
		}
	}
	if untold != nil {
		return fault.Inputf("line %d expects %s, which this judge does not tell", x.Line, untold.Name)
	}
	return nil
}

// count adds a fight to every check. It returns a measure that the judge did not tell, if any.
func (x *Expectation) count(l game.Lineup, o battle.Outcome, units []battle.UnitRecord) *Measure {
	for _, check := range x.Checks {
		value, counts := math.NaN(), true
		if check.ofFight != nil {
			value = check.ofFight(o)
		} else if len(units) > 0 {
			team := 0.0
			for _, unit := range units {
				team += unit.Damage
			}
			at := slices.IndexFunc(l.Units, func(u game.Unit) bool { return u.Piece == *x.piece })
			value, counts = check.ofUnit(&units[at], team)
		}
		if counts && math.IsNaN(value) {
			return check.Measure
		} else if counts {
			check.mean.Add(value, 1)
		}
	}
	return nil
}

// batch returns the expectation's next fights.
func (x *Expectation) batch(g *game.Game, seed uint64, fights int) (batch battle.Batch) {
	side := func(given *game.Lineup, purpose string) []game.Lineup {
		if given != nil {
			return []game.Lineup{*given}
		}
		boards := dataset.NewSampler(g, nil, nil).AtLevel(x.level, nil)
		return dataset.Lineups(boards.Pool(fights, rng.For(seed, purpose, uint64(x.Fights))))
	}
	batch.Lineups, batch.Opponents = side(x.lineup, "lineups"), side(x.against, "opponents")
	r := rng.New(rng.For(seed, "piece", uint64(x.Fights)))
	for i, l := range batch.Lineups {
		if x.piece != nil && !l.Has(*x.piece) {
			unit, size := &l.Units[r.IntN(len(l.Units))], g.Size(l)
			*unit = game.Unit{Piece: *x.piece, Star: min(unit.Star, uint8(g.MiningStar(*x.piece)))}
			g.Trim(&batch.Lineups[i], size, func(u *game.Unit) bool { return u.Piece == *x.piece })
		}
		batch.Lineups[i].Sort()
	}
	for i := range fights {
		batch.Matches = append(batch.Matches, battle.Match{
			Lineup: int32(i % len(batch.Lineups)), Opponent: int32(i % len(batch.Opponents)),
			Seed: battle.SeriesSeed(seed, x.Fights+i),
		})
	}
	return batch
}
