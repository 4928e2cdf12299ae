package ga

import (
	"math"

	"github.com/lineuplab/muster/game"
)

const (
	// tradePartners is how many second swaps are tried with each first one.
	tradePartners = 2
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
	spare, tried := p.spare(&start), 0
	for _, second := range p.shortlist {
		if !second.price.within(spare) {
			continue
		}
		if changed := start; changed.exchange(second.out, second.in) && p.try(changed) {
			tried++
			if tried == tradePartners {
				return
			}
		}
	}
}

// balance saves until the lineup is within the limit, and then spends what
// is left, without dropping a piece that has the trait keep. Both steps are
// greedy, as for a knapsack. The result may still be over the limit.
func (p *polisher) balance(g genome, keep game.TraitID) genome {
	for !p.affords(&g) {
		if !p.save(&g, keep) {
			return g
		}
	}
	spare := p.spare(&g)
	for _, s := range p.shortlist {
		if s.gain <= 0 {
			break
		}
		if s.price.within(spare) && !p.drops(s, keep) && g.exchange(s.out, s.in) {
			spare = spare.minus(s.price)
		}
	}
	return g
}

// save makes the swap that loses least for the excess that it removes.
func (p *polisher) save(g *genome, keep game.TraitID) bool {
	start, spare, bestRate := *g, p.spare(g), math.Inf(-1)
	excess := p.excess(spare)
	for _, s := range p.shortlist {
		if s.gain < 0 && s.gain <= bestRate*excess {
			break // The rest lose more, even if they remove all of the excess.
		}
		removed := excess - p.excess(spare.minus(s.price))
		if removed <= 0 {
			continue
		}
		rate := s.gain / removed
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
