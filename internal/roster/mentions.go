package roster

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/lineuplab/muster/internal/names"
	"github.com/lineuplab/muster/internal/sheet"
)

// mention is one trait of one piece, as a cell spells it.
type mention struct {
	piece      int
	name, kind string
}

// mentions reads the traits in every piece's cells, with names in place of ids.
func (r *reader) mentions(columns []traitColumn, d directory) []mention {
	ticked := make([]bool, len(columns))
	for i, c := range columns {
		ticked[i] = !isKind(c.column.Key) && holdsTicks(c.table, c.column)
	}
	var found []mention
	for piece, p := range r.pieces {
		for i, c := range columns {
			for _, row := range c.table.rowsOf(p) {
				list := entries(c.column.Text(row))
				if ticked[i] {
					list = []string{c.column.Label}[:count(ticks[keyOf(c.column.Text(row))])]
				}
				for _, entry := range list {
					if name, known := d.name(c.kind, entry); !known {
						r.fail(c.column.Errorf(row, "no %s has the id %s", cmp.Or(singular(c.kind), "trait"), entry))
					} else if names.Fold(name) != "" {
						found = append(found, mention{piece, name, c.kind})
					}
				}
			}
		}
	}
	return splitJoined(found)
}

// runTogether matches entries that are parted by what may also stand within a
// name, but cannot within these: ids such as 3_7, and Chinese words with spaces.
var runTogether = regexp.MustCompile(`^\d+([_#:\s]\d+)+$|^\p{Han}+([\s\x{3000}]+\p{Han}+)+$`)

// entries returns the traits or counts in a cell. "1,0" is a whole number and not two.
func entries(cell string) []string {
	var list []string
	for _, entry := range sheet.List(plain(cell)) {
		if runTogether.MatchString(entry) {
			list = append(list, strings.FieldsFunc(entry, func(r rune) bool { return strings.ContainsRune("_#: \t\u3000", r) })...)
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

// ticks holds what says yes or no in a column that is headed by a trait's name.
var ticks = map[string]bool{
	"x": true, "y": true, "yes": true, "true": true, "1": true, "✓": true, "✔": true, "√": true, "是": true,
	"": false, "n": false, "no": false, "false": false, "0": false, "否": false,
}

func holdsTicks(t *table, c *sheet.Column) bool {
	some := false
	for key := range distinct(t.Rows, c) {
		yes, isTick := ticks[key]
		if some = some || yes; !isTick {
			return false
		}
	}
	return some && c.Label != ""
}

// tickColumns returns the columns of a grid with a trait above each. One or two
// such columns are more likely flags.
func (r *reader) tickColumns() []*sheet.Column {
	const fewest = 3
	t := r.tables[0]
	columns := slices.DeleteFunc(slices.Clone(t.Columns), func(c *sheet.Column) bool { return c.Key != "" || r.taken[c] || !holdsTicks(t, c) })
	if len(columns) < fewest {
		return nil
	}
	return columns
}
