package diff

import (
	"slices"

	"github.com/lineuplab/muster/game"
)

// Carry returns a lineup of the earlier game as one of the later, without the
// items, numbers, surplus and augments that are gone. It reports false if the
// lineup no longer exists: a piece or star of it is gone, or it does not fit the board.
func (d *Diff) Carry(l game.Lineup) (game.Lineup, bool) {
	carried := game.Lineup{Units: make([]game.Unit, len(l.Units))}
	for i, unit := range l.Units {
		piece := d.Pieces[unit.Piece].Index
		if piece == Gone {
			return game.Lineup{}, false
		}
		carried.Units[i] = game.Unit{Piece: game.PieceID(piece), Star: unit.Star, Cell: unit.Cell}
		for _, item := range unit.Held() {
			if at := d.Items[item-1].Index; at != Gone && len(carried.Units[i].Held()) < d.after.ItemSlots() {
				carried.Units[i].Give(game.ItemID(at + 1))
			}
		}
		for name, number := range d.before.Numbers(unit) {
			_ = d.after.Bring(&carried.Units[i], name, number) // It fails only for a number that is gone.
		}
	}
	for _, id := range l.Augments {
		if at := d.Augments[id].Index; at != Gone {
			carried.Augments = append(carried.Augments, game.AugmentID(at))
		}
	}
	for _, surplus := range l.Surplus {
		if at := d.Traits[surplus.Trait].Index; at != Gone {
			carried.Surplus = append(carried.Surplus, game.TraitCount{Trait: game.TraitID(at), Count: surplus.Count})
		}
	}
	carried.Sort()
	return carried, d.after.Check(carried) == nil
}

// Reaches reports whether any change could alter how a lineup of the earlier
// game fights. Two lineups that none reaches fight alike in both games, to the
// last blow.
func (d *Diff) Reaches(l game.Lineup) bool {
	itemChanged := func(item game.ItemID) bool { return d.Items[item-1].Changed }
	if d.everywhere || slices.ContainsFunc(l.Units, func(u game.Unit) bool {
		return d.Pieces[u.Piece].Changed || slices.ContainsFunc(u.Held(), itemChanged)
	}) {
		return true
	}
	if slices.ContainsFunc(l.Augments, func(id game.AugmentID) bool { return d.Augments[id].Changed }) {
		return true
	}
	var counts game.TraitCounts
	d.before.CountTraits(l, &counts)
	for id, fate := range d.Traits {
		count := int(counts[id])
		if fate.Changed && count > 0 &&
			(fate.Index == Gone || grants(d.before, id, count) || grants(d.after, fate.Index, count)) {
			return true
		}
	}
	return false
}

// grants reports whether a trait gives anything at a count, as some do even when inactive.
func grants(g *game.Game, trait, count int) bool {
	return len(g.Tables.Traits[trait][g.Traits[trait].Tier(count)]) > 0
}

// ReachesAny reports whether any change could alter any fight.
func (d *Diff) ReachesAny() bool {
	fates := slices.Concat(d.Pieces, d.Traits, d.Items, d.Augments)
	return d.everywhere || slices.ContainsFunc(fates, func(f Fate) bool { return f.Changed })
}

// ReachesAll reports whether a change belongs to no entry, and so could alter every fight.
func (d *Diff) ReachesAll() bool { return d.everywhere }

// OnlyRetunes reports whether every change is of a knob that only says how strong an entry is. Both games then
// have the same lineups, at the same prices and on the same cells.
func (d *Diff) OnlyRetunes() bool {
	return !slices.ContainsFunc(d.Changes, func(c game.Change) bool {
		isKnob := slices.ContainsFunc(d.after.Knobs, func(k game.Knob) bool { return k.Path == c.Path })
		key, _ := c.Key()
		return !c.Unread && (!isKnob || c.Kind == "game" || slices.Contains([]string{"cost", "range", "tiers"}, key))
	})
}
