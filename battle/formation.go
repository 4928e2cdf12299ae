package battle

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/mechanics"
)

// Mirror returns a copy of a lineup with its cells turned left to right.
func Mirror(g *game.Game, l game.Lineup) game.Lineup {
	l = l.Clone()
	for i := range l.Units {
		if cell := &l.Units[i].Cell; *cell != (game.Cell{}) {
			cell.Column = uint8(g.Tables.Board.Columns) + 1 - cell.Column
		}
	}
	return l
}

// PlaceLike returns a copy of a valid lineup that stands as a placed one does. A piece that
// both have takes its cell. The others, the dearest first, take the cells that are left of their
// role, and then the free cells nearest to those. Any whose role the model lacks is placed as usual.
func PlaceLike(g *game.Game, l, model game.Lineup) game.Lineup {
	l, model = l.Clone(), model.Clone()
	dearestFirst := func(a, b game.Unit) int {
		return cmp.Compare(g.Pieces[b.Piece].Gold(int(b.Star)), g.Pieces[a.Piece].Gold(int(a.Star)))
	}
	slices.SortStableFunc(l.Units, dearestFirst)
	slices.SortStableFunc(model.Units, dearestFirst)
	for i := range l.Units {
		l.Units[i].Cell = game.Cell{}
	}
	free := func(cell game.Cell) bool {
		for i := range l.Units {
			if l.Units[i].Cell == cell {
				return false
			}
		}
		return true
	}
	samePiece := func(a, b *game.Unit) bool { return a.Piece == b.Piece }
	sameRole := func(a, b *game.Unit) bool { return roleOf(g, a) == roleOf(g, b) }
	for _, alike := range []func(a, b *game.Unit) bool{samePiece, sameRole} {
		for i := range l.Units {
			for m := 0; m < len(model.Units) && l.Units[i].Cell == (game.Cell{}); m++ {
				if alike(&l.Units[i], &model.Units[m]) && free(model.Units[m].Cell) {
					l.Units[i].Cell = model.Units[m].Cell
				}
			}
		}
	}
	for i := range l.Units {
		if unit := &l.Units[i]; unit.Cell == (game.Cell{}) {
			peers := slices.DeleteFunc(slices.Clone(model.Units), func(m game.Unit) bool { return !sameRole(unit, &m) })
			unit.Cell = nearestCell(g.Tables.Board, peers, free)
		}
	}
	if free(game.Cell{}) { // Every unit has one.
		l.Sort()
		return l
	}
	return Place(g, l)
}

func roleOf(g *game.Game, u *game.Unit) mechanics.Role {
	return g.Tables.Pieces[u.Piece][u.Star-1].Role
}

// nearestCell returns the free cell that is nearest to some units in all, or no cell if none is placed.
func nearestCell(board *mechanics.Board, units []game.Unit, free func(game.Cell) bool) (nearest game.Cell) {
	least := 0
	for _, post := range board.Posts[0] {
		span := 0
		for _, u := range units {
			if u.Cell != (game.Cell{}) {
				span += int(board.Span[post][boardCell(u.Cell)])
			}
		}
		if span > 0 && (least == 0 || span < least) && free(publicCell(post)) {
			nearest, least = publicCell(post), span
		}
	}
	return nearest
}
