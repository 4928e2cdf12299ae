package analysis

import (
	"math"
	"slices"

	"github.com/lineuplab/muster/internal/stat"
)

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

// addLevers adds one for each outlier and, if it is free to take others, for each
// piece, trait and item that is clearly above or below its peers in some phase.
func (s *steering) addLevers(outliers []Ruling, others bool) {
	verdicts := s.verdicts
	for i := range verdicts.Rulings {
		r := &verdicts.Rulings[i]
		isOutlier := slices.ContainsFunc(outliers, func(o Ruling) bool { return o.Part == r.Part })
		isFree := r.Verdict == OK && r.Intended == "" && !r.Waits && !r.Kind.IsPrice() &&
			r.way(len(verdicts.Rulings), verdicts.Band) != 0
		if !isOutlier && (!others || !isFree) {
			continue
		}
		s.addLever(r, r.Part, 1)
		if tiers := len(r.Steps); r.Kind == Trait && tiers > 1 && r.Size() <= verdicts.Band {
			s.addLever(r, Part{r.Subject, tiers}, 1/float64(tiers))
		}
	}
}

// addLever gives a part its shifts. An outlier may end anywhere from well inside the band to just past its peers,
// and what is in band moves a little and stays well inside.
func (s *steering) addLever(r *Ruling, part Part, reach float64) {
	const wellInside = 0.6 // Of the band, as are the sizes below.
	l, band := lever{Part: part, ruling: r, reach: reach}, s.verdicts.Band
	if r.Size() > band {
		for _, left := range []float64{wellInside, 0.25, -0.15} {
			l.shifts = append(l.shifts, math.Copysign(band, r.Value)*left-r.Value)
		}
	} else {
		sizes := []float64{0.5, 1}
		if r.Kind == Trait { // Its value is for each of its pieces.
			sizes = []float64{0.25, 0.5}
		}
		for _, size := range sizes {
			shift := r.way(len(s.verdicts.Rulings), band) * size * band
			if shift != 0 && math.Abs(r.Value+reach*shift) <= wellInside*band {
				l.shifts = append(l.shifts, shift)
			}
		}
	}
	if l.shifts != nil {
		l.gains = s.gains(part)
		s.levers = append(s.levers, l)
	}
}

// way returns the direction, of 1 or -1, in which something in band may go: towards its peers, if it clearly
// differs from them over all or in a phase. Else it is zero. What a dominant archetype mostly plays never goes up.
func (r *Ruling) way(comparisons int, band float64) float64 {
	way := -math.Copysign(1, r.Value)
	isClear := func(m *stat.Measure) bool {
		return m != nil && -way*m.Value > band/8 && m.Among(comparisons).ExcludesZero()
	}
	if !isClear(&r.Excess) && !slices.ContainsFunc(r.Phases[:], isClear) || way > 0 && r.PlayedBy != nil {
		return 0
	}
	return way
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
