package analysis

import (
	"cmp"
	"maps"
	"slices"

	"github.com/lineuplab/muster/game"
)

// An outlier is set aside if its excess is above grossExcess, and errorsSure standard errors.
const grossExcess, errorsSure = 0.15, 4

// valuation is all that some trials say.
type valuation struct {
	gains, excesses map[Part]figure
	phases          [Phases]map[Part]figure
}

// isMixed accepts the trials that may hold anything, and isClean those that lack all that is set aside.
func isMixed(t *trial) bool { return t.lacks == 0 }

func (s *survey) isClean(t *trial) bool { return t.lacks == len(s.aside) }

func (s *survey) excessesOf(f *fit) map[Part]figure {
	lists := make([]priceList, len(s.dealers))
	for i, d := range s.dealers {
		lists[i] = d.priceList()
	}
	return f.figures(s.layout, func(r replicate) map[Part]reading { return r.excesses(lists) })
}

// gross returns the outliers of the clean trials that are to be set aside.
func (s *survey) gross() (parts []Part, err error) {
	f, err := s.fit(s.isClean, s.layout.inOwn)
	if err != nil {
		return nil, err
	}
	for part, excess := range s.excessesOf(f) {
		if m := excess.measure(); part == part.whole() && !slices.Contains(s.aside, part) &&
			m.Value > max(grossExcess, errorsSure*m.Error) {
			parts = append(parts, part)
		}
	}
	slices.SortFunc(parts, Part.compare)
	return parts, nil
}

func (p Part) compare(other Part) int { return cmp.Or(p.Compare(other.Subject), p.Step-other.Step) }

// value returns the figures of the survey. Each is from the trials that lack most of what is set
// aside, of those that still have the part itself and see enough of it.
func (s *survey) value(byPhase bool) (v *valuation, err error) {
	for _, lacks := range s.depths() {
		cleaner, err := s.valueOf(func(t *trial) bool { return t.lacks == lacks }, byPhase)
		if err != nil {
			return nil, err
		} else if v == nil {
			v = cleaner
		} else {
			v.prefer(cleaner, s.aside[:lacks])
		}
	}
	return v, nil
}

// depths lists how many of the aside its trials lack, in rising order. The first is zero.
func (s *survey) depths() []int {
	depths := []int{0}
	for i := range s.trials {
		if lacks := s.trials[i].lacks; !slices.Contains(depths, lacks) {
			depths = append(depths, lacks)
		}
	}
	slices.Sort(depths)
	return depths
}

// prefer takes the figures of a valuation that lacks some parts, but for those and for any that it hardly saw.
func (v *valuation) prefer(cleaner *valuation, lacking []Part) {
	const leastShare = 4
	before := maps.Clone(v.excesses)
	take := func(ours, theirs map[Part]figure) {
		for part, f := range theirs {
			if whole := part.whole(); !slices.Contains(lacking, whole) &&
				leastShare*cleaner.excesses[whole].pairs >= before[whole].pairs {
				ours[part] = f
			}
		}
	}
	take(v.gains, cleaner.gains)
	take(v.excesses, cleaner.excesses)
	for phase := range v.phases {
		take(v.phases[phase], cleaner.phases[phase])
	}
}

func (s *survey) valueOf(keep func(*trial) bool, byPhase bool) (*valuation, error) {
	l := s.layout
	own, errOwn := s.fit(keep, l.inOwn)
	whole, errWhole := s.fit(keep, l.inWhole)
	starred, errStarred := s.fit(keep, l.inStarred)
	if err := cmp.Or(errOwn, errWhole, errStarred); err != nil {
		return nil, err
	}
	v := &valuation{gains: own.figures(l, replicate.gains), excesses: s.excessesOf(own)}
	stars := make([]int, game.MaxStars)
	for i := range stars {
		stars[i] = i + 1
	}
	maps.Copy(v.gains, whole.figures(l, piecesAt(0)))
	maps.Copy(v.gains, starred.figures(l, piecesAt(stars...)))
	for part, excess := range v.excesses {
		if part.Kind.IsPrice() {
			v.gains[part] = excess
		} else if l.isLarge(part) {
			// It gives up the traits of the pieces that it displaces, which only its gain counts.
			v.excesses[part] = v.gains[part]
		}
	}
	for phase := Early; byPhase && phase < Phases; phase++ {
		f, err := s.fit(func(t *trial) bool { return keep(t) && s.dealers[t.ground].Phase == phase }, l.inOwn)
		if err != nil {
			return nil, err
		}
		v.phases[phase] = s.excessesOf(f)
		maps.DeleteFunc(v.phases[phase], func(part Part, _ figure) bool { return l.isLarge(part) })
	}
	return v, nil
}
