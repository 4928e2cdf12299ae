package game

import "slices"

// ItemSlots returns how many items a unit may hold.
func (g *Game) ItemSlots() int { return g.compiled.ItemSlots }

// CanUse reports whether a unit has room for an item and would gain from it:
// it is no second copy of a unique item, nor an emblem of a trait that the unit
// has. Check accepts such waste, but sampling and mining avoid it.
func (g *Game) CanUse(unit *Unit, id ItemID) bool {
	held, item := unit.Held(), g.Item(id)
	if len(held) >= g.ItemSlots() || item.Unique && slices.Contains(held, id) {
		return false
	}
	return len(item.Emblems) == 0 ||
		slices.ContainsFunc(item.Emblems, func(trait TraitID) bool { return !g.HasTrait(unit, trait) })
}

// Give adds an item to a unit that holds fewer than MaxItems.
func (u *Unit) Give(item ItemID) { u.Items[len(u.Held())] = item }

// Take removes and returns the item at an index of Held.
func (u *Unit) Take(index int) ItemID {
	item := u.Items[index]
	copy(u.Items[index:], u.Items[index+1:])
	u.Items[MaxItems-1] = 0
	return item
}

// ItemCount returns how many items the lineup's units hold.
func (l Lineup) ItemCount() (count int) {
	for i := range l.Units {
		count += len(l.Units[i].Held())
	}
	return count
}
