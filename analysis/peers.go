package analysis

import (
	"slices"
	"strconv"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/stat"
)

// How the terms of a regression become figures. Every norm is a robust centre, which the outliers
// that it is there to find do not move.

// Peers names what a subject is compared with: the pieces of its cost, all traits, the items of its
// kind, or the other prices.
func (s Subject) Peers(g *game.Game) string {
	switch s.Kind {
	case Piece:
		return "cost " + strconv.Itoa(g.Pieces[s.ID].Cost)
	case Trait:
		return "traits"
	case Item:
		if item := g.Item(game.ItemID(s.ID)); item.Kind != "" {
			return item.Kind + " items"
		} else if len(item.Emblems) > 0 {
			return "emblems"
		}
		return "items"
	default:
		return "prices"
	}
}

// fewestPeers is how many pieces it takes to tell which of them is the outlier.
const fewestPeers = 3

// peerTerms returns, for each cost, the terms of some of its ordinary pieces at a star, or as a whole.
func (r replicate) peerTerms(peers map[int][]game.PieceID, star int) map[int][]float64 {
	terms := map[int][]float64{}
	for cost, pieces := range peers {
		for _, id := range pieces {
			if term := r.of(Part{Subject{Piece, int(id)}, star}); r.measures(term) && len(r.stands[id]) == 1 {
				terms[cost] = append(terms[cost], r.at(term))
			}
		}
	}
	return terms
}

// centres returns that of each group's values.
func centres[K comparable](groups map[K][]float64) map[K]float64 {
	norms := map[K]float64{}
	for group, values := range groups {
		norms[group] = stat.Biweight(values)
	}
	return norms
}

// readPieces adds each piece at a star, or as a whole, less the norms of those that it stands in for.
func (r replicate) readPieces(readings map[Part]reading, star int, norms map[int]float64) {
	for id := range r.g.Pieces {
		part := Part{Subject{Piece, id}, star}
		if term := r.of(part); r.mined(game.PieceID(id)) && r.measures(term) {
			value := r.at(term)
			for _, cost := range r.stands[id] {
				value -= norms[cost]
			}
			readings[part] = reading{value: value, pairs: r.pairs[term]}
		}
	}
}

// piecesAt returns a reader of the pieces at some stars, of which zero is the piece as a whole.
func piecesAt(stars ...int) func(replicate) map[Part]reading {
	return func(r replicate) map[Part]reading {
		readings := map[Part]reading{}
		for _, star := range stars {
			r.readPieces(readings, star, centres(r.peerTerms(r.yardsticks, star)))
		}
		return readings
	}
}

// gains reads each item, tier and trait against having none. A tier adds to the one below. A whole
// trait is the mean over its tiers of all that each gives, divided by the pieces that it takes.
func (r replicate) gains() map[Part]reading {
	readings := map[Part]reading{}
	for id := range r.g.Items {
		part := Part{Subject: Subject{Item, id + 1}}
		if term := r.of(part); r.measures(term) {
			readings[part] = reading{value: r.at(r.anyItem) + r.at(term), pairs: r.pairs[term]}
		}
	}
	for id := range r.g.Traits {
		trait, whole, total, tiers := &r.g.Traits[id], reading{}, 0.0, 0.0
		for tier := 1; tier <= len(trait.Tiers) && apart(trait); tier++ {
			part := Part{Subject{Trait, id}, tier}
			term := r.of(part)
			if !r.measures(term) {
				break
			}
			readings[part], total = reading{value: r.at(term), pairs: r.pairs[term]}, total+r.at(term)
			whole.value, whole.pairs = whole.value+total/float64(trait.Tiers[tier-1]), whole.pairs+r.pairs[term]
			tiers++
		}
		if tiers > 0 {
			whole.value /= tiers
			readings[Part{Subject: Subject{Trait, id}}] = whole
		}
	}
	return readings
}

// excesses reads everything against its peers. A cost and a star are held against the prices of the others.
func (r replicate) excesses(prices []priceList) map[Part]reading {
	readings, wholes := r.gains(), map[string][]float64{}
	for part, own := range readings {
		if part.Step == 0 {
			wholes[part.Peers(r.g)] = append(wholes[part.Peers(r.g)], own.value)
		}
	}
	usual := centres(wholes)
	for part, own := range readings {
		own.value = own.value/float64(part.width(r.g)) - usual[part.Peers(r.g)]
		readings[part] = own
	}
	peers := r.peerTerms(r.ofCost, 0)
	norms := centres(peers)
	r.readPrices(readings, prices, norms)
	for cost, terms := range peers {
		// Too few pieces are joined by some that are worth just their price. What they then show, their cost does not.
		part := Part{Subject: Subject{Cost, cost}}
		if whole, priced := readings[part]; priced && len(terms) < fewestPeers {
			fair := slices.Repeat([]float64{norms[cost] - whole.value}, fewestPeers-len(terms))
			norm := stat.Median(append(fair, terms...))
			whole.value += norm - norms[cost]
			norms[cost], readings[part] = norm, whole
		}
	}
	r.readPieces(readings, 0, norms)
	for part, own := range readings {
		if part.Kind != Piece || r.isLarge(part) || len(peers[r.stands[part.ID][0]]) != 1 {
			continue
		}
		// A piece that is alone at its cost has only its price to be held against.
		price, priced := readings[Part{Subject: Subject{Cost, r.stands[part.ID][0]}}]
		own.doubt = price.doubt
		if readings[part] = own; !priced {
			delete(readings, part)
		}
	}
	return readings
}

// width returns how many pieces a tier takes beyond the one below. For anything else it is 1.
func (p Part) width(g *game.Game) int {
	if p.Kind != Trait || p.Step == 0 {
		return 1
	}
	tiers := append([]int{0}, g.Traits[p.ID].Tiers...)
	return tiers[p.Step] - tiers[p.Step-1]
}
