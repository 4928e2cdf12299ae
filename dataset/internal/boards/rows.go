package boards

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/sheet"
)

// maxWrittenUnits is far above any oversized board. Past it, rows were grouped
// by the wrong column.
const maxWrittenUnits = 1000

// cell is where a unit was written.
type cell struct {
	row    sheet.Row
	column int
}

// read returns the board in rows, and the cell of each of its units.
func (l *layout) read(rows []sheet.Row) (w Written, cells []cell, err error) {
	w.Units, cells = make([]Unit, 0, game.MaxUnits), make([]cell, 0, game.MaxUnits)
	for _, row := range rows {
		l.readAugments(row, &w)
		for _, s := range l.slots {
			if s.piece == "" {
				l.fielder.scanLineup(row.Cell(s.units), &w)
			} else if err := l.readPiece(row, s, &w); err != nil {
				return w, nil, err
			}
			units := w.Units[len(cells):]
			if len(units) == 0 {
				continue
			} else if len(w.Units) > maxWrittenUnits {
				return w, nil, l.errorf(row, s.units, "the board passes the limit of %d units", maxWrittenUnits)
			}
			for range units {
				cells = append(cells, cell{row, s.units})
			}
			if err := l.readStars(row, s, units); err != nil {
				return w, nil, err
			}
			l.readItems(row, s, units)
			if err := l.readNumbers(row, s, units); err != nil {
				return w, nil, err
			}
		}
	}
	return w, cells, nil
}

func (l *layout) readStars(row sheet.Row, s slot, units []Unit) error {
	text := row.Cell(s.stars)
	if sheet.Blank(text) {
		return nil
	}
	stars, ok := scanStars(text)
	if !ok {
		return l.errorf(row, s.stars, "expected %s, found %.40q", expectedStar, text)
	} else if len(stars) != len(units) {
		return l.errorf(row, s.stars, "expected a star level for each of %d pieces, found %d", len(units), len(stars))
	}
	for i, star := range stars {
		units[i].Star = cmp.Or(units[i].Star, star)
	}
	return nil
}

func (l *layout) readItems(row sheet.Row, s slot, units []Unit) {
	// A unit's own text wins over a column that may only repeat it.
	if slices.ContainsFunc(units, func(u Unit) bool { return len(u.Items) > 0 }) {
		return
	}
	for _, column := range s.items {
		text := row.Cell(column)
		if sheet.Blank(text) {
			continue
		}
		parts := splitByUnit(text, len(units))
		if parts == nil {
			l.fielder.looseItems.add("")
		}
		for i, part := range parts {
			units[i].Items = append(units[i].Items, l.fielder.scanItems(part)...)
		}
	}
}

// boards parts rows into those of each board, in the order of their first rows.
func (l *layout) boards(rows []sheet.Row) [][]sheet.Row {
	if l.owner != none {
		return groupBy(rows, l.owner, true)
	}
	return slices.Collect(slices.Chunk(rows, 1))
}

// groupBy parts rows by the id in a column, in the order of their first rows.
// Case and width do not count. A blank id repeats the one above if fillDown,
// and is else a group of its own.
func groupBy(rows []sheet.Row, column int, fillDown bool) (groups [][]sheet.Row) {
	byID, at := map[string]int{}, none
	for _, row := range rows {
		id := strings.ToLower(trimZeros(norm.NFKC.String(row.Cell(column))))
		if known, ok := byID[id]; ok {
			at = known
		} else if id != "" || !fillDown || at == none {
			at, groups = len(groups), append(groups, nil)
		}
		if id != "" {
			byID[id] = at
		}
		groups[at] = append(groups[at], row)
	}
	return groups
}

// field returns the lineup in rows, or an error that names the cell at fault.
func (l *layout) field(rows []sheet.Row, place string) (game.Lineup, error) {
	w, cells, err := l.read(rows)
	if err != nil {
		return game.Lineup{}, err
	}
	w.Place = place
	lineup, err := l.fielder.Field(w)
	var bad *unitError
	switch {
	case err == nil || errors.Is(err, ErrEmpty):
		return lineup, err
	case errors.As(err, &bad):
		return lineup, l.errorf(cells[bad.Unit].row, cells[bad.Unit].column, "%w", err)
	case len(l.slots) == 1:
		return lineup, l.errorf(rows[0], l.slots[0].units, "%w", err)
	}
	return lineup, l.errorf(rows[0], none, "%w", err)
}
