package analysis

import (
	"cmp"
	"math"
	"slices"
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
		gain.doubt = found.doubtOf(d, gain)
		excess.doubt = gain.doubt
		d.gain, d.Excess, d.Pairs = gain.measure(), excess.measure(), gain.pairs
		d.Estimate = d.gain.Estimate()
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
	was, errWas := before.fit(isMixed, before.layout.inWhole)
	now, errNow := after.fit(isMixed, after.layout.inWhole)
	found.fits = []*fit{was, now}
	return cmp.Or(errWas, errNow)
}

func (found *difference) measuresAny() bool {
	return slices.ContainsFunc(found.deltas, func(d Delta) bool { return d.Pairs > 0 })
}

// doubtOf returns the error of a change that more fights would not lessen. Only a cost or a star has
// one, and only under a patch of single entries: any of them may shift what the prices are held
// against, by about as much as those are in doubt.
func (found *difference) doubtOf(d Delta, change figure) float64 {
	if diff := found.patch.diff; !d.Kind.IsPrice() || change.pairs == 0 || diff.ChangesPrices() || diff.ReachesAll() {
		return 0
	}
	return min(found.whole.excesses[d.Part].doubt, math.Abs(change.values[0]))
}

// less returns the difference from a figure of the same trials.
func (f figure) less(other figure) figure { return f.with(other, -1) }

// plus returns the sum with a figure of the same trials.
func (f figure) plus(other figure) figure { return f.with(other, 1) }

func (f figure) with(other figure, sign float64) figure {
	if f.pairs == 0 || other.pairs == 0 {
		return figure{}
	}
	return f.adding(sign, other)
}

// adding returns the sum with a multiple of a measured figure. Here the zero value counts as zero.
func (f figure) adding(times float64, other figure) figure {
	values := make([]float64, len(other.values))
	copy(values, f.values)
	for i, value := range other.values {
		values[i] += float64(times * value)
	}
	return figure{values: values, pairs: min(cmp.Or(f.pairs, other.pairs), other.pairs)}
}
