package sheet

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/lineuplab/muster/internal/fault"
)

// Column is a column of a table. It is not safe for use by several goroutines.
type Column struct {
	// Index counts from 0.
	Index int
	// Label is its heading, if it has one.
	Label string
	// Key is the term that its heading stands for, if any, and Rank is the place
	// of that heading among the term's labels.
	Key  string
	Rank int
	// Ordinals holds the numbers in its heading: 2 for "HP 2★", and 3 and 1 for
	// "unit3_item1".
	Ordinals []int

	table    *Table
	headings []string
	shown    *marks
}

// Ordinal returns the first number in the column's heading, or 0.
func (c *Column) Ordinal() int {
	if len(c.Ordinals) == 0 {
		return 0
	}
	return c.Ordinals[0]
}

// Text returns the column's cell in row. A nil column has only empty cells.
func (c *Column) Text(row Row) string {
	if c == nil {
		return ""
	}
	return row.Cell(c.Index)
}

// Errorf returns an input error that starts with the place of the cell.
func (c *Column) Errorf(row Row, format string, args ...any) error {
	place := c.table.Sheet.Place(row, c.Index)
	if c.Label != "" {
		place += fmt.Sprintf(" (%.40s)", strings.Join(strings.Fields(c.Label), " "))
	}
	return fault.Inputf("%s: %w", place, fmt.Errorf(format, args...))
}

// Number reads a cell as one number. A [Blank] cell is an error.
func (c *Column) Number(row Row) (float64, error) { return c.number(row, c.Text(row)) }

// Numbers reads a cell that may hold a number for each star or tier, such as
// "600/1080/1944" or "[600, 1080, 1944]". A [Blank] cell has none, unless it [IsError].
func (c *Column) Numbers(row Row) ([]float64, error) {
	text := c.Text(row)
	if err := c.Check(row); err != nil || Blank(text) {
		return nil, err
	}
	if threeOrOne.MatchString(text) {
		return nil, c.Errorf(row, "%q may be one number or several; write it with / between them, or with no commas",
			text)
	}
	parts := splitNumbers(text)
	values := make([]float64, len(parts))
	for i, part := range parts {
		// In "10/20/30%", the sign is for them all.
		if strings.HasSuffix(parts[len(parts)-1], "%") && !strings.HasSuffix(part, "%") {
			part += "%"
		}
		var err error
		if values[i], err = c.number(row, part); err != nil {
			return nil, err
		}
	}
	return values, nil
}

// Numeric reports whether most of the column's filled cells hold numbers.
func (c *Column) Numeric() bool {
	balance := 0
	for _, row := range c.table.Rows {
		if text := c.Text(row); IsNumeric(text) {
			balance++
		} else if !Blank(text) && !IsError(text) {
			balance--
		}
	}
	return balance > 0
}

var (
	threeOrOne = regexp.MustCompile(`^[1-9]\d{1,2}(,[1-9]\d\d){2,}$`)
	dateLike   = regexp.MustCompile(`^\d{1,4}(-\d\d?-\d|-[A-Z][a-z]{2}\b|年|月)`)
)

func (c *Column) number(row Row, text string) (float64, error) {
	s := c.table.Sheet
	n := readNumeral(text, s.Separator == 0)
	var err error
	switch {
	case n.fits == 0:
		return 0, c.notNumber(row, text)
	case n.fits != pointMark|commaMark:
	case n.point == n.comma:
		return n.point, nil
	default:
		if n.fits, err = c.settle(row, text, n); err != nil {
			return 0, err
		}
	}
	s.used |= n.fits
	if n.fits == commaMark {
		return n.comma, nil
	}
	return n.point, nil
}

// notNumber says why text, which is a cell or a part of one, is no number.
func (c *Column) notNumber(row Row, text string) error {
	switch err := c.Check(row); {
	case err != nil:
		return err
	case text == "":
		return c.Errorf(row, "expected a number, found an empty cell")
	case dateLike.MatchString(text):
		return c.dateError(row, text)
	}
	return c.Errorf(row, "expected a number, found %.40q", c.Text(row))
}
