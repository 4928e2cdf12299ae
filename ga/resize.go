package ga

import (
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

// The moves in this file trade a large piece for several smaller ones, or the
// other way, which no exchange of one piece for one can do.

const (
	// refitDraws is how many pieces a mutation tries, to restore a lineup's size.
	refitDraws = 4 * game.MaxSlots
	// resizeTries bounds the lineups that the polish looks at for one large piece.
	resizeTries = 600
)

// refit exchanges out for in, and then drops or adds random pieces until the
// lineup has its size again. It reports whether it got there.
func (b *breeder) refit(g genome, out, in code, random *rng.Stream) (genome, bool) {
	if !g.exchange(out, in) {
		return g, false
	}
	room := b.slots(out) - b.slots(in)
	for draw := 0; room != 0 && draw < refitDraws; draw++ {
		if room > 0 {
			if joiner := b.replacement(&g, in, random); b.slots(joiner) <= room && g.add(joiner) {
				room -= b.slots(joiner)
			}
		} else if leaver := rng.Pick(random, g.codes()); leaver != in && !b.isRequired(leaver) {
			g.remove(leaver)
			room += b.slots(leaver)
		}
	}
	return g, room == 0
}

// resize tries each large piece in place of smaller ones, and smaller ones in
// place of each large piece of the lineup.
func (p *polisher) resize() {
	start := p.best.Genome
	leavers := slices.DeleteFunc(slices.Clone(start.codes()), p.isRequired)
	for _, in := range p.large {
		if start.has(in.piece()) {
			continue
		}
		p.forGroups(leavers, p.slots(in), func(group []code) {
			changed := start
			for _, out := range group {
				changed.remove(out)
			}
			changed.add(in)
			p.tryBalanced(changed)
		})
	}
	joiners := p.shortlisted()
	for _, out := range leavers {
		p.forGroups(joiners, p.slots(out), func(group []code) {
			changed := start
			changed.remove(out)
			for _, in := range group {
				if !changed.add(in) {
					return
				}
			}
			p.tryBalanced(changed)
		})
	}
}

// tryBalanced tries g, and then g with its gold saved or spent.
func (p *polisher) tryBalanced(g genome) {
	p.try(g)
	if balanced := p.balance(g, noTrait); balanced != g {
		p.try(balanced)
	}
}

// shortlisted returns the codes that the shortlisted swaps bring in, best first.
func (p *polisher) shortlisted() (codes []code) {
	for _, s := range p.shortlist {
		if !slices.Contains(codes, s.in) {
			codes = append(codes, s.in)
		}
	}
	return codes
}

// forGroups calls visit with up to resizeTries groups of two or more codes that
// together fill slots. Groups of earlier codes come first.
func (s *space) forGroups(codes []code, slots int, visit func(group []code)) {
	left := resizeTries
	var extend func(group, before []code, room int)
	extend = func(group, before []code, room int) {
		if room == 0 {
			left--
			visit(group)
			return
		}
		for i := 0; i < len(before) && left > 0; i++ {
			if own := s.slots(before[i]); own <= room && own < slots {
				extend(append(group, before[i]), before[:i], room-own)
			}
		}
	}
	extend(make([]code, 0, game.MaxSlots), codes, slots)
}
