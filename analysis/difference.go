package analysis

import (
	"cmp"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/stat"
)

// difference is what the trials of a pairing say so far.
type difference struct {
	*pairing
	// was and now value the two versions on the trials that they are compared on. whole values the later on all.
	was, now, whole *valuation
	// fits are those of the pieces' whole effects in each version. They are nil unless a cost has no yardstick.
	fits   []*fit
	deltas []Delta
}

// difference compares the valuations of the two versions.
func (p *pairing) difference() (*difference, error) {
	found := &difference{pairing: p}
	if err := found.value(); err != nil {
		return nil, err
	}
	parts, changed := p.patch.partsAfter, p.patch.changed()
	for _, part := range parts {
		d := Delta{Part: part, Was: p.patch.Earlier(part), Changed: slices.Contains(changed, part.Subject)}
		gain, excess := found.figuresOf(d)
		// A doubt about fair prices is the same in both versions, and no number of fights would lessen it.
		gain.doubt, excess.doubt = 0, 0
		d.gain, d.Excess, d.Pairs = gain.measure(), excess.measure(), gain.pairs
		d.Estimate = d.gain.Estimate()
		d.Moved = d.gain.Among(len(parts)).ExcludesZero() || d.Excess.Among(len(parts)).ExcludesZero()
		d.peerless = d.Pairs == 0 && part.Kind == Piece && found.whole.gains[part].pairs > 0 &&
			(d.Added() || found.was.gains[d.Was].pairs > 0)
		if d.Pairs > 0 || d.Changed {
			found.deltas = append(found.deltas, d)
		}
	}
	slices.SortStableFunc(found.deltas, func(a, b Delta) int { return cmp.Compare(b.Size(), a.Size()) })
	return found, nil
}

// value sets the valuations and the fits.
func (found *difference) value() error {
	before, after := found.comparable()
	var errWas, errNow, errWhole error
	found.was, errWas = before.value(false)
	found.now, errNow = after.value(false)
	if found.whole = found.now; len(after.trials) < len(found.after.trials) {
		found.whole, errWhole = found.after.value(false)
	}
	if err := cmp.Or(errWas, errNow, errWhole); err != nil || len(found.unanchoredAfter) == 0 {
		return err
	}
	was, errWas := before.fit(everyTrial, before.layout.inWhole)
	now, errNow := after.fit(everyTrial, after.layout.inWhole)
	found.fits = []*fit{was, now}
	return cmp.Or(errWas, errNow)
}

func (found *difference) measuresAny() bool {
	return slices.ContainsFunc(found.deltas, func(d Delta) bool { return d.Pairs > 0 })
}

// figuresOf returns the change in a part's gain, and that in its excess.
func (found *difference) figuresOf(d Delta) (gain, excess figure) {
	before, after := found.before.layout.roster, found.after.layout.roster
	lacksYardstick := func(r *roster, unanchored []int, piece Part) bool {
		return piece.Kind == Piece && len(r.costs) > 1 &&
			slices.ContainsFunc(r.stands[piece.ID], func(cost int) bool { return slices.Contains(unanchored, cost) })
	}
	if d.Added() {
		if excess = found.whole.excesses[d.Part]; d.Kind == Piece && found.lacksOlderPeer(d.Part) {
			excess = found.whole.priced(after, d.Part)
		}
		return excess, excess
	}
	lacked := lacksYardstick(before, found.unanchoredBefore, d.Was)
	lacks := lacksYardstick(after, found.unanchoredAfter, d.Part)
	gain = found.now.gains[d.Part].less(found.was.gains[d.Was])
	switch {
	case (lacked || lacks) && !slices.Equal(before.stands[d.Was.ID], after.stands[d.ID]):
		gain = found.now.priced(after, d.Part).less(found.was.priced(before, d.Was))
	case lacks:
		for _, cost := range after.stands[d.ID] {
			if slices.Contains(found.unanchoredAfter, cost) {
				gain = gain.plus(found.riseOf(cost))
			}
		}
	}
	return gain, found.now.excesses[d.Part].less(found.was.excesses[d.Was])
}

// lacksOlderPeer reports whether all pieces of a cost that a new one is held against are new too.
func (found *difference) lacksOlderPeer(piece Part) bool {
	r := found.after.layout.roster
	isOlder := func(id game.PieceID) bool {
		return found.patch.Earlier(Part{Subject: Subject{Piece, int(id)}}) != Part{}
	}
	return slices.ContainsFunc(r.stands[piece.ID], func(cost int) bool {
		return !slices.ContainsFunc(r.ofCost[cost], isOlder)
	})
}

// priced returns a piece's excess together with that of its cost, if the game has other costs.
func (v *valuation) priced(r *roster, piece Part) figure {
	sum := v.excesses[piece]
	for _, cost := range r.stands[piece.ID] {
		if len(r.costs) > 1 {
			sum = sum.plus(v.excesses[Part{Subject: Subject{Cost, cost}}])
		}
	}
	return sum
}

// riseOf returns how far the typical piece of a cost rises against those of the costs that have a yardstick
// or, if none has, of all other costs. It is a mean over the grounds and stars, by their fights.
func (found *difference) riseOf(cost int) figure {
	rise := figure{values: make([]float64, len(found.fits[0].coefficients))}
	anchored := len(found.unanchoredAfter) < len(found.after.layout.costs)
	for number := range rise.values {
		was := replicate{found.fits[0], found.before.layout, number}
		now := replicate{found.fits[1], found.after.layout, number}
		wasNorms, nowNorms := centres(was.peerTerms(was.yardsticks, 0)), centres(now.peerTerms(now.yardsticks, 0))
		var mean stat.Mean
		rise.pairs = 0
		for ground, d := range found.before.dealers {
			var own, others stat.Mean
			ownPairs := 0
			for _, at := range d.grades {
				if !slices.Contains(now.costs, at.cost) {
					continue
				}
				a, b := was.ofGrade(ground, at), now.ofGrade(ground, at)
				moved, pairs := now.at(b)+nowNorms[at.cost]-was.at(a)-wasNorms[at.cost], min(was.pairs[a], now.pairs[b])
				switch {
				case !was.measures(a) || !now.measures(b):
				case at.cost == cost:
					own.Add(moved, float64(pairs))
					ownPairs += pairs
				case !anchored || !slices.Contains(found.unanchoredAfter, at.cost):
					others.Add(moved, float64(pairs))
				}
			}
			if own.Count > 0 && others.Count > 0 {
				mean.Add(own.Measure(0).Value-others.Measure(0).Value, float64(ownPairs))
				rise.pairs += ownPairs
			}
		}
		rise.values[number] = mean.Measure(0).Value
	}
	return rise
}

// less returns the difference from a figure of the same trials.
func (f figure) less(other figure) figure { return f.with(other, -1) }

// plus returns the sum with a figure of the same trials.
func (f figure) plus(other figure) figure { return f.with(other, 1) }

func (f figure) with(other figure, sign float64) figure {
	if f.pairs == 0 || other.pairs == 0 {
		return figure{}
	}
	values := floats.AddScaledTo(make([]float64, len(f.values)), f.values, sign, other.values)
	return figure{values: values, pairs: min(f.pairs, other.pairs)}
}
