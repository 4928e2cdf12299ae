package roster

import (
	"slices"
	"strings"

	"github.com/lineuplab/muster/internal/format/sheet"
	"github.com/lineuplab/muster/internal/names"
)

// maxTraitWords is more words than the name of a trait has.
const maxTraitWords = 6

// isSpaced reports whether spaces part the traits in a column's cells.
func (r *reader) isSpaced(c traitColumn) bool {
	spaced := slices.Contains(r.pinnedIn(c.table.Table, spacedField), c.column)
	if !r.isPinned(spacedField) {
		spaced = r.guessSpaced(c)
	}
	if spaced {
		r.choose(spacedField, c.table.Table, 1, c.column)
	}
	return spaced
}

// guessSpaced tells of its guess, unless the whole cells are plainly the traits.
func (r *reader) guessSpaced(c traitColumn) bool {
	switch words := r.countWords(c); {
	case words.areTraits(c.kind):
		r.notef("Spaces are taken to part the traits under %q. If they do not, import with --column %s=none.",
			c.column.Label, spacedField)
		return true
	case words.mostlyUnique():
		r.notef("Most cells under %q differ, and each is taken for one trait. "+
			"If spaces part several, import with --column %s=HEADING.", c.column.Label, spacedField)
	}
	return false
}

// wordCounts describes a column of traits, with one cell for each piece.
type wordCounts struct {
	// filled counts the cells that are not blank, several those with more than one word,
	// and distinct those that differ.
	filled, several, distinct int
	// words counts the different words, and recurring those that distinct cells share.
	words, recurring int
}

// countWords returns zeros for a column in which other signs part the traits.
func (r *reader) countWords(c traitColumn) (n wordCounts) {
	cells, uses := map[string]bool{}, map[string]int{}
	for _, p := range r.pieces {
		rows := c.table.rowsOf(p)
		if len(rows) == 0 || sheet.Blank(c.column.Text(rows[0])) {
			continue
		}
		text := c.column.Text(rows[0])
		if list := sheet.List(text); len(list) != 1 || list[0] != text || strings.ContainsAny(text, "&+") {
			return wordCounts{}
		}
		words := r.splitWords(text)
		n.filled++
		n.several += count(len(words) > 1)
		if !cells[names.Fold(text)] {
			for _, word := range words {
				uses[names.Fold(word)]++
			}
		}
		cells[names.Fold(text)] = true
	}
	n.distinct, n.words = len(cells), len(uses)
	for _, times := range uses {
		n.recurring += count(times > 1)
	}
	return n
}

// mostlyUnique reports whether whole cells would make nearly a trait for each piece.
func (n wordCounts) mostlyUnique() bool { return 2*n.several > n.filled && 2*n.distinct > n.filled }

// areTraits reports whether the words are more like traits than the whole cells are. Traits
// recur, so the better reading has fewer of them. A heading such as "traits" needs less proof.
func (n wordCounts) areTraits(kind string) bool {
	fewer := n.words < n.distinct
	if kind == traitsField {
		return fewer || n.mostlyUnique() && (n.recurring > 0 || n.distinct == n.filled && n.filled > 1)
	}
	return fewer && 4*n.several >= n.filled || n.mostlyUnique() && 2*n.recurring >= n.words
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
