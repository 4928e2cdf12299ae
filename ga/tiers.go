package ga

import "github.com/lineuplab/muster/game"

// longestReach is the most pieces that are swapped at once to reach a tier.
const longestReach = 4

// reachTiers brings in several pieces of one trait at once. Each alone may be a
// loss, so no chain of single swaps would lead there.
func (p *polisher) reachTiers() {
	start := p.best.Genome
	var counts game.TraitCounts
	p.game.CountTraits(start.decode(p.units[:]), &counts)
	p.listBringing()
	for id := range p.game.Traits {
		trait := game.TraitID(id)
		for _, tier := range p.game.Traits[id].Tiers {
			missing := tier - int(counts[id])
			if missing == 2 {
				p.bringPairs(start, trait)
			}
			if missing >= 1 && missing <= longestReach {
				p.bringGreedily(start, trait, missing)
			}
		}
	}
}

// listBringing files the surveyed swaps under the traits whose count they raise.
func (p *polisher) listBringing() {
	for trait := range p.game.Traits {
		p.bringing[trait] = p.bringing[trait][:0]
	}
	for _, s := range p.swaps {
		for _, trait := range p.game.Pieces[s.in.piece()].Traits {
			if !p.carries(s.out.piece(), trait) {
				p.bringing[trait] = append(p.bringing[trait], s)
			}
		}
	}
}

// bringPairs tries, for every two slots, the best affordable pair of swaps.
// Summed gains cannot choose the slots: they count a lost tier twice when both
// of its pieces leave.
func (p *polisher) bringPairs(start genome, trait game.TraitID) {
	type pair struct{ first, second *swap }
	var best [game.MaxUnits][game.MaxUnits]pair
	spare := p.spare(&start)
	p.pairable = p.appendShortlist(p.pairable[:0], p.bringing[trait])
	for i := range p.pairable {
		for j := range i {
			a, b := &p.pairable[i], &p.pairable[j]
			if !a.price.plus(b.price).within(spare) || a.slot == b.slot || a.in.piece() == b.in.piece() {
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
			a, b := swaps.first, swaps.second
			if a != nil && changed.exchange(a.out, a.in) && changed.exchange(b.out, b.in) {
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
		changed, dearest, ok := bring(start, p.bringing[trait], missing, limit)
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
		if s.price.gold <= limit && g.exchange(s.out, s.in) {
			dearest = max(dearest, s.price.gold)
			count--
			if count == 0 {
				return g, dearest, true
			}
		}
	}
	return g, dearest, false
}
