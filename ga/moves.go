package ga

import (
	"math"

	"github.com/lineuplab/muster/game"
)

const (
	// tradePartners is how many second swaps are tried with each first one.
	tradePartners = 2
	// longestReach is the most pieces that are swapped at once to reach a tier.
	longestReach = 4
	// noTrait is an id that no piece carries.
	noTrait = game.TraitID(game.MaxTraits)
)

// swapSingly tries the swaps that gained, best first.
func (p *polisher) swapSingly() {
	for _, s := range p.swaps {
		if changed := p.best.Genome; s.gain > 0 && changed.exchange(s.out, s.in) {
			p.try(changed)
		}
	}
}

// moveStars takes stars from one piece and gives stars to another. It does not
// rely on the survey, which leaves out a raise that the star rule alone forbids.
func (p *polisher) moveStars() {
	start := p.best.Genome
	for _, giver := range start.codes() {
		for lower := newCode(giver.piece(), 1); lower < giver; lower++ {
			lowered := start
			lowered.exchange(giver, lower)
			p.raiseOthers(lowered, lower)
		}
	}
}

func (p *polisher) raiseOthers(start genome, except code) {
	for _, taker := range start.codes() {
		top := newCode(taker.piece(), p.game.MiningStar(taker.piece()))
		for higher := taker + 1; taker != except && higher <= top; higher++ {
			raised := start
			raised.exchange(taker, higher)
			p.try(raised)
		}
	}
}

// trade follows each shortlisted swap with the best ones that pay for it, or
// that spend what it saves.
func (p *polisher) trade() {
	for _, first := range p.shortlist {
		if changed := p.best.Genome; changed.exchange(first.out, first.in) {
			p.tryPartners(changed)
			if balanced := p.balance(changed, noTrait); balanced != changed {
				p.try(balanced)
			}
		}
	}
}

func (p *polisher) tryPartners(start genome) {
	spare, tried := p.spareGold(&start), 0
	for _, second := range p.shortlist {
		if second.gold > spare {
			continue
		}
		if changed := start; changed.exchange(second.out, second.in) && p.try(changed) {
			if tried++; tried == tradePartners {
				return
			}
		}
	}
}

// balance saves gold until the lineup is within the limit, and then spends what
// is left, without dropping a piece that has the trait keep. Both steps are
// greedy, as for a knapsack. The result may still be over the limit.
func (p *polisher) balance(g genome, keep game.TraitID) genome {
	for p.spareGold(&g) < 0 {
		if !p.save(&g, keep) {
			return g
		}
	}
	spare := p.spareGold(&g)
	for _, s := range p.shortlist {
		if s.gain > 0 && s.gold <= spare && !p.drops(s, keep) && g.exchange(s.out, s.in) {
			spare -= s.gold
		}
	}
	return g
}

// save makes the swap that loses least for each gold of excess that it removes.
func (p *polisher) save(g *genome, keep game.TraitID) bool {
	start, excess, bestRate := *g, -p.spareGold(g), math.Inf(-1)
	for _, s := range p.shortlist {
		if s.gold >= 0 {
			continue
		}
		rate := s.gain / float64(min(-s.gold, excess))
		if rate <= bestRate || p.drops(s, keep) {
			continue
		}
		if changed := start; changed.exchange(s.out, s.in) {
			*g, bestRate = changed, rate
		}
	}
	return *g != start
}

func (p *polisher) drops(s swap, trait game.TraitID) bool {
	return p.carries(s.out.piece(), trait) && !p.carries(s.in.piece(), trait)
}

// reachTiers brings in several pieces of one trait at once. Each alone may be a
// loss, so no chain of single swaps would lead there.
func (p *polisher) reachTiers() {
	start := p.best.Genome
	var counts game.TraitCounts
	p.game.CountTraits(start.decode(p.units[:]), &counts)
	for id := range p.game.Traits {
		trait := game.TraitID(id)
		p.listBringing(trait)
		for _, tier := range p.game.Traits[id].Tiers {
			missing := tier - int(counts[id])
			if missing == 2 {
				p.bringPairs(start)
			}
			if missing >= 1 && missing <= longestReach {
				p.bringGreedily(start, trait, missing)
			}
		}
	}
}

// listBringing collects the surveyed swaps that raise a trait's count.
func (p *polisher) listBringing(trait game.TraitID) {
	p.bringing = p.bringing[:0]
	for _, s := range p.swaps {
		if p.carries(s.in.piece(), trait) && !p.carries(s.out.piece(), trait) {
			p.bringing = append(p.bringing, s)
		}
	}
}

// bringPairs tries, for every two slots, the best affordable pair of swaps.
// Summed gains cannot choose the slots: they count a lost tier twice when both
// of its pieces leave.
func (p *polisher) bringPairs(start genome) {
	type pair struct{ first, second *swap }
	var best [game.MaxUnits][game.MaxUnits]pair
	spare := p.spareGold(&start)
	for i := range p.bringing {
		for j := range i {
			a, b := &p.bringing[i], &p.bringing[j]
			if a.gold+b.gold > spare || a.slot == b.slot || a.in.piece() == b.in.piece() {
				continue
			}
			held := &best[min(a.slot, b.slot)][max(a.slot, b.slot)]
			if held.first == nil || a.gain+b.gain > held.first.gain+held.second.gain {
				*held = pair{a, b}
			}
		}
	}
	for slot := range start.size {
		for _, swaps := range best[slot][:start.size] {
			changed := start
			if a, b := swaps.first, swaps.second; a != nil && changed.exchange(a.out, a.in) && changed.exchange(b.out, b.in) {
				p.try(changed)
			}
		}
	}
}

// bringGreedily makes the best swaps that bring in the missing pieces, and lets
// the rest of the lineup pay. Gain alone would favour dear pieces, so it tries
// once for each cap on what a swap may cost.
func (p *polisher) bringGreedily(start genome, trait game.TraitID, missing int) {
	for limit := unlimited; ; {
		changed, dearest, ok := bring(start, p.bringing, missing, limit)
		if !ok {
			return
		}
		p.try(p.balance(changed, trait))
		limit = dearest - 1
	}
}

// bring makes the first count swaps that apply and cost at most limit each. It
// returns the price of the dearest, and whether there were enough.
func bring(g genome, swaps []swap, count, limit int) (changed genome, dearest int, ok bool) {
	dearest = -unlimited
	for _, s := range swaps {
		if s.gold <= limit && g.exchange(s.out, s.in) {
			dearest = max(dearest, s.gold)
			if count--; count == 0 {
				return g, dearest, true
			}
		}
	}
	return g, dearest, false
}
