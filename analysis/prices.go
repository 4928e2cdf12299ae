package analysis

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/lineuplab/muster/internal/stat"
)

// A cost is fair if it buys as much as the other costs do for the same price. Stars make that
// comparable: those of a cost trace what it gives at each price.

const (
	// A price is known to within priceDoubt in its logarithm, so a cost gets a verdict only if it would
	// be fair at about double or half its price. leastDoubt, in win rate, holds where stars add little.
	priceDoubt, leastDoubt = 0.22, 0.015
	// A cost's curve is carried on beyond its stars by up to farthest in the logarithm of price, with
	// a further doubt of beyondDoubt of the way.
	farthest, beyondDoubt = 1.25, 0.4
)

// priceList holds the grades that a player can collect on one ground, and the logarithms of their prices.
type priceList struct {
	grades []grade
	prices []float64
}

// priceList returns the ground's. A price is gold × (1 + r / (r + cost)), where r is the gold of the
// rerolls that find one copy at the best odds so far, shared among the team's slots. So rarity at most
// doubles it: nobody rolls for what hardly ever comes.
func (d *dealer) priceList() priceList {
	shop, list := &d.g.Shop, priceList{grades: d.grades}
	for _, at := range d.grades {
		odds := 0.0
		for _, row := range shop.Odds[:min(d.Level.Size, len(shop.Odds))] {
			odds = max(odds, row[at.cost-1])
		}
		// These are r and the cost, both times odds × offers × slots, which may be zero.
		rerolls := float64(shop.Reroll * len(d.ofCost[at.cost]))
		gold := float64(odds * float64(at.cost*shop.Offers*d.Level.Size))
		markup := 1 + rerolls/cmp.Or(rerolls+gold, 1)
		list.prices = append(list.prices, math.Log(markup*float64(d.goldOf(at))))
	}
	return list
}

// offer is what the typical piece of a grade adds on one ground, and the logarithm of its price there.
type offer struct {
	grade
	price, effect float64
	pairs         int
}

// offers returns those that were measured on a ground, for each cost from the lowest star up.
func (r replicate) offers(ground int, list priceList, norms map[int]float64) (byCost [][]offer) {
	for i, at := range list.grades {
		if term := r.ofGrade(ground, at); r.measures(term) {
			if last := len(byCost) - 1; last < 0 || byCost[last][0].cost != at.cost {
				byCost = append(byCost, nil)
			}
			own := &byCost[len(byCost)-1]
			*own = append(*own, offer{at, list.prices[i], r.at(term) + norms[at.cost], r.pairs[term]})
		}
	}
	return byCost
}

// gap is a weighted sum of how far some offers stand above another cost's curve.
type gap struct {
	sum, doubt, weight float64
	pairs              int
}

// gapTo returns an offer's to the line through the nearest two of another cost's. It is zero if those are too far.
func (o offer) gapTo(curve []offer) gap {
	at := 1
	for at+1 < len(curve) && curve[at].price < o.price {
		at++
	}
	low, high := curve[at-1], curve[at]
	beyond, slope := max(0, low.price-o.price, o.price-high.price), (high.effect-low.effect)/(high.price-low.price)
	if beyond > farthest {
		return gap{}
	}
	weight := float64(o.pairs) / (1 + beyond*beyond/(priceDoubt*priceDoubt))
	above := o.effect - low.effect - float64(slope*(o.price-low.price))
	doubt := math.Hypot(leastDoubt, slope*math.Hypot(priceDoubt, beyondDoubt*beyond))
	return gap{float64(weight * above), float64(weight * doubt), weight, o.pairs}
}

// gaps holds those of a cost or a grade, to each other cost.
type gaps map[int]gap

func (g gaps) add(cost int, more gap) {
	if sum := g[cost]; more.weight > 0 {
		g[cost] = gap{sum.sum + more.sum, sum.doubt + more.doubt, sum.weight + more.weight, sum.pairs + more.pairs}
	}
}

// read returns the median of some values and the mean gaps, each of which is raised by its cost's offset.
func (g gaps) read(offsets map[int]float64, values ...float64) (r reading) {
	var doubts []float64
	for cost, sum := range g {
		values, doubts = append(values, sum.sum/sum.weight+offsets[cost]), append(doubts, sum.doubt/sum.weight)
		r.pairs = max(r.pairs, sum.pairs)
	}
	r.value, r.doubt = stat.Median(values), stat.Median(doubts)
	return r
}

// readPrices adds each cost, which is its median gap to every cost, itself too, and each star beside its cost.
func (r replicate) readPrices(readings map[Part]reading, lists []priceList, norms map[int]float64) {
	all := map[Part]gaps{}
	for ground, list := range lists {
		byCost := r.offers(ground, list, norms)
		for _, o := range slices.Concat(byCost...) {
			for _, part := range []Part{{Subject{Cost, o.cost}, 0}, {Subject{Star, o.cost}, o.star}} {
				if all[part] == nil {
					all[part] = gaps{}
				}
				for _, curve := range byCost {
					if len(curve) > 1 && curve[0].cost != o.cost {
						all[part].add(curve[0].cost, o.gapTo(curve))
					}
				}
			}
		}
	}
	maps.DeleteFunc(all, func(_ Part, g gaps) bool { return len(g) == 0 })
	costs := map[int]float64{}
	for part, g := range all {
		if part.Kind == Cost {
			readings[part] = g.read(nil, 0)
			costs[part.ID] = readings[part].value
		}
	}
	for part, g := range all {
		if part.Kind == Star {
			star := g.read(costs)
			star.value -= costs[part.ID]
			readings[part] = star
		}
	}
}
