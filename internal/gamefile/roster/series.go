package roster

import (
	"slices"
	"strconv"

	"github.com/lineuplab/muster/internal/format/sheet"
	"github.com/lineuplab/muster/internal/gamefile"
)

// maxLevels is more stars or tiers than any game has.
const maxLevels = 64

// slot is the number for one star or tier, with the cell that gave it.
type slot struct {
	value  float64
	row    sheet.Row
	column *sheet.Column // Nil if no cell did.
	// spots holds every place where the number stands, since rows may repeat it.
	spots []spot
}

// cellReader reads the numbers in a cell.
type cellReader func(*sheet.Column, sheet.Row) ([]float64, error)

// gather reads a number for each star or tier, whether they share a cell, have
// a column each, or have a row each. levelOf counts the rows from 1.
func gather(
	columns []*sheet.Column, rows []sheet.Row, levelOf func(sheet.Row) (int, error), read cellReader,
) ([]slot, error) {
	var slots []slot
	for _, row := range rows {
		for i, c := range columns {
			values, err := read(c, row)
			first := 1
			if len(columns) > 1 {
				first = i + 1
			} else if len(values) == 1 {
				first, err = levelOf(row)
			}
			if err != nil {
				return nil, err
			}
			if first+len(values) > maxLevels {
				return nil, c.Errorf(row, "these are too many numbers for one piece or trait")
			}
			for offset, value := range values {
				at := first - 1 + offset
				slots = append(slots, make([]slot, max(0, at+1-len(slots)))...)
				if old := slots[at]; old.column != nil && old.value != tidy(value) {
					return nil, c.Errorf(row, "it has %v, but row %d, column %s has %v for the same star or tier",
						value, old.row.Number, sheet.Letter(old.column.Index), old.value)
				}
				slots[at] = slot{tidy(value), row, c, append(slots[at].spots, spot{row, c, offset, len(values)})}
			}
		}
	}
	return slots, nil
}

// byStar returns a piece's numbers in a source: none, one, or one for each star.
func (s source) byStar(p *piece, read cellReader) ([]slot, error) {
	slots, err := gather(s.columns, s.table.rowsOf(p), s.table.starOf, read)
	if err != nil || slots == nil {
		return nil, err
	}
	last := slots[len(slots)-1]
	if len(slots) > gamefile.MaxStars {
		return nil, last.column.Errorf(last.row, "%s has numbers for %d stars, and the limit is %d", p.name, len(slots),
			gamefile.MaxStars)
	}
	if gap := slices.IndexFunc(slots, func(s slot) bool { return s.column == nil }); gap >= 0 {
		return nil, last.column.Errorf(last.row, "%s has a number for star %d, but none for star %d", p.name,
			len(slots), gap+1)
	}
	return slots, nil
}

func (t *table) starOf(row sheet.Row) (int, error) {
	if t.star == nil {
		return 1, nil
	}
	star, ok := sheet.Star(t.star.Text(row))
	if !ok || star < 1 || star > gamefile.MaxStars {
		return 0, t.star.Errorf(row, "expected a star from 1 to %d, found %.40q", gamefile.MaxStars, t.star.Text(row))
	}
	return star, nil
}

func valuesOf(slots []slot) (values []float64) {
	for _, s := range slots {
		values = append(values, s.value)
	}
	return values
}

// tidy drops the last digits, in which a workbook and its CSV may differ.
func tidy(value float64) float64 {
	tidied, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', 12, 64), 64)
	return tidied
}

// collapse returns one number for numbers that are all the same.
func collapse(values []float64) []float64 {
	if len(values) > 0 && slices.Min(values) == slices.Max(values) {
		return values[:1]
	}
	return values
}

// variableSource returns the column of that name. The sheets about
// abilities come first, since that is what variables are mostly for.
func (r *reader) variableSource(name string) source {
	s, known := r.variables[name]
	if !known {
		for _, t := range r.tables {
			if columns := named(t.Table, name); columns != nil &&
				(!s.found() || t.isAboutAbilities() && !s.table.isAboutAbilities()) {
				s = source{t, byOrdinal(columns)}
			}
		}
		r.variables[name] = s
	}
	return s
}

// variable returns a piece's numbers in the column of that name.
func (r *reader) variable(p *piece, name string) ([]float64, error) {
	s := r.variableSource(name)
	if !s.found() {
		return nil, nil
	}
	slots, err := s.byStar(p, (*sheet.Column).Numbers)
	p.traces[gamefile.VariablePrefix+name] = trace{sheet: s.table.Sheet, slots: slots, extensible: true}
	if rows := s.table.rowsOf(p); err == nil && slots == nil && len(rows) > 0 {
		err = s.columns[0].Errorf(rows[0], "expected a number for $%s, found none", name)
	}
	return collapse(valuesOf(slots)), err
}

// byOrdinal puts columns in the order of their stars or tiers, one for each.
func byOrdinal(columns []*sheet.Column) []*sheet.Column {
	slices.SortStableFunc(columns, func(a, b *sheet.Column) int { return a.Ordinal() - b.Ordinal() })
	return slices.CompactFunc(columns, func(a, b *sheet.Column) bool { return a.Ordinal() == b.Ordinal() })
}
