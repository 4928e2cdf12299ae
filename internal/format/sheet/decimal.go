package sheet

import (
	"math"
	"slices"
)

// settle decides whether the mark in a numeral such as 1,200 groups thousands or
// starts the decimals, and returns the decimal mark. A given mark wins if the sheet
// bears it out, and otherwise the nearest evidence does.
func (c *Column) settle(row Row, text string, n numeral) (mark, error) {
	s := c.table.Sheet
	if c.shown == nil {
		c.shown = survey(s, c.table.Rows, func(r Row) []string { return []string{c.Text(r)} })
	}
	given, shown := markOf[s.Decimal], s.marks().decimal
	hasComma := math.Abs(n.point) > math.Abs(n.comma)
	grouped := commaMark // The decimal mark with which it is in the thousands, like a column in the hundreds.
	if hasComma {
		grouped = pointMark
	}
	inHundreds := c.shown.hundreds > c.shown.units
	advice := "write it with no thousands separator, or with other than three decimals"
	switch {
	case given != 0 && shown&given != 0:
		return given, nil
	case c.shown.decimal == pointMark, c.shown.decimal == commaMark:
		return c.shown.decimal, nil
	case c.shown.decimal == 0 && inHundreds && (hasComma || shown == grouped || shown == 0 && s.Separator == ';'):
		return grouped, nil
	case given != 0 && shown == 0:
		return given, nil
	case given != 0:
		advice = "the other numbers here do not have the decimal mark that was given, " +
			"so correct data.decimal in the game file"
	case c.shown.decimal != 0: // The column has both.
	case shown == commaMark:
		return commaMark, nil
	case shown == pointMark, !hasComma, s.Separator == ',', s.Separator == 0:
		return pointMark, nil
	}
	readings := []float64{n.point, n.comma}
	slices.Sort(readings)
	return 0, c.Errorf(row, "%q may be %v or %v; %s", text, readings[0], readings[1], advice)
}

var markOf = map[rune]mark{'.': pointMark, ',': commaMark}

func (s *Sheet) marks() *marks {
	if s.shown == nil {
		s.shown = survey(s, s.Rows, func(r Row) []string { return r.Cells })
	}
	return s.shown
}

// Decimal returns the decimal mark of the numbers that have been read from the
// book, '.' or ','. It is 0 if none of them had one, or if the cells disagree.
func (b *Book) Decimal() rune {
	var all mark
	for _, s := range b.Sheets {
		all |= s.used
		if s.used != 0 && s.marks().decimal&s.used == 0 {
			all |= s.marks().decimal
		}
	}
	for sign, m := range markOf {
		if m == all {
			return sign
		}
	}
	return 0
}

// marks is what some cells show of how their numbers are written.
type marks struct {
	// decimal holds the marks that can only be decimal, as in 0,75.
	decimal mark
	// hundreds and units count the whole numbers from 100 up, and below 10.
	hundreds, units int
}

func survey(s *Sheet, rows []Row, cells func(Row) []string) *marks {
	const surveyedRows = 10_000
	var m marks
	for _, row := range rows[:min(len(rows), surveyedRows)] {
		for _, cell := range cells(row) {
			if !IsNumeric(cell) {
				continue
			}
			for _, part := range splitNumbers(cell) {
				switch n := readNumeral(part, s.Separator == 0); {
				case n.fits != pointMark|commaMark:
					m.decimal |= n.fits
				case n.point != n.comma:
				case math.Abs(n.point) >= 100:
					m.hundreds++
				case n.point != 0 && math.Abs(n.point) < 10:
					m.units++
				}
			}
		}
	}
	return &m
}
