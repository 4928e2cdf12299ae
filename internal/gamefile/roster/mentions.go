package roster

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/lineuplab/muster/internal/format/sheet"
	"github.com/lineuplab/muster/internal/names"
)

// mention is one trait of one piece, as a cell spells it.
type mention struct {
	piece      int
	name, kind string
}

// mentions reads the traits in every piece's cells, with names in place of ids.
func (r *reader) mentions(columns []traitColumn, d directory) []mention {
	ticked, spaced := make([]bool, len(columns)), make([]bool, len(columns))
	grid := isGrid(columns)
	for i, c := range columns {
		ticked[i] = !isKind(c.column.Key) && (grid && c.kind == traitsField || holdsTicks(c.table, c.column))
		spaced[i] = !ticked[i] && r.isSpaced(c)
	}
	var found []mention
	for piece, p := range r.pieces {
		for i, c := range columns {
			for _, row := range c.table.rowsOf(p) {
				for _, entry := range r.entriesOf(c.column, row, ticked[i], spaced[i]) {
					if name, known := r.traitName(d, c.kind, entry); !known {
						r.fail(c.column.Errorf(row, "no %s has the id %s", cmp.Or(singular(c.kind), "trait"), entry))
					} else if names.Fold(name) != "" {
						found = append(found, mention{piece, name, c.kind})
					}
				}
			}
		}
	}
	r.warnOfZeros(columns, d, ticked)
	return splitJoined(found)
}

// entriesOf returns the names or ids of the traits in a cell.
func (r *reader) entriesOf(c *sheet.Column, row sheet.Row, ticked, spaced bool) (list []string) {
	text := c.Text(row)
	switch yes, isTick := ticks[keyOf(text)]; {
	case r.fail(c.Check(row)):
		return nil
	case ticked && !isTick && !sheet.Blank(text):
		r.fail(c.Errorf(row, "expected a tick, such as x, 1 or yes, or else nothing; found %.40q", text))
		return nil
	case ticked:
		return []string{c.Label}[:count(yes)]
	case !spaced:
		return entries(text)
	}
	for _, entry := range entries(text) {
		list = append(list, r.splitWords(entry)...)
	}
	return list
}

// warnOfZeros tells of id 0 in the first column of a kind. In a later one it is the usual filler.
func (r *reader) warnOfZeros(columns []traitColumn, d directory, ticked []bool) {
	for i, c := range columns {
		name, _ := r.traitName(d, c.kind, "0")
		if name != "" || ticked[i] || d.lists(c.kind, "0") || i > 0 && columns[i-1].kind == c.kind {
			continue
		}
		var without []string
		isZero := func(row sheet.Row) bool { return plain(c.column.Text(row)) == "0" }
		for _, p := range r.pieces {
			if slices.ContainsFunc(c.table.rowsOf(p), isZero) {
				without = append(without, p.name)
			}
		}
		if without != nil {
			r.warnf("The 0 under %q is read as no trait, for %.200s. If it is one, "+
				"list %q under traits in the game file.",
				c.column.Label, strings.Join(without, ", "), numberedTrait(c.kind, "0"))
		}
	}
}

// runTogether matches entries that are parted by what may also stand within a
// name, but cannot within these: ids such as 3_7, and Chinese words with spaces.
var runTogether = regexp.MustCompile(`^\d+([_#:\s]\d+)+$|^\p{Han}+([\s\x{3000}]+\p{Han}+)+$`)

// entries returns the traits or counts in a cell. "1,0" is a whole number and not two.
func entries(cell string) []string {
	var list []string
	for _, entry := range sheet.List(plain(cell)) {
		if runTogether.MatchString(entry) {
			list = append(list,
				strings.FieldsFunc(entry, func(r rune) bool { return strings.ContainsRune("_#: \t\u3000", r) })...)
		} else {
			list = append(list, plain(entry))
		}
	}
	return list
}

// splitJoined parts "Elf & Dragon" if Elf or Dragon also stands alone, and so
// leaves "Rock & Roll" whole.
func splitJoined(mentions []mention) []mention {
	alone := map[string]bool{}
	for _, m := range mentions {
		alone[names.Fold(m.name)] = true
	}
	var split []mention
	for _, m := range mentions {
		parts := strings.FieldsFunc(m.name, func(r rune) bool { return r == '&' || r == '+' })
		if len(parts) < 2 || !slices.ContainsFunc(parts, func(part string) bool { return alone[names.Fold(part)] }) {
			parts = []string{m.name}
		}
		for _, part := range parts {
			if names.Fold(part) != "" {
				split = append(split, mention{m.piece, strings.TrimSpace(part), m.kind})
			}
		}
	}
	return split
}
