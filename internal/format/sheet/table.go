package sheet

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lineuplab/muster/internal/names"
)

const (
	// headerSearchRows is how far down a header may start.
	headerSearchRows = 50
	maxHeaderRows    = 6
)

// Table is a sheet read by its header.
type Table struct {
	Sheet *Sheet
	// Header holds the rows of headings, and Rows the data below them.
	Header, Rows []Row
	// Columns holds every column, from the left.
	Columns []*Column
}

// Table finds the header of the sheet: the row in which v knows the most
// headings, with the rows of labels, types or stars next to it. If v knows none,
// it is the first row that is about as full as any, and Known returns 0.
func (s *Sheet) Table(v Vocabulary) *Table {
	g := v.glossary()
	var first, main, last int
	if !s.Records {
		first, main, last = g.header(s.Rows)
	}
	t := &Table{Sheet: s, Header: s.Rows[first : last+1], Rows: make([]Row, 0, len(s.Rows)-last-1)}
	width := 0
	for i, row := range s.Rows[first:] {
		width = max(width, len(row.Cells))
		if i >= len(t.Header) && !t.repeatsHeader(row) {
			t.Rows = append(t.Rows, row)
		}
	}
	t.label(g, width, main-first)
	return t
}

// Known returns how many of the vocabulary's terms the table has.
func (t *Table) Known() int {
	keys := map[string]bool{}
	for _, c := range t.Columns {
		if c.Key != "" {
			keys[c.Key] = true
		}
	}
	return len(keys)
}

// All returns the columns of a term, from the left.
func (t *Table) All(key string) []*Column {
	var found []*Column
	for _, c := range t.Columns {
		if c.Key == key {
			found = append(found, c)
		}
	}
	return found
}

// Column returns the column of a term with the surest heading, or nil.
func (t *Table) Column(key string) *Column {
	found := t.All(key)
	if len(found) == 0 {
		return nil
	}
	return slices.MinFunc(found, func(a, b *Column) int { return cmp.Compare(a.Rank, b.Rank) })
}

// Labelled returns the columns that have this heading in any row of the header,
// matched as a Term's labels are. Those that match exactly exclude the others.
func (t *Table) Labelled(label string) []*Column {
	g := Vocabulary{{Key: label, Labels: []string{label}}}.glossary()
	var exact, loose []*Column
	for _, c := range t.Columns {
		if slices.ContainsFunc(c.headings, func(h string) bool { return g[foldLabel(h)].key != "" }) {
			exact = append(exact, c)
		} else if slices.ContainsFunc(c.headings, func(h string) bool { m, _ := g.look(h); return m.key != "" }) {
			loose = append(loose, c)
		}
	}
	if exact != nil {
		return exact
	}
	return loose
}

// Headed is Labelled with no allowance for a remark or a number. Columns whose
// Label it is exclude those that only have it in some row of the header.
func (t *Table) Headed(label string) []*Column {
	var own, others []*Column
	for _, c := range t.Columns {
		if c.Label != "" && names.Fold(c.Label) == names.Fold(label) {
			own = append(own, c)
		} else if slices.ContainsFunc(c.headings, func(h string) bool { return foldLabel(h) == foldLabel(label) }) {
			others = append(others, c)
		}
	}
	if own != nil {
		return own
	}
	return others
}

// repeatsHeader reports whether most of a row's cells are their own headings.
func (t *Table) repeatsHeader(row Row) bool {
	return slices.ContainsFunc(t.Header, func(header Row) bool {
		same := 0
		for i, cell := range row.Cells {
			if cell != "" && strings.EqualFold(cell, header.Cell(i)) {
				same++
			}
		}
		if same == 0 {
			return false
		}
		// Stars under a heading are numbers, which data may match by chance.
		if slices.ContainsFunc(header.Cells, IsNumeric) {
			return same == filled(row) && same == filled(header)
		}
		return 2*same > max(filled(row), filled(header))
	})
}

func filled(row Row) int {
	count := 0
	for _, cell := range row.Cells {
		if cell != "" {
			count++
		}
	}
	return count
}
