package ga

import (
	"cmp"
	"math"
	"slices"

	"github.com/lineuplab/muster/game"
)

// itemAssigner hands out a bag of items. Trying every way costs far too many
// evaluations for each lineup of a search, so it measures once what each item
// does for each piece and star, and from then on makes the gifts that gain most.
// Only the finds get a search of their own, in rearrange.
type itemAssigner struct {
	game   *game.Game
	habits *Habits // Nil for a bag that any piece may draw on.
	most   int     // The items that a lineup may hold.

	items  []game.ItemID // Those of the bag, each once and in rising order.
	copies [maxBag]uint8 // How many of each the bag holds.
	wishes [][]wish      // By code, highest gain first.
}

// wish is an item that suits a code, with the gain in log odds of fitness from its holding it.
type wish struct {
	index uint8 // Into itemAssigner.items.
	gain  float32
}

// newItemAssigner measures the gains in lineups one swap away from a good one.
func newItemAssigner(b *breeder, opts Options, good genome) *itemAssigner {
	a := &itemAssigner{game: b.game, most: len(opts.Items), wishes: make([][]wish, len(b.prices))}
	bag := opts.Items
	if len(bag) == 0 {
		bag, a.habits, a.most = opts.Habits.Bag, opts.Habits, opts.Habits.Count
	}
	a.items = slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(bag))), b.couldSwitchOff)
	for _, item := range bag {
		if index := slices.Index(a.items, item); index >= 0 {
			a.copies[index]++
		}
	}
	cheapest := slices.MinFunc(good.codes(), func(x, y code) int { return b.prices[x].gold - b.prices[y].gold })
	for holder, price := range b.prices {
		if price.gold > 0 && price.rarity <= b.limit.rarity {
			a.measure(b, good.including(code(holder), cheapest), code(holder))
		}
	}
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
	for index, item := range a.items {
		if a.canGive(unit, item) {
			unit.Give(item)
			a.wishes[holder] = append(a.wishes[holder], wish{uint8(index), float32(logOdds(b.rate(lineup)) - bare)})
			unit.Take(0)
		}
	}
	slices.SortStableFunc(a.wishes[holder], func(x, y wish) int { return cmp.Compare(y.gain, x.gain) })
}

// canGive reports whether a unit can use an item, and would be given it by the habits.
func (a *itemAssigner) canGive(unit *game.Unit, item game.ItemID) bool {
	return a.game.CanUse(unit, item) && a.habits.Suits(unit.Piece, item)
}

// logOdds makes gains comparable between weak lineups and strong ones.
func logOdds(fitness float64) float64 {
	const edge = 1e-6
	return math.Log((fitness + edge) / (1 - fitness + edge))
}

// equip gives items to the bare lineup of a genome, the gift of highest gain first.
// Those that no unit can be given stay in the bag.
func (a *itemAssigner) equip(g *genome, l game.Lineup) {
	left := a.copies
	var open [game.MaxUnits][]wish // By unit: those that may yet be granted.
	for i, held := range g.codes() {
		open[i] = a.wishes[held]
	}
	for given := 0; given < a.most; {
		best := -1
		for i, wishes := range open[:g.size] {
			if len(wishes) > 0 && (best < 0 || wishes[0].gain > open[best][0].gain) {
				best = i
			}
		}
		if best < 0 {
			a.placeLeftovers(l, left[:len(a.items)])
			return
		}
		unit, index := &l.Units[best], open[best][0].index
		if left[index] == 0 || !a.game.CanUse(unit, a.items[index]) {
			open[best] = open[best][1:]
			continue
		}
		unit.Give(a.items[index])
		left[index]--
		given++
		if len(unit.Held()) == a.game.ItemSlots() {
			open[best] = nil
		}
	}
}

// placeLeftovers tries again with what is left of a bag that was given to be held in full.
func (a *itemAssigner) placeLeftovers(l game.Lineup, left []uint8) {
	if a.habits != nil || l.ItemCount() == len(l.Units)*a.game.ItemSlots() {
		return
	}
	for index, item := range a.items {
		for left[index] > 0 && a.makeRoom(l, item) {
			left[index]--
		}
	}
}

// makeRoom gives an item to a full unit, which passes one of its own on to another unit.
// It reports whether any could.
func (a *itemAssigner) makeRoom(l game.Lineup, item game.ItemID) bool {
	for i := range l.Units {
		for slot := range slices.Backward(l.Units[i].Held()) { // The last gained least.
			holder := l.Units[i]
			passed := holder.Take(slot)
			for j := range l.Units {
				if j != i && a.game.CanUse(&l.Units[j], passed) && a.game.CanUse(&holder, item) {
					holder.Give(item)
					l.Units[j].Give(passed)
					l.Units[i] = holder
					return true
				}
			}
		}
	}
	return false
}

// spare returns the items of which the bag has more copies than a lineup holds.
func (a *itemAssigner) spare(l game.Lineup) (items []game.ItemID) {
	left := a.copies
	for i := range l.Units {
		for _, item := range l.Units[i].Held() {
			left[slices.Index(a.items, item)]--
		}
	}
	for index, item := range a.items {
		if left[index] > 0 {
			items = append(items, item)
		}
	}
	return items
}
