package analysis

import (
	"cmp"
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
	aim  aim
	band float64
	// turned holds the paths of the knobs that the plan has changed. None is changed twice.
	turned map[string]bool

	bench *bench
	// dials are those that are not yet turned.
	dials []dial
	turns []Turn
	// gained is how far those have gone towards the aim.
	gained shift
}

// repair returns up to most turns. With an error, it returns those that it had settled.
func (t *turner) repair(ctx context.Context, s *survey, most int) (_ []Turn, err error) {
	t.dials = slices.DeleteFunc(s.layout.dialsOf(t.aim.Part, t.isGross(), t.Limits), func(d dial) bool {
		return slices.ContainsFunc(d.covers, func(path string) bool { return t.turned[path] })
	})
	if len(t.dials) == 0 {
		return nil, nil
	}
	if t.bench, err = s.bench(ctx, t.Boards, t.aim.Part); err != nil {
		return nil, err
	} else if len(t.bench.takes) == 0 {
		return nil, nil
	}
	if t.isGross() && t.aim.Kind != Trait {
		// Gross outliers hide some of each other's worth, and of their own where both sides have them.
		excess, err := t.bench.excess(ctx, t.Lab.Judge)
		if err != nil {
			return nil, err
		} else if wanted := rest(excess, t.band); wanted/t.aim.shift > 1 {
			t.aim.shift = wanted
		}
	}
	// A lack that leaves it in the band is not worth another change.
	for len(t.turns) < most && len(t.dials) > 0 && (t.turns == nil || t.lack(t.gained) > t.band*3/4) {
		if followed, err := t.follow(ctx); err != nil {
			return t.turns, err
		} else if followed {
			continue
		}
		p, found, err := t.choose(ctx)
		if err != nil || !found {
			return t.turns, err
		}
		if err := t.set(ctx, t.dials[p.dial], cmp.Compare(p.setting, t.dials[p.dial].home)); err != nil {
			return t.turns, err
		}
		t.dials = slices.Delete(t.dials, p.dial, p.dial+1)
	}
	return t.turns, nil
}

func (t *turner) isGross() bool { return math.Abs(t.aim.shift) > grossExcess }

// lack returns how much a shift falls short of the aim. It is negative once past it.
func (t *turner) lack(s shift) float64 {
	return (t.aim.shift - s.wins.Value) * math.Copysign(1, t.aim.shift)
}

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

// probe is a dial that is turned some way, and how it did.
type probe struct {
	dial, setting int
	// slope is the help for each unit of the dial's size.
	// reach is how far that gets towards the aim within its limits.
	slope, reach float64
}

// choose returns the dial, and a setting on the side of home, that gets nearest to the aim within its
// limits and, of those that reach it, with the smallest change. A few boards screen them all, and
// all the boards then try the best. It reports false if none clearly helps.
func (t *turner) choose(ctx context.Context) (best probe, found bool, err error) {
	const screenShare, finalists = 4, 3
	var probes []probe
	for i, d := range t.dials {
		for _, way := range d.ways(t.aim.shift) {
			setting := d.probe(way)
			if t.isGross() {
				setting = d.limit(way)
			}
			if setting != d.home {
				probes = append(probes, probe{dial: i, setting: setting})
			}
		}
	}
	if len(probes) > finalists {
		if probes, err = t.rate(ctx, probes, max(t.Boards/screenShare, min(t.Boards, leastPairs)), 0); err != nil {
			return best, false, err
		}
	}
	if probes, err = t.rate(ctx, probes[:min(len(probes), finalists)], t.Boards, clearHelp); len(probes) == 0 {
		return best, false, err
	}
	return probes[0], true, nil
}

// clearHelp is how many standard errors a knob must help by.
const clearHelp = 2

// rate fights probes on the first boards. It returns those that help by over margin standard errors, the best first.
func (t *turner) rate(ctx context.Context, probes []probe, boards int, margin float64) (helping []probe, err error) {
	now, _, err := t.try(ctx, t.dials[0], t.dials[0].home, boards)
	if err != nil {
		return nil, err
	}
	for _, p := range probes {
		d := t.dials[p.dial]
		s, allowed, err := t.try(ctx, d, p.setting, boards)
		if err != nil {
			return nil, err
		}
		help := (s.lead.Value - now.lead.Value) * math.Copysign(1, t.aim.shift)
		if allowed && help > margin*s.lead.Error {
			p.slope = help / d.size(p.setting)
			p.reach = min(p.slope*d.size(d.limit(cmp.Compare(p.setting, d.home))), t.lack(t.gained))
			helping = append(helping, p)
		}
	}
	slices.SortStableFunc(helping, func(a, b probe) int {
		return cmp.Or(cmp.Compare(b.reach, a.reach), cmp.Compare(b.slope, a.slope))
	})
	return helping, nil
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
		lack, least := t.lack(s), t.lack(reached)
		if allowed && (math.Abs(lack) < math.Abs(least) || t.isGross() && lack == least) {
			best, reached = middle, s
		}
		if allowed && lack > 0 {
			near = middle
		} else {
			far = middle
		}
	}
	if best != d.home {
		t.commit(d, best, reached)
	}
	return nil
}

// commit adds the turn of a dial to a setting, with which all the turns reach some shift.
func (t *turner) commit(d dial, setting int, reached shift) {
	moved := stat.Measure{Value: reached.wins.Value - t.gained.wins.Value, Error: reached.wins.Error}
	t.turns = append(t.turns, Turn{t.aim.whole(), d.Knob, d.at(setting), d.override(setting), moved})
	t.gained = reached
	for _, path := range d.covers {
		t.turned[path] = true
	}
}
