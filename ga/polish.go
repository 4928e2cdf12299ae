package ga

import (
	"cmp"
	"context"
	"slices"

	"github.com/lineuplab/muster/game"
)

const (
	// maxRounds bounds a polish even if the fitness is not a pure function.
	maxRounds = 64
	// shortlistDepth is how many better, cheaper swaps of the same piece it takes
	// to keep a swap off the shortlist.
	shortlistDepth = 2
)

// swap is the exchange of one code of a lineup for another.
type swap struct {
	out, in code
	slot    uint8   // Where out stood when the swap was surveyed.
	price   price   // What the swap adds to the lineup's price.
	gain    float64 // What it alone adds to the fitness.
}

// polisher climbs from a lineup to one that no nearby lineup beats.
//
// Each round surveys every single swap. Moves of several swaps are too many to
// try, so the surveyed gains choose the few that are worth an evaluation.
type polisher struct {
	*breeder
	exclusion exclusion
	screen    screen
	best      scored
	swaps     []swap                 // The last survey, highest gain first.
	shortlist []swap                 // Those that are among the best at their price.
	bringing  [game.MaxTraits][]swap // Those that raise each trait's count.
	pairable  []swap                 // Scratch for bringPairs.
	listed    [game.MaxUnits][]price // Scratch for appendShortlist.
}

// polish returns the best lineup that it can reach from start without crossing
// the excluded regions.
func (p *polisher) polish(ctx context.Context, start scored) (scored, error) {
	p.best = start
	// A screen is kept for as long as it helps, and only a fresh one ends the climb.
	fresh := true
	for range maxRounds {
		if err := ctx.Err(); err != nil {
			return scored{}, err
		}
		improved := p.round(p.candidates(fresh))
		if !improved && (fresh || len(p.codes) <= mostUnscreened) {
			break
		}
		fresh = !improved
	}
	return p.best, nil
}

// candidates returns the codes to survey, by kind.
func (p *polisher) candidates(fresh bool) [][]code {
	if len(p.codes) <= mostUnscreened {
		return p.kinds
	}
	if fresh {
		p.screen.rank(p.breeder, p.best.Genome)
	}
	return p.screen.pass(p.breeder, p.best.Genome)
}

// round reports whether it improved the lineup. A survey costs more than all
// other moves, so they go on using its gains after the lineup has changed.
func (p *polisher) round(kinds [][]code) bool {
	before := p.best.Score
	p.survey(kinds)
	p.swapSingly()
	p.moveStars()
	p.trade()
	if !p.best.Beats(before) {
		p.reachTiers()
	}
	if len(p.large) > 0 && !p.best.Beats(before) {
		p.resize()
	}
	return p.best.Beats(before)
}

func (p *polisher) admits(g *genome) bool {
	return p.affords(g) && p.exclusion.admits(g) && p.allowsAtAnyPrice(g)
}

// try keeps a lineup if it is admissible and better. It reports whether the
// lineup was admissible, and so cost an evaluation.
func (p *polisher) try(g genome) bool {
	if !p.admits(&g) {
		return false
	}
	if score := p.measure(&g); score.Beats(p.best.Score) {
		p.best = scored{Genome: g, Score: score}
	}
	return true
}

// survey measures every single swap for one of the codes. It includes those over
// the limit or in an excluded region, since other swaps may put that right.
func (p *polisher) survey(kinds [][]code) {
	p.swaps = p.swaps[:0]
	lineup := &p.best.Genome
	ceiling := p.limit.gold - int(lineup.size-1) // Every other piece costs at least 1.
	for slot, out := range lineup.codes() {
		for _, kind := range kinds {
			if p.prices[kind[0]].gold <= ceiling {
				p.probe(slot, kind)
			}
		}
		if p.isRequired(out) {
			for star := 1; star <= p.game.MiningStar(out.piece()); star++ {
				p.probe(slot, []code{newCode(out.piece(), star)})
			}
		}
	}
	slices.SortFunc(p.swaps, func(a, b swap) int {
		if a.gain != b.gain {
			return cmp.Compare(b.gain, a.gain)
		}
		return cmp.Or(cmp.Compare(a.out, b.out), cmp.Compare(a.in, b.in))
	})
	p.shortlist = p.appendShortlist(p.shortlist[:0], p.swaps)
}

// probe measures the codes of one kind in a slot. What the constraints say of
// one of them holds for all, so it asks only once.
func (p *polisher) probe(slot int, kind []code) {
	out, allowed := p.best.Genome.set[slot], false
	for _, in := range kind {
		changed := p.best.Genome
		if in == out || !changed.exchange(out, in) {
			continue
		}
		if allowed = allowed || p.allowsAtAnyPrice(&changed); !allowed {
			return
		}
		p.swaps = append(p.swaps, swap{
			out: out, in: in, slot: uint8(slot),
			price: p.prices[in].minus(p.prices[out]),
			gain:  p.measure(&changed).Fitness - p.best.Fitness,
		})
	}
}

// appendShortlist appends the swaps, given highest gain first, that few other swaps
// of the same slot beat on both gain and price.
func (p *polisher) appendShortlist(kept, swaps []swap) []swap {
	for slot := range p.listed {
		p.listed[slot] = p.listed[slot][:0]
	}
	for _, s := range swaps {
		listed, better := p.listed[s.slot], 0
		for i := len(listed) - 1; i >= 0 && better < shortlistDepth; i-- { // The last are the cheapest.
			if listed[i].within(s.price) {
				better++
			}
		}
		if better < shortlistDepth {
			p.listed[s.slot], kept = append(listed, s.price), append(kept, s)
		}
	}
	return kept
}
