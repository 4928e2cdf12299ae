package analysis

import (
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/stat"
)

// What the change in a part is counted from, where a patch moves its peers too.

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
	if d.Added() {
		if excess = found.whole.excesses[d.Part]; d.Kind == Piece && found.lacksOlderPeers(d.Part) {
			excess = found.whole.priced(found.after.layout.roster, d.Part)
		}
		return excess, excess
	}
	gain = found.now.gains[d.Part].less(found.was.gains[d.Was])
	excess = found.now.excesses[d.Part].less(found.was.excesses[d.Was])
	switch {
	case !touched || gain.pairs == 0 || d.Kind == Item:
		return gain, excess
	case d.Kind == Trait:
		byTiers := found.changeByTiers(d)
		return byTiers, excess.less(gain).plus(byTiers)
	default:
		return found.changeOfPiece(d, gain), excess
	}
}

// changeByTiers returns the change in a trait's gain. Where both versions have as many tiers, it is
// over those that both have measured, lest one that is seldom seen count on one side alone.
func (found *difference) changeByTiers(d Delta) figure {
	was, now := found.was.perPiece(found.patch.Before, d.Was), found.now.perPiece(found.patch.After, d.Part)
	if d.Was.steps(found.patch.Before) == d.steps(found.patch.After) {
		both := min(len(was), len(now))
		was, now = was[:both], now[:both]
	}
	var change figure
	for i, tier := range slices.Concat(now, was) {
		weight := 1 / float64(len(now))
		if i >= len(now) {
			weight = -1 / float64(len(was))
		}
		change = change.adding(weight, tier)
	}
	change.pairs = min(found.now.gains[d.Part].pairs, found.was.gains[d.Was].pairs)
	return change
}

// perPiece returns all that each measured tier of a trait gives, for each piece that it takes.
func (v *valuation) perPiece(g *game.Game, trait Part) (tiers []figure) {
	var total figure
	for i, need := range g.Traits[trait.ID].Tiers {
		gain := v.gains[Part{trait.Subject, i + 1}]
		if gain.pairs == 0 {
			break
		}
		total = total.adding(1, gain)
		tiers = append(tiers, figure{}.adding(1/float64(need), total))
	}
	return tiers
}

// changeOfPiece returns the change in a touched piece's gain. That is amongPeers, unless it has none to count from.
func (found *difference) changeOfPiece(d Delta, amongPeers figure) figure {
	before, after := found.before.layout.roster, found.after.layout.roster
	was, now := before.stands[d.Was.ID], after.stands[d.ID]
	wasBare := slices.ContainsFunc(was, func(cost int) bool { return slices.Contains(found.unanchoredBefore, cost) })
	switch isBare := slices.ContainsFunc(now, found.isBare); {
	case (wasBare || isBare) && !slices.Equal(was, now):
		return found.now.priced(after, d.Part).less(found.was.priced(before, d.Was))
	case isBare && len(after.costs) > 1:
		return found.riseOf(d)
	default:
		return amongPeers
	}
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
