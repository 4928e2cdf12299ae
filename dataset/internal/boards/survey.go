package boards

import (
	"slices"
	"strings"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/sheet"
)

// surveyedCells is how many of a column's filled cells decide what it holds.
const surveyedCells = 200

// survey is what the first filled cells of a column hold.
type survey struct {
	cells   int
	numbers int // Cells with no letter.
	stars   int // Cells that are one star level.
	known   int // Cells that name a unit of the game, or add to a trait.
	several int // Cells with more than one unit.
}

// named reports whether the column names units. Numbers may be the ids of
// pieces, but only a heading can say so.
func (s survey) named() bool { return s.known > 0 && s.numbers < s.cells }

func (f *Fielder) survey(rows []sheet.Row, column int) (s survey) {
	for _, row := range sample(rows, column) {
		text := row.Cell(column)
		var w Written
		f.scanLineup(text, &w)
		star, isStar := sheet.Star(text)
		s.cells++
		s.numbers += count(isNumber(text))
		s.stars += count(isStar && star <= game.MaxStars)
		s.known += count(slices.ContainsFunc(w.Units, f.knows) || len(w.Surplus) > 0)
		s.several += count(len(w.Units) > 1)
	}
	return s
}

// isNumber reports whether a cell has nothing but digits and their signs.
func isNumber(text string) bool { return strings.Trim(text, "0123456789.,:%-+ ") == "" }

// sample returns the first rows in which a column is filled.
func sample(rows []sheet.Row, column int) (filled []sheet.Row) {
	for _, row := range rows {
		if !sheet.Blank(row.Cell(column)) {
			filled = append(filled, row)
			if len(filled) == surveyedCells {
				break
			}
		}
	}
	return filled
}

// mostly reports whether most of a column's first filled cells pass a test.
func mostly(rows []sheet.Row, column int, passes func(sheet.Row) bool) bool {
	rows = sample(rows, column)
	passed := 0
	for _, row := range rows {
		passed += count(passes(row))
	}
	return 2*passed > len(rows)
}

// namesUnit reports whether any cell of a row names a unit of the game.
func (f *Fielder) namesUnit(row sheet.Row) bool {
	for column := range row.Cells {
		if f.survey([]sheet.Row{row}, column).named() {
			return true
		}
	}
	return false
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
