package analysis

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/lineuplab/muster/analysis/internal/equilibrium"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/parallel"
	"github.com/lineuplab/muster/internal/stat"
)

// What a plan sets out to move, and how far. Nerfing the outliers alone can leave a game worse, since
// it hands the meta to whatever they held in check. So the aims are tried together, on sketches of the meta.

// aim is a part, and the change that is wanted in its value. For a tier, that is in it and those above.
type aim struct {
	Part
	shift float64
}

// lever is a part that a plan may move, and the shifts that would leave it in the band.
type lever struct {
	Part
	ruling *Ruling
	shifts []float64
	// reach is the share of a shift that shows in the ruling's excess: less than all, for a higher tier.
	reach float64
	// gains holds what each lineup of each sketch gains from a shift of 1.
	gains [][]float64
	// dropped is set once it is no longer tried.
	dropped bool
}

// rest returns the shift that leaves an excess a quarter of the band from its peers.
func rest(excess, band float64) float64 { return math.Copysign(band/4, excess) - excess }

// plainAims returns one for each outlier. A remedy that is in band over all is
// turned from the tier at which its archetype plays it. A piece waits
// until its whole cost is right.
func plainAims(g *game.Game, outliers []Ruling, band float64) (aims []aim) {
	for _, r := range outliers {
		if r.Kind == Piece && slices.ContainsFunc(outliers, func(cost Ruling) bool {
			return cost.Subject == Subject{Cost, g.Pieces[r.ID].Cost} && cost.Size() > max(grossExcess, r.Size())
		}) {
			continue
		}
		if d := r.Remedies; d != nil && r.Value <= band {
			aims = append(aims, aim{*d.Remedy, rest(d.Excess, band)})
		} else {
			aims = append(aims, aim{r.Part, rest(r.Value, band)})
		}
	}
	return aims
}

// steering chooses aims, by what sketches of the meta make of them.
type steering struct {
	lab      *Lab
	verdicts Verdicts
	sketches []*sketch
	levers   []lever
}

// move is a lever at one of its shifts.
type move struct {
	*lever
	shift float64
	// merit is what it adds to the moves that it was tried with.
	merit float64
}

// steer returns up to most aims, the most important first. The sure outliers are all taken. The other
// places go to whatever most lowers the worst excess and raises the viable archetypes.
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
	// A shift of one band costs riskMerit, and one of two bands four times that, for the side effects that no sketch sees.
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
		merit -= riskMerit * math.Pow(m.shift/s.verdicts.Band, 2)
	}
	for at, sk := range s.sketches {
		gains := make([]float64, len(sk.lineups))
		for _, m := range moves {
			for i, gain := range m.gains[at] {
				gains[i] += float64(m.shift * gain)
			}
		}
		viable += equilibrium.Effective(sk.shares(gains))
	}
	// Excesses that are well inside the band are all as good.
	const floor = 0.01
	return merit - math.Log(worst+floor)/worstPower/worstUnit + math.Log(viable)/viableUnit
}

// newSteering returns one with a lever for each outlier and, if it is free to take others, for each
// piece, trait and item that is clearly above or below its peers in some phase.
func (l *Lab) newSteering(verdicts Verdicts, outliers []Ruling, grounds []Ground, metas []Meta, others bool) *steering {
	s := &steering{lab: l, verdicts: verdicts}
	for _, ground := range grounds {
		if at := slices.IndexFunc(metas, func(m Meta) bool { return m.Level == ground.Level }); at >= 0 {
			s.sketches = append(s.sketches, l.newSketch(ground, &metas[at]))
		}
	}
	for i := range verdicts.Rulings {
		r := &verdicts.Rulings[i]
		isOutlier := slices.ContainsFunc(outliers, func(o Ruling) bool { return o.Part == r.Part })
		if !isOutlier && (!others || r.Verdict != OK || r.Intended != "" || r.Kind == Cost || r.Kind == Star) {
			continue
		}
		s.addLever(r, r.Part, 1)
		if tiers := len(r.Steps); r.Kind == Trait && tiers > 1 && r.Size() <= verdicts.Band {
			s.addLever(r, Part{r.Subject, tiers}, 1/float64(tiers))
		}
	}
	return s
}

func (s *steering) addLever(r *Ruling, part Part, reach float64) {
	l, band := lever{Part: part, ruling: r, reach: reach}, s.verdicts.Band
	if r.Size() > band {
		for _, left := range []float64{0.6, 0.25, -0.15} {
			l.shifts = append(l.shifts, math.Copysign(band, r.Value)*left-r.Value)
		}
	} else {
		sizes := []float64{0.5, 1}
		if r.Kind == Trait { // Its value is for each of its pieces.
			sizes = []float64{0.25, 0.5}
		}
		for _, way := range r.ways(len(s.verdicts.Rulings), band) {
			for _, size := range sizes {
				if shift := way * size * band; math.Abs(r.Value+reach*shift) <= 0.6*band {
					l.shifts = append(l.shifts, shift)
				}
			}
		}
	}
	if l.shifts != nil {
		l.gains = s.gains(part)
		s.levers = append(s.levers, l)
	}
}

// ways returns the directions, of 1 and -1, in which something in band may go: towards its peers, over all
// or in a phase. What a dominant archetype mostly plays never goes up.
func (r *Ruling) ways(comparisons int, band float64) (ways []float64) {
	for _, way := range []float64{-1, 1} {
		clear := func(m *stat.Measure) bool {
			return m != nil && -way*m.Value > band/8 && m.Among(comparisons).ExcludesZero()
		}
		if (clear(&r.Excess) || slices.ContainsFunc(r.Phases[:], clear) && way*r.Value < band/8) &&
			(way < 0 || r.PlayedBy == nil && r.Verdict != Nerf) {
			ways = append(ways, way)
		}
	}
	return ways
}

// gains returns what each lineup of each sketch gains if a part's value rises by 1. That value is a mean
// over the boards that have it, so their stakes are scaled to a mean of 1, or of its pieces for a trait.
func (s *steering) gains(part Part) (gains [][]float64) {
	var stake, size stat.Mean
	for _, sk := range s.sketches {
		stakes := sk.stakes(s.lab.Game, part)
		for i, share := range stakes {
			if size.Add(float64(len(sk.lineups[i].Units)), 1); share > 0 {
				stake.Add(share, 1)
			}
		}
		gains = append(gains, stakes)
	}
	scale := size.Measure(0).Value
	if part.Kind != Trait && stake.Count > 0 {
		scale = 1 / stake.Measure(0).Value
	}
	for _, stakes := range gains {
		for i := range stakes {
			stakes[i] *= scale
		}
	}
	return gains
}
