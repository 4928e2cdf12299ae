package analysis

import (
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

// The random changes that tell apart what always goes together on a board.

// vary makes one change: mostly a piece for another of its cost, and else a unit's grade or an item.
func (d *dealer) vary(l *game.Lineup, r *rng.Stream) {
	const gradeShare, itemShare, rareItemShare = 0.2, 0.25, 0.08
	items := itemShare
	if len(d.g.Items) == 0 {
		items = 0
	} else if !d.g.Mining.Items {
		items = rareItemShare
	}
	switch kind, at := r.Float64(), r.IntN(len(l.Units)); {
	case kind < items:
		d.reequip(l, at, r)
	case kind < items+gradeShare || !d.swap(l, at, r, anyPiece):
		d.regrade(l, at, r)
	}
}

func anyPiece(game.PieceID) bool { return true }
func anyUnit(*game.Unit) bool    { return true }

func (d *dealer) outsider(trait game.TraitID) func(game.PieceID) bool {
	return func(piece game.PieceID) bool { return d.g.Pieces[piece].Count(trait) == 0 }
}

// swap replaces a unit by a piece of its cost that suits, and reports whether there was one.
func (d *dealer) swap(l *game.Lineup, at int, r *rng.Stream, suits func(game.PieceID) bool) bool {
	old := l.Units[at]
	piece, found := d.choose(d.ofCost[d.g.Pieces[old.Piece].Cost], *l, int(old.Star), r, suits)
	if found {
		d.put(l, at, piece, int(old.Star), r)
	}
	return found
}

// regrade replaces a unit by one of any grade that the level can collect.
func (d *dealer) regrade(l *game.Lineup, at int, r *rng.Stream) {
	if len(d.grades) > 0 {
		d.putGrade(l, at, rng.Pick(r, d.grades), r)
	}
}

// putGrade keeps a unit's piece if that has the grade's cost, and else draws another.
func (d *dealer) putGrade(l *game.Lineup, at int, to grade, r *rng.Stream) {
	piece := l.Units[at].Piece
	found := d.g.Pieces[piece].Cost == to.cost && d.g.Pieces[piece].MaxStar >= to.star && d.allows(piece, to.star)
	if !found {
		piece, found = d.choose(d.ofCost[to.cost], *l, to.star, r, anyPiece)
	}
	if found {
		d.put(l, at, piece, to.star, r)
	}
}

// reequip takes, swaps or gives an item. Where the board has items, it keeps to their holders.
func (d *dealer) reequip(l *game.Lineup, at int, r *rng.Stream) {
	const takenOneIn = 3
	var holders []int
	for i := range l.Units {
		holders = append(holders, slices.Repeat([]int{i}, len(l.Units[i].Held()))...)
	}
	if holders != nil {
		at = rng.Pick(r, holders)
		l.Units[at].Take(r.IntN(len(l.Units[at].Held())))
	}
	if holders == nil || r.IntN(takenOneIn) > 0 {
		d.equip(&l.Units[at], r)
	}
}

// equip gives a unit a random item, if it can use that.
func (d *dealer) equip(u *game.Unit, r *rng.Stream) {
	item := game.ItemID(1 + r.IntN(len(d.g.Items)))
	if d.g.CanUse(u, item) && !slices.Contains(d.aside, Part{Subject: Subject{Item, int(item)}}) {
		u.Give(item)
	}
}

// remove takes one unit or item of a part off a board, as far as anything can take its place.
func (d *dealer) remove(l *game.Lineup, part Part, r *rng.Stream) {
	places := part.places(d.g, *l)
	if places == nil {
		return
	}
	at := rng.Pick(r, places)
	switch unit := &l.Units[at]; {
	case part.Kind == Item:
		unit.Take(slices.Index(unit.Held(), game.ItemID(part.ID)))
	case part.Kind == Trait && d.swap(l, at, r, d.outsider(game.TraitID(part.ID))):
	case part.Kind == Piece && d.swap(l, at, r, anyPiece):
	default:
		d.regrade(l, at, r)
	}
}

// choose returns one of some pieces that a board lacks, and that may come at a star. Each piece draws
// its own lot, so two versions of a game choose alike unless one chooses what the other lacks.
func (d *dealer) choose(
	pieces []game.PieceID, l game.Lineup, star int, r *rng.Stream, suits func(game.PieceID) bool,
) (chosen game.PieceID, found bool) {
	seed, least := r.Uint64(), uint64(0)
	for _, piece := range pieces {
		if lot := rng.At(seed, d.lots[piece]); (!found || lot < least) &&
			d.g.Pieces[piece].MaxStar >= star && !l.Has(piece) && d.allows(piece, star) && suits(piece) {
			chosen, least, found = piece, lot, true
		}
	}
	return chosen, found
}

// allows reports whether a unit would be none of the pieces, costs and stars that are set aside.
func (d *dealer) allows(piece game.PieceID, star int) bool {
	unit := game.Unit{Piece: piece, Star: uint8(star)}
	return !slices.ContainsFunc(d.aside, func(p Part) bool { return p.Kind != Trait && p.concerns(d.g, &unit) })
}

// put gives a unit's place and items to a piece, and keeps the board's size: a larger piece also takes
// the slots of the least units, and cheap ones fill what a smaller leaves, as far as there are cells.
func (d *dealer) put(l *game.Lineup, at int, piece game.PieceID, star int, r *rng.Stream) {
	size, unit := d.g.Size(*l), &l.Units[at]
	if d.g.Pieces[piece].Slots() > size {
		return
	}
	if unit.Piece != piece {
		unit.Become(piece)
	}
	unit.Star = uint8(star)
	if d.g.Size(*l) > size {
		d.g.Trim(l, size, func(u *game.Unit) bool { return u.Piece == piece })
	}
	for d.g.Size(*l) < size && len(l.Units) < d.g.MostUnits() {
		room := size - d.g.Size(*l)
		fits := func(id game.PieceID) bool { return d.g.Pieces[id].Slots() <= room }
		filler, found := d.choose(d.ofCost[d.costs[0]], *l, 1, r, fits)
		if !found {
			return
		}
		l.Units = append(l.Units, game.Unit{Piece: filler, Star: 1})
	}
}
