package ga

import "github.com/lineuplab/muster/game"

// rearranger climbs from a find's hand-out of items to one that no small
// change improves. It sees what the itemAssigner's table cannot: how items work
// together, and with the rest of the lineup.
type rearranger struct {
	*breeder
	best  Find
	trial game.Lineup
}

func (b *breeder) rearrange(find Find) Find {
	r := rearranger{breeder: b, best: find, trial: find.Lineup.Clone()}
	for range maxRounds {
		before := r.best.Fitness
		for from := range find.Lineup.Units {
			r.swapSpares(from)
			for to := range find.Lineup.Units {
				if from != to {
					r.pass(from, to)
				}
			}
		}
		if r.best.Fitness <= before {
			break
		}
	}
	r.best.Lineup.Sort()
	return r.best
}

// pass tries giving each of one unit's items to another, for nothing or for one
// of its own, and then exchanging all that the two hold.
func (r *rearranger) pass(from, to int) {
	giver, taker := &r.trial.Units[from], &r.trial.Units[to]
	for i := range giver.Held() {
		if i < len(giver.Held()) { // A change that was kept may have left it fewer.
			r.settle(r.give(taker, giver.Take(i)))
		}
		for j := 0; from < to && i < len(giver.Held()) && j < len(taker.Held()); j++ {
			given, returned := giver.Take(i), taker.Take(j)
			r.settle(given != returned && r.give(taker, given) && r.give(giver, returned))
		}
	}
	if from < to && giver.Items != taker.Items {
		a, b := *giver, *taker
		giver.Items, taker.Items = [game.MaxItems]game.ItemID{}, [game.MaxItems]game.ItemID{}
		r.settle(r.give(taker, a.Held()...) && r.give(giver, b.Held()...))
	}
}

// swapSpares tries each item left in the bag on a unit: as well as its own, and
// in place of each.
func (r *rearranger) swapSpares(at int) {
	unit := &r.trial.Units[at]
	for _, item := range r.itemAssigner.spare(r.best.Lineup) {
		kept := r.settle(r.trial.ItemCount() < r.itemAssigner.most && r.give(unit, item))
		for i := 0; !kept && i < len(unit.Held()); i++ {
			kept = r.settle(unit.Take(i) != item && r.give(unit, item))
		}
	}
}

// give reports whether the unit could be given all the items.
func (r *rearranger) give(unit *game.Unit, items ...game.ItemID) bool {
	for _, item := range items {
		if !r.itemAssigner.canGive(unit, item) {
			return false
		}
		unit.Give(item)
	}
	return true
}

// settle keeps the trial if it is possible and better, and otherwise undoes it.
func (r *rearranger) settle(possible bool) (kept bool) {
	if possible {
		if fitness := r.rate(r.trial); fitness > r.best.Fitness {
			r.best.Fitness = fitness
			copy(r.best.Lineup.Units, r.trial.Units)
			return true
		}
	}
	copy(r.trial.Units, r.best.Lineup.Units)
	return false
}
