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
	// fits are those of the pieces' whole effects in each version. They are nil unless a cost is bare.
	fits   []*fit
	deltas []Delta
}

// difference compares the valuations of the two versions.
func (p *pairing) difference() (*difference, error) {
	found := &difference{pairing: p}
	if err := found.value(); err != nil {
		return nil, err
	}
	parts, changed, touched := p.patch.partsAfter, p.patch.changed(), p.patch.touched()
	for _, part := range parts {
		d := Delta{Part: part, Was: p.patch.Earlier(part), Changed: slices.Contains(changed, part.Subject)}
		gain, excess := found.figuresOf(d, slices.Contains(touched, part.Subject))
		// A doubt about fair prices is the same in both versions, and no number of fights would lessen it.
		gain.doubt, excess.doubt = 0, 0
		d.gain, d.Excess, d.Pairs = gain.measure(), excess.measure(), gain.pairs
		d.Estimate = d.gain.Estimate()
		if part.isPrice() {
			d.doubt = found.was.excesses[d.Was].doubt
		}
		d.Moved = d.gain.Among(len(parts)).ExcludesZero() || d.Excess.Among(len(parts)).ExcludesZero()
		d.peerless = d.Pairs == 0 && part.Kind == Piece && found.whole.gains[part].pairs > 0 &&
			(d.Added() || found.was.gains[d.Was].pairs > 0)
		if d.Pairs > 0 || d.Changed {
			found.deltas = append(found.deltas, d)
		}
	}
	isMeasured := func(piece int) bool { return found.deltaOf(Part{Subject: Subject{Piece, piece}}).Pairs > 0 }
	for i, d := range found.deltas {
		found.deltas[i].InPieces = d.Pairs == 0 && slices.ContainsFunc(p.patch.standIns(d.Subject), isMeasured)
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
	if err := cmp.Or(errWas, errNow, errWhole); err != nil || !slices.ContainsFunc(after.layout.costs, found.isBare) {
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

// isBare reports whether a cost of the later game has no piece to count from: each is touched, or set aside.
func (found *difference) isBare(cost int) bool {
	isFought := func(id game.PieceID) bool {
		return !slices.Contains(found.after.aside, Part{Subject: Subject{Piece, int(id)}})
	}
	return slices.Contains(found.unanchoredAfter, cost) ||
		!slices.ContainsFunc(found.after.layout.yardsticks[cost], isFought)
}

// figuresOf returns the change in a part's gain, and that in its excess.
func (found *difference) figuresOf(d Delta, touched bool) (gain, excess figure) {
	before, after := found.before.layout.roster, found.after.layout.roster
	if d.Added() {
		if excess = found.whole.excesses[d.Part]; d.Kind == Piece && found.lacksOlderPeers(d.Part) {
			excess = found.whole.priced(after, d.Part)
		}
		return excess, excess
	}
	gain = found.now.gains[d.Part].less(found.was.gains[d.Was])
	excess = found.now.excesses[d.Part].less(found.was.excesses[d.Was])
	if d.Kind != Piece || !touched || gain.pairs == 0 {
		return gain, excess
	}
	was, now := before.stands[d.Was.ID], after.stands[d.ID]
	wasBare := slices.ContainsFunc(was, func(cost int) bool { return slices.Contains(found.unanchoredBefore, cost) })
	switch isBare := slices.ContainsFunc(now, found.isBare); {
	case (wasBare || isBare) && !slices.Equal(was, now):
		gain = found.now.priced(after, d.Part).less(found.was.priced(before, d.Was))
	case isBare && len(after.costs) > 1:
		gain = found.riseOf(d)
	}
	return gain, excess
}

// lacksOlderPeers reports whether new pieces are half or more of those that a new one is held against.
func (found *difference) lacksOlderPeers(piece Part) bool {
	r := found.after.layout.roster
	isNew := func(id game.PieceID) bool { return found.patch.isNew(Subject{Piece, int(id)}) }
	return slices.ContainsFunc(r.stands[piece.ID], func(cost int) bool {
		return 2*len(slices.DeleteFunc(slices.Clone(r.ofCost[cost]), isNew)) <= len(r.ofCost[cost])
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

// riseOf returns how far a piece's whole effect rises against the pieces of the other costs.
func (found *difference) riseOf(d Delta) figure {
	rise := figure{values: make([]float64, len(found.fits[0].coefficients))}
	for number := range rise.values {
		was := replicate{found.fits[0], found.before.layout, number}
		now := replicate{found.fits[1], found.after.layout, number}
		rise.values[number] = now.at(now.of(d.Part)) - was.at(was.of(d.Was))
		rise.pairs = min(was.pairs[was.of(d.Was)], now.pairs[now.of(d.Part)])
		for _, cost := range now.stands[d.ID] {
			grades := found.gradeRise(was, now, cost)
			if grades.Count == 0 {
				return figure{}
			}
			rise.values[number] += grades.Measure(0).Value
		}
	}
	return rise
}

// gradeRise returns how far a cost's grades rise against the typical pieces of the costs that have a
// yardstick or, if no other has, of all others. Grounds and stars weigh by their fights.
func (found *difference) gradeRise(was, now replicate, cost int) (mean stat.Mean) {
	wasNorms, nowNorms := centres(was.peerTerms(was.yardsticks, 0)), centres(now.peerTerms(now.yardsticks, 0))
	isAnchor := func(other int) bool { return other != cost && !slices.Contains(found.unanchoredAfter, other) }
	hasAnchor := slices.ContainsFunc(now.costs, isAnchor)
	for ground, d := range found.before.dealers {
		var own, others stat.Mean
		weight := 0.0
		for _, at := range d.grades {
			if !slices.Contains(now.costs, at.cost) {
				continue
			}
			a, b := was.ofGrade(ground, at), now.ofGrade(ground, at)
			rise, pairs := now.at(b)-was.at(a), float64(min(was.pairs[a], now.pairs[b]))
			switch {
			case !was.measures(a) || !now.measures(b):
			case at.cost == cost:
				own.Add(rise, pairs)
				weight += pairs
			case !hasAnchor || isAnchor(at.cost):
				others.Add(rise+nowNorms[at.cost]-wasNorms[at.cost], pairs)
			}
		}
		if own.Count > 0 && others.Count > 0 {
			mean.Add(own.Measure(0).Value-others.Measure(0).Value, weight)
		}
	}
	return mean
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
