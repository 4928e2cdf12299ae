package ga

import (
	"cmp"
	"math"
	"slices"

	"github.com/lineuplab/muster/game"
)

// itemAssigner hands out a bag of items. Trying every way costs far too many
// evaluations for each lineup of a search, so it measures once what each item
// does for each piece and star, and from then on gives each to the unit that it
// suits best. Only the finds get a search of their own, in rearrange.
type itemAssigner struct {
	game *game.Game
	// bag is in the order of handing out: the item with most to give first.
	bag []ratedItem
}

// ratedItem is an item, with the gain in log odds of fitness from each code's holding it.
type ratedItem struct {
	item  game.ItemID
	gains []float32
}

// newItemAssigner measures the gains in lineups one swap away from a good one.
func newItemAssigner(b *breeder, items []game.ItemID, good genome) *itemAssigner {
	a := &itemAssigner{game: b.game}
	for _, item := range slices.Sorted(slices.Values(items)) {
		if last := len(a.bag) - 1; last >= 0 && a.bag[last].item == item {
			a.bag = append(a.bag, a.bag[last])
		} else if !b.couldSwitchOff(item) {
			a.bag = append(a.bag, ratedItem{item, make([]float32, len(b.prices))})
		}
	}
	cheapest := slices.MinFunc(good.codes(), func(x, y code) int { return b.prices[x].gold - b.prices[y].gold })
	for holder, price := range b.prices {
		if price.gold > 0 {
			a.measure(b, good.including(code(holder), cheapest), code(holder))
		}
	}
	slices.SortStableFunc(a.bag, func(x, y ratedItem) int {
		return cmp.Compare(slices.Max(y.gains), slices.Max(x.gains))
	})
	return a
}

// couldSwitchOff reports whether an item is an emblem of a required trait that
// has an upper count.
func (s *space) couldSwitchOff(item game.ItemID) bool {
	return slices.ContainsFunc(s.needs, func(n need) bool {
		return n.most < unlimited && slices.Contains(s.game.Item(item).Emblems, n.trait)
	})
}

// including returns g with a code in place of its own piece's, or else of spare.
func (g genome) including(in, spare code) genome {
	if at := slices.IndexFunc(g.codes(), func(held code) bool { return held.piece() == in.piece() }); at >= 0 {
		spare = g.set[at]
	}
	g.exchange(spare, in)
	return g
}

func (a *itemAssigner) measure(b *breeder, g genome, holder code) {
	lineup := g.decode(b.units[:])
	unit, bare := &lineup.Units[slices.Index(g.codes(), holder)], logOdds(b.rate(lineup))
	for i, s := range a.bag {
		if (i == 0 || a.bag[i-1].item != s.item) && a.game.CanUse(unit, s.item) {
			unit.Give(s.item)
			s.gains[holder] = float32(logOdds(b.rate(lineup)) - bare)
			unit.Take(0)
		}
	}
}

// logOdds makes gains comparable between weak lineups and strong ones.
func logOdds(fitness float64) float64 {
	const edge = 1e-6
	return math.Log((fitness + edge) / (1 - fitness + edge))
}

// equip gives items to the bare lineup of a genome. Those that no unit can use
// stay in the bag.
func (a *itemAssigner) equip(g *genome, l game.Lineup) {
	for _, s := range a.bag {
		best := -1
		for i, held := range g.codes() {
			if (best < 0 || s.gains[held] > s.gains[g.set[best]]) && a.game.CanUse(&l.Units[i], s.item) {
				best = i
			}
		}
		if best >= 0 {
			l.Units[best].Give(s.item)
		}
	}
}

// spare returns the items of the bag that a lineup does not hold.
func (a *itemAssigner) spare(l game.Lineup) (items []game.ItemID) {
	for _, s := range a.bag {
		items = append(items, s.item)
	}
	for i := range l.Units {
		for _, item := range l.Units[i].Held() {
			at := slices.Index(items, item)
			items = slices.Delete(items, at, at+1)
		}
	}
	return items
}
