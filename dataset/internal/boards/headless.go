package boards

import (
	"regexp"
	"slices"
	"strings"

	"github.com/lineuplab/muster/internal/format/sheet"
)

// maxTitleRows is how many rows may stand above the first lineup.
const maxTitleRows = 10

// comment starts with #, unless it is a rank such as "#1".
var comment = regexp.MustCompile(`^#(?:$|\D|\d+\D)`)

// withoutHeader lays out a sheet by its cells alone. In typed lines every cell
// counts, so that no mistake goes unseen. In a saved table, titles and columns
// that name no piece are passed over, with a note.
func (l *layout) withoutHeader(typed bool) {
	rows := slices.DeleteFunc(slices.Clone(l.Sheet.Rows), func(row sheet.Row) bool {
		return strings.HasPrefix(row.Cell(0), "#") && comment.MatchString(row.Cell(0))
	})
	if len(rows) > 0 && l.isLoneHeading(rows[0]) {
		rows = rows[1:]
	}
	if first := slices.IndexFunc(rows[:min(len(rows), maxTitleRows+1)], l.fielder.namesUnit); first > 0 && !typed {
		l.notef("What stands above row %d names no piece, and is taken for a heading.", rows[first].Number)
		rows = rows[first:]
	}
	l.Table, l.typed = &sheet.Table{Sheet: l.Sheet, Rows: rows}, typed
	width := 0
	for _, row := range rows {
		width = max(width, len(row.Cells))
	}
	l.surveyColumns(width)
	named := slices.ContainsFunc(l.surveys, survey.named)
	var skipped []string
	for column, s := range l.surveys {
		switch {
		case s.cells == 0 && width > 1:
		case s.named() || !named:
			l.slots = append(l.slots, slot{units: column, stars: none})
		case s.numbers == s.cells || s.stars == s.cells:
		case typed || s.cells < 2 || 2*s.cells <= min(len(rows), surveyedCells):
			l.slots = append(l.slots, slot{units: column, stars: none})
		default:
			skipped = append(skipped, sheet.Letter(column))
		}
	}
	if len(skipped) > 0 {
		l.notef("Columns not read, since they name no piece: %.100s.", strings.Join(skipped, ", "))
	}
	l.attachAdjacentStars()
}

// isLoneHeading reports whether row is just a word such as "lineup", which
// package sheet takes for a title when the rows below it are wider.
func (l *layout) isLoneHeading(row sheet.Row) bool {
	alone := &sheet.Sheet{Rows: []sheet.Row{row}}
	return len(row.Cells) == 1 && row.Cells[0] != "" &&
		holdsUnits(alone.Table(boardTerms).Columns[0]) && !l.fielder.namesUnit(row)
}
