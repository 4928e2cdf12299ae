package analysis

import (
	"slices"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

const (
	// mostChanges is how far a child may be from its parent.
	mostChanges = 3
	// A child is the best of legalDrafts legal drafts, or of as many as mostDrafts give.
	legalDrafts = 16
	mostDrafts  = 400
)

// breeder makes legal lineups near a given one, and none of them twice.
type breeder struct {
	game        *game.Game
	guide       ga.Fitness
	constraints game.Constraints
	random      rng.Stream
	met         map[[game.MaxUnits]game.Unit]bool
}

func newBreeder(g *game.Game, guide ga.Fitness, c game.Constraints, seed uint64) *breeder {
	return &breeder{g, guide, c, rng.New(seed), map[[game.MaxUnits]game.Unit]bool{}}
}

// unitsOf returns what tells one mined lineup from another.
func unitsOf(l game.Lineup) (units [game.MaxUnits]game.Unit) {
	game.Lineup{Units: units[:copy(units[:], l.Units)]}.Sort()
	return units
}

// meet remembers a lineup, and reports whether it was new.
func (b *breeder) meet(l game.Lineup) bool {
	units := unitsOf(l)
	known := b.met[units]
	b.met[units] = true
	return !known
}

// child returns the new lineup that the guide likes best, of some that are a few
// changes from a parent. Under tight constraints it may find none.
func (b *breeder) child(parent game.Lineup) (child game.Lineup, ok bool) {
	changes, draft, best := 1+b.random.IntN(mostChanges), parent.Clone(), 0.0
	for drafts, legal := 0, 0; drafts < mostDrafts && legal < legalDrafts; drafts++ {
		draft.Units = append(draft.Units[:0], parent.Units...)
		for range changes {
			b.change(draft)
		}
		b.restoreSize(&draft, parent)
		if !b.allows(draft) {
			continue
		}
		legal++
		if fitness := b.guide(draft); (!ok || fitness > best) && !b.met[unitsOf(draft)] {
			child, best, ok = draft.Clone(), fitness, true
		}
	}
	child.Sort()
	return child, ok && b.meet(child)
}

// change alters one unit: its star, its piece, or an item. A new piece takes over
// the items of the old, and mostly shares a trait with the lineup.
func (b *breeder) change(l game.Lineup) {
	r := &b.random
	unit, other := &l.Units[r.IntN(len(l.Units))], &l.Units[r.IntN(len(l.Units))]
	if held := len(unit.Held()); held > 0 && r.IntN(3) == 0 {
		exchangeItems(unit, r.IntN(held), other, r.IntN(game.MaxItems))
		return
	}
	switch kind, traits := r.IntN(4), b.game.Pieces[other.Piece].Traits; {
	case kind >= 2 && len(traits) > 0:
		unit.Become(rng.Pick(r, b.game.Traits[rng.Pick(r, traits)].Pieces))
	case kind >= 1:
		unit.Become(game.PieceID(r.IntN(len(b.game.Pieces))))
	}
	unit.Star = uint8(1 + r.IntN(max(1, b.game.MiningStar(unit.Piece))))
}

// restoreSize drops units of the parent, or adds random ones, where changes brought in
// pieces of other sizes. The draft may still miss the size, and is then not allowed.
func (b *breeder) restoreSize(draft *game.Lineup, parent game.Lineup) {
	size := b.game.Size(parent)
	b.game.Trim(draft, size, func(u *game.Unit) bool { return !parent.Has(u.Piece) })
	for b.game.Size(*draft) < size {
		piece := game.PieceID(b.random.IntN(len(b.game.Pieces)))
		star := 1 + b.random.IntN(max(1, b.game.MiningStar(piece)))
		draft.Units = append(draft.Units, game.Unit{Piece: piece, Star: uint8(star)})
	}
}

// exchangeItems swaps two slots, either of which may be empty, and closes the gaps.
func exchangeItems(a *game.Unit, slotA int, b *game.Unit, slotB int) {
	a.Items[slotA], b.Items[slotB] = b.Items[slotB], a.Items[slotA]
	for _, unit := range []*game.Unit{a, b} {
		_ = slices.DeleteFunc(unit.Items[:], func(item game.ItemID) bool { return item == 0 }) // It zeroes the tail.
	}
}

// allows holds a lineup to the rules of package ga: no item is wasted on its
// holder, and emblems do not count towards a required trait.
func (b *breeder) allows(l game.Lineup) bool {
	if !b.game.Allows(b.constraints, l) {
		return false
	}
	if l.ItemCount() == 0 {
		return true
	}
	return b.game.Check(l) == nil && !slices.ContainsFunc(l.Units, b.wastesItem) &&
		(b.constraints.Traits == nil ||
			b.game.Allows(b.constraints, game.Lineup{Units: dataset.WithoutItems(b.game, l).Units}))
}

// wastesItem reports whether a unit holds a unique item twice, or the emblem of
// a trait that it has anyway.
func (b *breeder) wastesItem(unit game.Unit) bool {
	before := game.Unit{Piece: unit.Piece}
	for slot, id := range unit.Held() {
		item := b.game.Item(id)
		if item.Unique && slices.Contains(before.Held(), id) ||
			slices.ContainsFunc(item.Emblems, func(trait game.TraitID) bool {
				return b.game.HasTrait(&before, trait)
			}) {
			return true
		}
		before.Items[slot] = id
	}
	return false
}
