package sheet

import (
	"regexp"
	"slices"
	"strings"
)

// typeName matches the cells of the row that game exporters keep for types.
var typeName = regexp.MustCompile(`(?i)^(?:(?:list|array|vector|map|repeated)\b.*|` +
	`(?:u?int\d*|integer|long|short|byte|float\d*|double|number|numeric|str|string|text|bool|boolean|enum|` +
	`json|整数|整型|浮点数?|字符串|文本)(?:\[\]|\?)*)$`)

// known counts the terms among a row's cells.
func (g glossary) known(row Row) int {
	keys := map[string]bool{}
	for _, cell := range row.Cells {
		if IsNumeric(cell) {
			continue
		}
		if m, _ := g.look(cell); m.key != "" {
			keys[m.key] = true
		}
	}
	return len(keys)
}

// header returns the indices of the first, the main and the last row of headings.
func (g glossary) header(rows []Row) (first, main, last int) {
	main = g.mainHeader(rows[:min(len(rows), headerSearchRows)])
	first, last = main, main
	for first > 0 && main-first < maxHeaderRows/2 && g.headsAbove(rows[first-1], rows[first]) {
		first--
	}
	for last+1 < len(rows) && last-first+1 < maxHeaderRows && g.headsBelow(rows[main], rows[last+1], rows[last+2:]) {
		last++
	}
	return first, main, last
}

// mainHeader returns the index of the row that most looks like a header.
func (g glossary) mainHeader(rows []Row) int {
	fullest := 0
	for _, row := range rows {
		fullest = max(fullest, filled(row))
	}
	fallback := max(0, slices.IndexFunc(rows, func(row Row) bool { return 2*filled(row) > fullest }))
	best, bestKnown := fallback, 0
	for i, row := range rows {
		known := g.known(row)
		// One known word may as well be a title, or a value far down the data.
		if known == 1 && (i > fallback || filled(row) == 1 && fullest > 2) {
			continue
		}
		if known > bestKnown {
			best, bestKnown = i, known
		}
	}
	return best
}

// headsAbove reports whether row, above a row of headings, is one too: a full
// row of words, or names for groups of columns. A title is neither.
func (g glossary) headsAbove(row, below Row) bool {
	if row.Number+1 != below.Number || slices.ContainsFunc(row.Cells, IsNumeric) {
		return false
	}
	if 2*filled(row) > filled(below) && filled(row) > 1 {
		return true
	}
	for i, cell := range row.Cells {
		_, isStar := Star(cell)
		if _, overStar := Star(below.Cell(i)); isStar || cell != "" && overStar {
			return true
		}
	}
	return false
}

// headsBelow reports whether row, under the main header, is not yet data.
func (g glossary) headsBelow(main, row Row, rest []Row) bool {
	if isStarRow(main, row) {
		return true
	}
	if slices.ContainsFunc(row.Cells, IsNumeric) || slices.ContainsFunc(row.Cells, IsError) {
		return false
	}
	types := 0
	for _, cell := range row.Cells {
		if typeName.MatchString(cell) {
			types++
		}
	}
	return 2*types > filled(row) || g.known(row) >= max(2, (g.known(main)+1)/2) || labelsNumbers(row, rest)
}

// isStarRow reports whether row holds only stars, which count up under a heading
// that spans them, and what is merged down from the header.
func isStarRow(main, row Row) bool {
	spans := false
	for i, cell := range row.Cells {
		star, isStar := Star(cell)
		if !isStar && cell != "" && cell != main.Cell(i) {
			return false
		}
		if isStar && star == 2 && i > 0 && (main.Cell(i) == "" || main.Cell(i) == main.Cell(i-1)) {
			before, _ := Star(row.Cell(i - 1))
			spans = spans || before == 1
		}
	}
	return spans
}

// labelsNumbers reports whether row has a different word above each of several
// columns of numbers, as a row of descriptions has.
func labelsNumbers(row Row, rest []Row) bool {
	rest = rest[:min(len(rest), 2*maxHeaderRows)]
	words := map[string]bool{}
	for i, cell := range row.Cells {
		numbers := 0
		for _, below := range rest {
			if IsNumeric(below.Cell(i)) {
				numbers++
			}
		}
		if 2*numbers > len(rest) {
			if Blank(cell) || words[cell] || strings.ContainsAny(cell[:1], "0123456789#") {
				return false
			}
			words[cell] = true
		}
	}
	return len(words) >= 2
}

// label makes the table's columns. Header row main is the one to name them by.
func (t *Table) label(g glossary, width, main int) {
	above := make([]string, len(t.Header))
	for i := range width {
		// A heading spans the empty cells to its right, as far as they have headings below.
		stack := make([]string, len(t.Header))
		for level, row := range t.Header {
			stack[level] = row.Cell(i)
		}
		for level := range stack {
			if stack[level] != "" || !slices.ContainsFunc(stack[level+1:], func(h string) bool { return h != "" }) {
				break
			}
			stack[level] = above[level]
		}
		above = stack
		t.Columns = append(t.Columns, g.column(t, i, stack, main))
	}
}

// column makes a column from its headings, top to bottom.
func (g glossary) column(t *Table, index int, stack []string, main int) *Column {
	c := &Column{Index: index, table: t}
	star := ""
	for _, heading := range slices.Concat(stack[main:], stack[:main]) {
		if _, isStar := Star(heading); isStar {
			star = heading
		} else if heading != "" && !slices.Contains(c.headings, heading) &&
			(heading == stack[main] || !typeName.MatchString(heading)) {
			c.headings = append(c.headings, heading)
		}
	}
	if c.headings == nil && star != "" { // "Star 2" under nothing is a heading of its own.
		c.headings, star = []string{star}, ""
	}
	for i, heading := range c.headings {
		m, numbers := g.look(heading)
		if i == 0 || c.Key == "" && m.key != "" {
			c.Label, c.Key, c.Rank, c.Ordinals = heading, m.key, m.rank, numbers
		}
	}
	if number, ok := Star(star); ok {
		c.Label, c.Ordinals = strings.TrimSpace(c.Label+" "+star), append(c.Ordinals, number)
		c.headings = append(c.headings, c.Label)
	}
	return c
}
