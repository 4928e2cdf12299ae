package analysis

import (
	"math"
	"slices"

	"github.com/lineuplab/muster/internal/stat"
)

// assessments returns those of both games. Those of the earlier may be known. Each of
// the later is the earlier one plus its delta, so that only the patch can change a verdict.
func (found *difference) assessments(known []Assessment) (before, after []Assessment) {
	after = found.whole.assessments(found.after.layout.roster)
	if known == nil {
		known = found.was.assessments(found.before.layout.roster)
	}
	for i, fresh := range after {
		was, d := found.patch.Earlier(fresh.Part), found.deltaOf(fresh.Part)
		at := slices.IndexFunc(known, func(a Assessment) bool { return a.Part == was })
		if at >= 0 && (!d.Changed || d.Pairs > 0 && known[at].Pairs > 0) {
			after[i] = known[at].carried(fresh.Part).movedBy(d, len(after))
		}
	}
	return known, after
}

// deltaOf returns that of a part of the later game, or the zero value if it has none.
func (found *difference) deltaOf(part Part) Delta { return deltaAmong(found.deltas, part) }

// carried returns the figures of an assessment as those of a part of another version of the game.
func (a *Assessment) carried(part Part) Assessment {
	later := Assessment{Worth: a.Worth, Phases: a.Phases, TimedOut: a.TimedOut}
	later.Part = part
	return later
}

// movedBy adds one of a number of deltas, whose errors are independent of the assessment's. Every phase moves
// alike. What is unchanged keeps a figure whose delta chance explains, so that noise changes no verdict.
func (a Assessment) movedBy(d Delta, among int) Assessment {
	sum := func(m, by stat.Measure) stat.Measure {
		if !d.Changed && !by.Among(among).ExcludesZero() {
			return m
		}
		return stat.Measure{Value: m.Value + by.Value, Error: math.Hypot(m.Error, by.Error)}
	}
	if a.Pairs == 0 {
		return a
	}
	a.Gain, a.Excess = sum(a.Gain, d.gain), sum(a.Excess, d.Excess)
	for phase, excess := range a.Phases {
		if excess != nil {
			a.Phases[phase] = new(sum(*excess, d.Excess))
		}
	}
	return a
}
