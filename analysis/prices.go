package analysis

import (
	"cmp"
	"math"

	"github.com/lineuplab/muster/internal/stat"
)

// A cost, or a cost at a star, is fair if it buys as much as the others do for its price.

// priceList holds the grades that a player can collect on one ground, and their prices.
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
		gold := odds * float64(at.cost*shop.Offers*d.Level.Size)
		markup := 1 + rerolls/cmp.Or(rerolls+gold, 1)
		list.prices = append(list.prices, markup*float64(d.g.Pieces[d.ofCost[at.cost][0]].Gold(at.star)))
	}
	return list
}

// offPrice is a weighted sum, over grounds, of how far a grade stands from a fair price.
type offPrice struct {
	sum   float64
	pairs int
}

// offPrices fits a line on each ground to what the typical piece of each grade adds, against the root of
// its price: three copies give about 1.8 times the stats. It needs two costs and four grades.
func (r replicate) offPrices(lists []priceList, norms map[int]float64) map[grade]offPrice {
	const fewestGrades = 4
	all := map[grade]offPrice{}
	for ground, list := range lists {
		var grades []grade
		var xs, ys []float64
		for i, at := range list.grades {
			if term := r.ofGrade(ground, at); r.measures(term) {
				grades = append(grades, at)
				xs, ys = append(xs, math.Sqrt(list.prices[i])), append(ys, r.at(term)+norms[at.cost])
			}
		}
		if len(grades) < fewestGrades || grades[0].cost == grades[len(grades)-1].cost {
			continue
		}
		intercept, slope := stat.RepeatedMedian(xs, ys)
		for i, at := range grades {
			pairs, off := r.pairs[r.ofGrade(ground, at)], ys[i]-intercept-float64(slope*xs[i])
			all[at] = offPrice{all[at].sum + float64(float64(pairs)*off), all[at].pairs + pairs}
		}
	}
	return all
}

// readPrices adds each cost, which is the median of its stars, and each star beside its cost. No game's
// prices lie on a line, so their typical distance from it is a doubt on them all.
func (r replicate) readPrices(readings map[Part]reading, lists []priceList, norms map[int]float64) {
	const leastDoubt = 0.02
	var distances []float64
	stars, pairs := map[int][]float64{}, map[int]int{}
	offs := r.offPrices(lists, norms)
	for at, off := range offs {
		mean := off.sum / float64(off.pairs)
		distances, stars[at.cost] = append(distances, math.Abs(mean)), append(stars[at.cost], mean)
		pairs[at.cost] += off.pairs
	}
	doubt := max(leastDoubt, stat.Scatter(distances))
	for at, off := range offs {
		whole := stat.Median(stars[at.cost])
		readings[Part{Subject: Subject{Cost, at.cost}}] = reading{whole, pairs[at.cost], doubt}
		readings[Part{Subject{Star, at.cost}, at.star}] = reading{off.sum/float64(off.pairs) - whole, off.pairs, doubt}
	}
}
