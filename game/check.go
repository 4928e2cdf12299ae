package game

import "github.com/lineuplab/muster/internal/fault"

// MostUnits returns how many units a lineup may have: one on each cell of its side, up to MaxUnits.
func (g *Game) MostUnits() int { return min(MaxUnits, g.Tables.Board.Columns*g.Tables.Board.Rows/2) }

// Check returns an error unless l can be fielded in g. It allocates nothing
// for a valid lineup. Repeated pieces, and a size above TeamSize, are
// valid: real boards have them.
func (g *Game) Check(l Lineup) error {
	if room := g.MostUnits(); len(l.Units) > room {
		return fault.Inputf("the lineup has %d units, but the limit is %d", len(l.Units), room)
	}
	for i := range l.Units {
		if err := g.checkUnit(&l.Units[i], l.Units[:i]); err != nil {
			return err
		}
	}
	for i, surplus := range l.Surplus {
		if int(surplus.Trait) >= len(g.Traits) {
			return fault.Inputf("the game has no trait number %d", surplus.Trait)
		}
		valid := surplus.Count >= 1 && surplus.Count <= MaxSurplus
		for _, earlier := range l.Surplus[:i] {
			valid = valid && earlier.Trait != surplus.Trait
		}
		if !valid {
			return fault.Inputf("a lineup can add 1 to %d to the count of %s, once",
				MaxSurplus, g.Traits[surplus.Trait].Name)
		}
	}
	return g.checkAugments(l.Augments)
}

func (g *Game) checkUnit(unit *Unit, earlier []Unit) error {
	if int(unit.Piece) >= len(g.Pieces) {
		return fault.Inputf("the game has no piece number %d", unit.Piece)
	}
	piece := &g.Pieces[unit.Piece]
	if unit.Star < 1 || int(unit.Star) > piece.MaxStar {
		return fault.Inputf("%s has stars 1 to %d, not %d", piece.Name, piece.MaxStar, unit.Star)
	}
	if *unit == (Unit{Piece: unit.Piece, Star: unit.Star}) {
		return nil // Searches check millions of units with no item or cell.
	}
	if err := piece.checkBrought(unit); err != nil {
		return err
	}
	for slot, item := range unit.Held() {
		if int(item) > len(g.Items) || slot >= g.compiled.ItemSlots {
			return fault.Inputf("%s holds an item that the game lacks, or more than %d items",
				piece.Name, g.compiled.ItemSlots)
		}
	}
	for _, item := range unit.Items[len(unit.Held()):] {
		if item != 0 {
			return fault.Inputf("%s holds an item after an empty slot; fill its items from the front", piece.Name)
		}
	}
	if unit.Cell == (Cell{}) {
		return nil
	}
	board := g.Tables.Board
	last := Cell{Column: uint8(board.Columns), Row: uint8(board.Rows / 2)}
	if unit.Cell.Column-1 >= last.Column || unit.Cell.Row-1 >= last.Row { // Zero wraps around.
		return fault.Inputf("%s is at %v, but a side's cells run from a1 to %v", piece.Name, unit.Cell, last)
	}
	for i := range earlier {
		if earlier[i].Cell == unit.Cell {
			return fault.Inputf("%s and %s are both at %v", g.Pieces[earlier[i].Piece].Name, piece.Name, unit.Cell)
		}
	}
	return nil
}
