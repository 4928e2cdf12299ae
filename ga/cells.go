package ga

import (
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

// Shuffle returns a copy of a placed lineup in which some units stand elsewhere. Mostly one or
// two move, a step or to anywhere. Now and then those of a role, or all, take a step together,
// since a formation seldom gains by coming apart on its way.
func Shuffle(g *game.Game, l game.Lineup, r *rng.Stream) game.Lineup {
	const togetherOneIn, twoOneIn = 6, 3
	board := half{g.Tables.Board.Columns, g.Tables.Board.Rows / 2}
	l = l.Clone()
	if len(l.Units) == 0 {
		return l
	}
	role := func(u game.Unit) int { return int(g.Tables.Pieces[u.Piece][u.Star-1].Role) }
	if r.IntN(togetherOneIn) == 0 {
		leader, all := rng.Pick(r, l.Units), r.IntN(2) == 0
		board.march(l.Units, func(u game.Unit) bool { return all || role(u) == role(leader) }, randomStep(r))
		return l
	}
	for first := true; first || r.IntN(twoOneIn) == 0; first = false {
		index := r.IntN(len(l.Units))
		to := game.Cell{Column: uint8(1 + r.IntN(board.columns)), Row: uint8(1 + r.IntN(board.rows))}
		if r.IntN(2) == 0 {
			to = board.beside(rng.Pick(r, []game.Unit{l.Units[index], rng.Pick(r, l.Units)}).Cell, randomStep(r))
		}
		moveUnit(l.Units, index, to)
	}
	return l
}

// half is the size of a player's own half of the board.
type half struct{ columns, rows int }

// step is a move to a neighbouring cell.
type step struct{ right, forward int }

func randomStep(r *rng.Stream) step {
	return rng.Pick(r, []step{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}})
}

// beside returns the cell that a step leads to, as far as the edges allow.
func (h half) beside(cell game.Cell, s step) game.Cell {
	return game.Cell{
		Column: uint8(min(max(int(cell.Column)+s.right, 1), h.columns)),
		Row:    uint8(min(max(int(cell.Row)+s.forward, 1), h.rows)),
	}
}

// march has the chosen units take a step, the foremost first. One whose way is blocked stays.
func (h half) march(units []game.Unit, chosen func(game.Unit) bool, s step) {
	ahead := func(u game.Unit) int { return s.right*int(u.Cell.Column) + s.forward*int(u.Cell.Row) }
	slices.SortStableFunc(units, func(a, b game.Unit) int { return ahead(b) - ahead(a) })
	for i, unit := range units {
		to := h.beside(unit.Cell, s)
		if chosen(unit) && !slices.ContainsFunc(units, func(u game.Unit) bool { return u.Cell == to }) {
			units[i].Cell = to
		}
	}
}

// moveUnit swaps a unit with any that stands in the cell.
func moveUnit(units []game.Unit, index int, to game.Cell) {
	for i := range units {
		if units[i].Cell == to {
			units[i].Cell = units[index].Cell
		}
	}
	units[index].Cell = to
}
