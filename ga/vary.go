package ga

import (
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

const (
	// mostChanges is how many mutations a variant may be from its parent.
	mostChanges = 3
	// mostDrafts is how often Vary looks for a legal variant.
	mostDrafts = 40
	// itemsOneIn is how many of the variants of a lineup with items differ in those.
	itemsOneIn = 4
)

// Varier makes legal lineups near given ones, by the mutation of Mine. It is not safe for concurrent use.
type Varier struct {
	breeder *breeder
	habits  *Habits
	random  rng.Stream
}

// NewVarier returns a varier that moves items as some habits allow, which may be nil. If the
// constraints allow no lineup, it returns a *ConstraintError.
func NewVarier(g *game.Game, c game.Constraints, habits *Habits, seed uint64) (*Varier, error) {
	legal, err := newSpace(g, c)
	if err != nil {
		return nil, err
	}
	return &Varier{newBreeder(legal, nil, nil), habits, rng.New(seed)}, nil
}

// Vary returns a lineup that is a few pieces, stars or items away from a legal parent. A piece
// that comes in takes the items and the cell of one that left. Under tight constraints
// it may find none.
func (v *Varier) Vary(parent game.Lineup) (game.Lineup, bool) {
	start := genomeOf(parent)
	for range mostDrafts {
		if parent.ItemCount() > 0 && v.random.IntN(itemsOneIn) == 0 {
			if child := parent.Clone(); v.passItem(child) {
				child.Sort()
				return child, true
			}
			continue
		}
		draft := start
		for range 1 + min(v.random.IntN(mostChanges), v.random.IntN(mostChanges)) {
			v.breeder.Mutate(&draft, &v.random)
		}
		if draft != start && v.breeder.allows(&draft) {
			if child, ok := v.inherit(&draft, parent); ok {
				return child, true
			}
		}
	}
	return game.Lineup{}, false
}

func genomeOf(l game.Lineup) (g genome) {
	for _, unit := range l.Units {
		g.add(newCode(unit.Piece, int(unit.Star)))
	}
	return g
}

// inherit fields a genome with its parent's items and cells. An item that suits no unit gives
// way to one of the habits' bag that does. It fails if there is none.
func (v *Varier) inherit(g *genome, parent game.Lineup) (game.Lineup, bool) {
	child := g.decode(make([]game.Unit, g.size))
	left := slices.DeleteFunc(slices.Clone(parent.Units), func(u game.Unit) bool { return g.has(u.Piece) })
	rng.Shuffle(&v.random, left)
	var loose []game.ItemID
	for _, unit := range left {
		loose = append(loose, unit.Held()...)
	}
	var newcomers []int
	for i := range child.Units {
		unit := &child.Units[i]
		if at := slices.IndexFunc(parent.Units, func(u game.Unit) bool { return u.Piece == unit.Piece }); at >= 0 {
			unit.Items, unit.Cell = parent.Units[at].Items, parent.Units[at].Cell
		} else if newcomers = append(newcomers, i); len(left) > 0 {
			unit.Cell, left = left[0].Cell, left[1:]
		}
	}
	takers := slices.Concat(newcomers, upTo(len(child.Units)))
	for _, item := range loose {
		if !v.handOut(child.Units, takers, item) && !v.handOut(child.Units, takers, v.spareItem(child, item)) {
			return child, false
		}
	}
	child.Sort()
	return child, true
}

// handOut gives an item to the first of some units that it suits, and reports whether there was one.
func (v *Varier) handOut(units []game.Unit, takers []int, item game.ItemID) bool {
	return slices.ContainsFunc(takers, func(i int) bool { return v.give(&units[i], item) })
}

// spareItem draws an item that the habits' bag has more of than a lineup, or else returns the fallback.
func (v *Varier) spareItem(l game.Lineup, fallback game.ItemID) game.ItemID {
	if v.habits == nil {
		return fallback
	}
	spare := slices.Clone(v.habits.Bag)
	for i := range l.Units {
		for _, item := range l.Units[i].Held() {
			if at := slices.Index(spare, item); at >= 0 {
				spare = slices.Delete(spare, at, at+1)
			}
		}
	}
	if len(spare) == 0 {
		return fallback
	}
	return rng.Pick(&v.random, spare)
}

// passItem trades an item for a spare one, or gives it to another unit, which may give one
// back. It reports whether each suits its new holder.
func (v *Varier) passItem(l game.Lineup) bool {
	from, to := &l.Units[v.random.IntN(len(l.Units))], &l.Units[v.random.IntN(len(l.Units))]
	if len(from.Held()) == 0 {
		return false
	}
	item := from.Take(v.random.IntN(len(from.Held())))
	if from == to || v.habits != nil && v.random.IntN(2) == 0 {
		spare := v.spareItem(l, item)
		return spare != item && v.give(from, spare)
	}
	if slot := v.random.IntN(v.breeder.game.ItemSlots()); slot < len(to.Held()) {
		back := to.Take(slot)
		if back == item || !v.give(from, back) {
			return false
		}
	}
	return v.give(to, item)
}

// give gives a unit an item if that suits it, and reports whether it did.
func (v *Varier) give(unit *game.Unit, item game.ItemID) bool {
	suits := v.habits.Suits(unit.Piece, item) && v.breeder.game.CanUse(unit, item)
	if suits {
		unit.Give(item)
	}
	return suits
}

func upTo(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}
