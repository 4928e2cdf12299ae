package analysis

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/lineuplab/muster/analysis/internal/equilibrium"
	"github.com/lineuplab/muster/internal/parallel"
)

// steering chooses aims. Nerfing the outliers alone can leave a game worse, since it hands the meta
// to whatever they held in check. So the aims are tried together, on sketches of the meta.
type steering struct {
	lab      *Lab
	verdicts Verdicts
	sketches []*sketch
	levers   []lever
}

// newSteering returns one with a sketch of each meta, and no levers.
func (l *Lab) newSteering(verdicts Verdicts, grounds []Ground, metas []Meta) *steering {
	s := &steering{lab: l, verdicts: verdicts}
	for _, ground := range grounds {
		if meta := MetaAt(metas, ground.Level); meta != nil {
			s.sketches = append(s.sketches, l.newSketch(ground, meta))
		}
	}
	return s
}

// move is a lever at one of its shifts.
type move struct {
	*lever
	shift float64
	// merit is what it adds to the moves that it was tried with.
	merit float64
}

// steer returns up to most aims, the most important first. The sure outliers are taken, but for those
// to watch. The other places go to whatever most lowers the worst excess and raises the viable archetypes.
func (s *steering) steer(ctx context.Context, outliers []Ruling, most int) (aims []aim, err error) {
	var moves []move
	for _, r := range outliers {
		at := slices.IndexFunc(s.levers, func(l lever) bool { return l.Part == r.Part })
		if r.Sure && !r.Watch && at >= 0 && len(moves) < most {
			moves = append(moves, move{lever: &s.levers[at], shift: s.levers[at].shifts[0]})
		}
	}
	for len(moves) < most {
		tried, err := s.rank(ctx, moves, s.free(moves))
		if err != nil {
			return nil, err
		} else if len(tried) == 0 || tried[0].merit < leastMerit {
			break
		}
		moves = append(moves, tried[0])
		// What is far behind now will hardly come first after one more move.
		for _, m := range tried {
			m.dropped = m.ruling.Verdict == OK
		}
		for _, m := range tried[:min(len(tried), max(shortlist, len(tried)/2))] {
			m.dropped = false
		}
	}
	for i, m := range moves { // Each is sized again, now that the others are known.
		tried, err := s.rank(ctx, slices.Delete(slices.Clone(moves), i, i+1), []*lever{m.lever})
		if err != nil {
			return nil, err
		}
		moves[i] = tried[0]
	}
	for _, m := range moves {
		aims = append(aims, aim{m.Part, m.shift})
	}
	place := func(a aim) int {
		at := slices.IndexFunc(outliers, func(r Ruling) bool { return r.Part == a.whole() })
		return (at + len(outliers) + 1) % (len(outliers) + 1) // What is no outlier comes last.
	}
	slices.SortStableFunc(aims, func(a, b aim) int { return cmp.Compare(place(a), place(b)) })
	return aims, nil
}

// free returns the levers of the subjects that no move has taken.
func (s *steering) free(moves []move) (free []*lever) {
	for i, l := range s.levers {
		if !l.dropped && !slices.ContainsFunc(moves, func(m move) bool { return m.ruling == l.ruling }) {
			free = append(free, &s.levers[i])
		}
	}
	return free
}

// rank tries each shift of some levers on top of some moves, and returns them with the most merit first.
func (s *steering) rank(ctx context.Context, moves []move, levers []*lever) (tried []move, err error) {
	for _, l := range levers {
		for _, shift := range l.shifts {
			tried = append(tried, move{lever: l, shift: shift})
		}
	}
	now := s.merit(moves)
	err = parallel.For(ctx, s.lab.Workers, len(tried), func(_, i int) error {
		tried[i].merit = s.merit(append(slices.Clip(moves), tried[i])) - now
		return nil
	})
	slices.SortStableFunc(tried, func(a, b move) int { return cmp.Compare(b.merit, a.merit) })
	return tried, err
}

const (
	// One merit is a worst excess that falls by a quarter, or viable archetypes that rise by 15%.
	worstUnit, viableUnit = 0.288, 0.14
	// Mending an outlier has outlierMerit in itself. A change needs leastMerit.
	outlierMerit, leastMerit = 0.2, 0.05
	// A shift of one band costs riskMerit, and one of two bands four times that,
	// for the side effects that no sketch sees.
	riskMerit = 0.08
	// shortlist is the fewest moves that are tried again.
	shortlist = 24
	// worstPower is that of the norm that stands for the worst excess. Unlike the maximum, it sees those just behind.
	worstPower = 12
)

// merit says how good a game some moves leave.
func (s *steering) merit(moves []move) (merit float64) {
	worst, viable := 0.0, 0.0
	for i, r := range s.verdicts.Rulings {
		excess := r.Value
		for _, m := range moves {
			if m.ruling == &s.verdicts.Rulings[i] {
				if excess += float64(m.reach * m.shift); r.Verdict != OK && r.Size() > s.verdicts.Band {
					merit += outlierMerit
				}
			}
		}
		if r.Intended == "" && r.ExcludesZero() {
			worst += math.Pow(math.Abs(excess)/s.verdicts.Band, worstPower)
		}
	}
	for _, m := range moves {
		bands := m.shift / s.verdicts.Band
		merit -= float64(riskMerit * bands * bands)
	}
	for at, sk := range s.sketches {
		gains := make([]float64, len(sk.lineups))
		for _, m := range moves {
			for i, gain := range m.gains[at] {
				gains[i] += float64(m.shift * gain)
			}
		}
		// In logarithms, a narrow level counts for more than a wide one.
		viable += math.Log(equilibrium.Effective(sk.shares(gains))) / float64(len(s.sketches))
	}
	// Excesses that are well inside the band are all as good.
	const floor = 0.01
	return merit - math.Log(worst+floor)/worstPower/worstUnit + viable/viableUnit
}
