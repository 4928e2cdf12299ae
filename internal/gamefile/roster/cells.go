package roster

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/lineuplab/muster/internal/format/sheet"
	"github.com/lineuplab/muster/internal/gamefile"
)

// This file remembers the cells that a record's numbers came from.

// spot is one of the numbers in a cell: the one at index, among count.
type spot struct {
	row          sheet.Row
	column       *sheet.Column
	index, count int
}

// trace is how one field or variable of a record was read.
type trace struct {
	sheet *sheet.Sheet
	// slots has one for each star or tier.
	slots []slot
	// extensible says that a cell which gives all the slots could give more.
	extensible bool
	gamefile.Conversion
}

// traces holds those of one record, under the keys that [gamefile.Record.Cells] takes.
type traces map[string]trace

// locator returns the Cells of a record.
func (r *reader) locator(read traces) func(key string) []gamefile.Cell {
	return func(key string) []gamefile.Cell { return r.cellsOf(read[key]) }
}

// cellsOf returns nil for JSON records, which have no cells that a designer could look up.
func (r *reader) cellsOf(t trace) (cells []gamefile.Cell) {
	if t.sheet == nil || t.sheet.Records {
		return nil
	}
	for level, s := range t.slots {
		for _, at := range s.spots {
			name := r.cellName(t.sheet, at)
			i := slices.IndexFunc(cells, func(cell gamefile.Cell) bool { return cell.Name == name })
			if i < 0 {
				i, cells = len(cells), append(cells, r.newCell(t, at))
			}
			cells[i].Levels[at.index] = level + 1
		}
	}
	if len(cells) == 1 {
		cells[0].Extensible = t.extensible
	}
	return cells
}

func (r *reader) newCell(t trace, at spot) gamefile.Cell {
	cell := gamefile.Cell{
		Name: r.cellName(t.sheet, at), Text: at.column.Text(at.row), Levels: make([]int, at.count),
		Decimal: r.decimalIn(t.sheet, at), Conversion: t.Conversion,
	}
	if cell.Scale == 1 || signReplacesScale(cell.Text, cell.Scale) {
		cell.Scale = 0
	}
	if sheet.IsNumeric(cell.Text) {
		cell.Words = nil
	}
	return cell
}

// cellName returns what a spreadsheet's box of names takes.
func (r *reader) cellName(s *sheet.Sheet, at spot) string {
	name := sheet.Letter(at.column.Index) + strconv.Itoa(r.shownRow(s, at.row))
	isSign := func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) && c != '_' }
	switch {
	case s.Name == "":
		return name
	case strings.ContainsFunc(s.Name, isSign):
		return "'" + strings.ReplaceAll(s.Name, "'", "''") + "'!" + name
	}
	return s.Name + "!" + name
}

// shownRow returns the number that a spreadsheet gives a row. In a text file a row is
// known by its line, which runs ahead of that after a cell of several lines.
func (r *reader) shownRow(s *sheet.Sheet, row sheet.Row) int {
	if s.Separator == 0 {
		return row.Number
	}
	if r.shownRows == nil {
		r.shownRows = make(map[int]int, len(s.Rows))
		breaks := 0
		for _, each := range s.Rows {
			r.shownRows[each.Number] = each.Number - breaks
			for _, cell := range each.Cells {
				breaks += strings.Count(cell, "\n")
			}
		}
	}
	return r.shownRows[row.Number]
}

// decimalIn returns the [gamefile.Cell.Decimal] of a cell. Where no number tells, a
// file with semicolons between its cells has decimal commas.
func (r *reader) decimalIn(s *sheet.Sheet, at spot) string {
	mark := cmp.Or(s.Decimal, r.book.Decimal())
	switch {
	case s.Separator == 0 && at.count == 1 && !strings.Contains(at.column.Text(at.row), ","):
		return ""
	case mark == ',', mark == 0 && s.Separator == ';':
		return ","
	}
	return "."
}
