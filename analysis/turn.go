package analysis

import (
	"context"
	"math"
	"slices"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/stat"
)

// turner sets the knobs of one outlier. All its fights are of the same boards on the
// same seeds, so what it compares differs by the knobs alone.
type turner struct {
	Planner
	part  Part
	bench *bench
	// dials are those that are not yet turned.
	dials []dial
	// aim is the change in value that is wanted.
	aim, band float64
	gross     bool

	turns []Turn
	// gained is how far those have gone towards the aim.
	gained shift
}

// repair returns up to most turns. With an error, it returns those that it had settled.
func (t *turner) repair(ctx context.Context, most int) ([]Turn, error) {
	// A lack that leaves it in the band is not worth another change.
	for len(t.turns) < most && len(t.dials) > 0 && len(t.bench.takes) > 0 &&
		(t.turns == nil || t.lack(t.gained) > t.band*3/4) {
		at, direction, err := t.choose(ctx)
		if err != nil || at < 0 {
			return t.turns, err
		}
		if err := t.set(ctx, t.dials[at], direction); err != nil {
			return t.turns, err
		}
		t.dials = slices.Delete(t.dials, at, at+1)
	}
	return t.turns, nil
}

// lack returns how much a shift falls short of the aim. It is negative once past it.
func (t *turner) lack(s shift) float64 { return (t.aim - s.wins.Value) * math.Copysign(1, t.aim) }

// try returns the shift on some boards with a dial at a setting, on top of the turns so
// far, and whether the game allows that. A setting of home tries those turns alone.
func (t *turner) try(ctx context.Context, d dial, setting, boards int) (s shift, allowed bool, err error) {
	overrides := (&Plan{Turns: t.turns}).Overrides()
	if setting != d.home {
		overrides = append(overrides, d.override(setting))
	} else if overrides == nil {
		return shift{}, true, nil
	}
	_, judge, err := t.version(overrides)
	if fault.IsInput(err) {
		return shift{}, false, nil
	} else if err != nil {
		return shift{}, false, err
	}
	s, err = t.bench.shift(ctx, judge, boards)
	return s, true, err
}

// choose probes each dial both ways, and returns the index and the direction of the one that gets
// nearest to the aim within its limits and, of those that reach it, with the smallest change.
// The index is -1 if none helps.
func (t *turner) choose(ctx context.Context) (best, direction int, err error) {
	// Health counts too, since it moves even where the same side still wins every fight.
	const probeShare, healthWeight, leastHelp = 3, 0.25, 0.004
	boards := max(t.Boards/probeShare, min(t.Boards, leastPairs))
	now, _, err := t.try(ctx, t.dials[0], t.dials[0].home, boards)
	if err != nil {
		return -1, 0, err
	}
	best, bestReach, bestSlope := -1, 0.0, 0.0
	for i, d := range t.dials {
		for _, way := range []int{-1, 1} {
			setting := d.probe(way)
			if t.gross {
				setting = d.limit(way)
			}
			if setting == d.home {
				continue
			}
			s, allowed, err := t.try(ctx, d, setting, boards)
			if err != nil {
				return -1, 0, err
			}
			help := (s.wins.Value - now.wins.Value + healthWeight*(s.health-now.health)) / (1 + healthWeight)
			if help *= math.Copysign(1, t.aim); !allowed || help < max(leastHelp, s.wins.Error) {
				continue
			}
			slope := help / d.size(setting)
			reach := min(slope*d.size(d.limit(way)), t.lack(t.gained))
			if reach > bestReach || reach == bestReach && slope > bestSlope {
				best, direction, bestReach, bestSlope = i, way, reach, slope
			}
			break // The other way would harm.
		}
	}
	return best, direction, nil
}

// set bisects the settings on one side of a dial's home, and keeps the one that is nearest the aim, if any helps.
func (t *turner) set(ctx context.Context, d dial, direction int) error {
	best, reached := d.home, t.gained
	for near, far := d.home, d.limit(direction)+direction; (far-near)*direction > 1; { // Neither end is ever tried.
		middle := (near + far) / 2
		s, allowed, err := t.try(ctx, d, middle, t.Boards)
		if err != nil {
			return err
		}
		// Of settings that tie short of the aim, the farther is the nearer to it.
		if lack := t.lack(s); allowed && (math.Abs(lack) < math.Abs(t.lack(reached)) || t.gross && lack == t.lack(reached)) {
			best, reached = middle, s
		}
		if allowed && t.lack(s) > 0 {
			near = middle
		} else {
			far = middle
		}
	}
	if best != d.home {
		moved := stat.Measure{Value: reached.wins.Value - t.gained.wins.Value, Error: reached.wins.Error}
		t.turns, t.gained = append(t.turns, Turn{t.part, d.Knob, d.at(best), d.override(best), moved}), reached
	}
	return nil
}
