package roster

import (
	"slices"
	"strings"

	"github.com/lineuplab/muster/internal/names"
	"github.com/lineuplab/muster/internal/sheet"
)

// maxTraitWords is more words than the name of a trait has.
const maxTraitWords = 6

// isSpaced reports whether spaces part the traits in a column's cells.
func (r *reader) isSpaced(c traitColumn) bool {
	spaced := slices.Contains(r.pinnedIn(c.table.Table, spacedField), c.column)
	if !r.isPinned(spacedField) {
		if spaced = r.looksSpaced(c); spaced {
			r.notef("Spaces are taken to part the traits under %q. If they do not, import with --column %s=none.", c.column.Label, spacedField)
		}
	}
	if spaced {
		r.choose(spacedField, c.table.Table, 1, c.column)
	}
	return spaced
}

// looksSpaced reports whether a column's words are more like traits than its whole
// cells are. Traits recur, so the better reading is the one with fewer of them.
func (r *reader) looksSpaced(c traitColumn) bool {
	cells, words := map[string]bool{}, map[string]int{}
	filled, several := 0, 0
	for _, p := range r.pieces {
		rows := c.table.rowsOf(p)
		if len(rows) == 0 || sheet.Blank(c.column.Text(rows[0])) {
			continue
		}
		text := c.column.Text(rows[0])
		if list := sheet.List(text); len(list) != 1 || list[0] != text || strings.ContainsAny(text, "&+") {
			return false // Other signs part them.
		}
		parts := r.splitWords(text)
		filled, several = filled+1, several+count(len(parts) > 1)
		if !cells[names.Fold(text)] {
			for _, part := range parts {
				words[names.Fold(part)]++
			}
		}
		cells[names.Fold(text)] = true
	}
	recurring := 0
	for _, uses := range words {
		recurring += count(uses > 1)
	}
	const fewest = 4 // Fewer cells may all differ by chance.
	mostlyUnique := 2*several > filled && 2*len(cells) > filled
	if c.kind == traitsField {
		return len(words) < len(cells) || mostlyUnique && (recurring > 0 || len(cells) == filled && filled > 1)
	}
	return len(words) < len(cells) && 4*several >= filled || mostlyUnique && filled >= fewest && 2*recurring >= len(words)
}

// splitWords parts text at its spaces, but for those in the name of a known trait.
func (r *reader) splitWords(text string) (parts []string) {
	words := strings.Fields(text)
	for len(words) > 0 {
		length := min(len(words), maxTraitWords)
		for length > 1 && !r.isKnown(strings.Join(words[:length], " ")) {
			length--
		}
		parts, words = append(parts, strings.Join(words[:length], " ")), words[length:]
	}
	return parts
}

// isKnown reports whether the game file or a sheet of traits lists a trait.
func (r *reader) isKnown(trait string) bool { return r.known[names.Fold(names.Escape(trait))] }
