package game

import (
	"slices"

	"github.com/lineuplab/muster/internal/gamefile"
)

// KnobCells says which cells of a table give a knob, and in what unit.
type KnobCells = gamefile.KnobCells

// SheetEdit is a change to one cell of the designer's table.
type SheetEdit struct {
	// Cell is such as Heroes!D7, or D7 in a text file. Old is its text, and New the text to type.
	Cell, Old, New string
}

// InSheet returns the edits of the game's table that turn now, one of its Knobs, into next.
// They are in the table's own units and layout, and exact to four digits or more.
//
// It returns nil if the knob is not from a workbook or a text table, if an override has changed
// it, if another knob reads the same number, or if its cells cannot hold next.
func (g *Game) InSheet(now, next Knob) (edits []SheetEdit) {
	if g.Origin == nil {
		return nil
	}
	at := slices.IndexFunc(g.Origin.Cells, func(knob KnobCells) bool { return knob.Path == now.Path })
	if at < 0 || !slices.Equal(g.Origin.Cells[at].Values, now.Values) {
		return nil
	}
	for _, edit := range g.Origin.Cells[at].Edits(next.Values) {
		edits = append(edits, SheetEdit(edit))
	}
	return edits
}
