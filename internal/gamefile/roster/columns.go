package roster

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/lineuplab/muster/internal/format/sheet"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/names"
)

const (
	// Off is the pin that leaves a field unread.
	Off = "none"
	// OthersField stands for all the fields that a binding does not name. It can only be Off.
	OthersField = "others"
)

// source is where a field is read from: one column, or one for each star.
type source struct {
	table   *table
	columns []*sheet.Column
}

func (s source) found() bool { return len(s.columns) > 0 }

// isComplete reports whether the binding leaves no column to be guessed.
func (r *reader) isComplete() bool { return r.binding.Columns.Get(OthersField) != nil }

// isHeld reports whether a field's pins are those of the held reading.
func (r *reader) isHeld(field string) bool {
	return r.given.Columns.Get(field) == nil && r.binding.Columns.Get(field) != nil
}

// isExact reports whether a field's pins were written from a reading. Those name a
// heading in full, with its sheet, so that no other can stand in for a lost one.
func (r *reader) isExact(field string) bool {
	return r.isHeld(field) || r.given.Columns.Get(OthersField) != nil
}

func (r *reader) pins(field string) []gamefile.Word {
	if pins := r.binding.Columns.Get(field); pins != nil {
		return *pins
	}
	if r.isComplete() && field != nameField {
		return []gamefile.Word{{Text: Off}}
	}
	return nil
}

func (r *reader) isPinned(field string) bool { return len(r.pins(field)) > 0 }

func (r *reader) isOff(field string) bool { return holdsOff(r.pins(field)) }

// hasColumn reports whether a field is pinned to a column.
func (r *reader) hasColumn(field string) bool { return r.isPinned(field) && !r.isOff(field) }

func holdsOff(pins []gamefile.Word) bool {
	return slices.ContainsFunc(pins, func(pin gamefile.Word) bool { return pin.Text == Off })
}

// withPins adds the headings that are pinned to some fields to a vocabulary, so
// that they help to find the header.
func (r *reader) withPins(v sheet.Vocabulary, fields ...string) sheet.Vocabulary {
	var terms sheet.Vocabulary
	for _, field := range fields {
		for _, pin := range r.pins(field) {
			if pin.Text != Off {
				_, heading, _ := strings.Cut(pin.Text, ".")
				terms = append(terms, sheet.Term{Key: "pinned " + field, Labels: []string{pin.Text, heading}})
			}
		}
	}
	return v.With(terms)
}

// named returns the columns of t that a pin or a variable names, as HEADING or
// as SHEET.HEADING. A text file answers to any sheet's name, so that a binding
// still holds when its sheet is saved as CSV.
func named(t *sheet.Table, name string) []*sheet.Column {
	if columns := t.Labelled(name); columns != nil {
		return columns
	}
	return withSheet(t, name, t.Labelled)
}

// withSheet returns the columns that find gives for the HEADING of SHEET.HEADING.
func withSheet(t *sheet.Table, name string, find func(heading string) []*sheet.Column) []*sheet.Column {
	for at, r := range name {
		if r == '.' && (t.Sheet.Name == "" || names.Fold(t.Sheet.Name) == names.Fold(name[:at])) {
			if columns := find(name[at+1:]); columns != nil {
				return columns
			}
		}
	}
	return nil
}

// find returns the columns of t that one of a field's pins names.
func (r *reader) find(t *sheet.Table, field, pin string) []*sheet.Column {
	switch {
	case pin == Off:
		return nil
	case !r.isExact(field):
		return named(t, pin)
	case (t.Sheet.Name == r.Sheet || len(r.pieces) == 0) && t.Headed(pin) != nil:
		return t.Headed(pin)
	}
	return withSheet(t, pin, t.Headed)
}

// pinnedIn returns the columns of t that are pinned to a field.
func (r *reader) pinnedIn(t *sheet.Table, field string) []*sheet.Column {
	var columns []*sheet.Column
	for _, pin := range r.pins(field) {
		columns = append(columns, r.find(t, field, pin.Text)...)
	}
	return columns
}

// pinned returns the source of each of a field's pins, and notes those that have none.
func (r *reader) pinned(field string) []source {
	if r.isOff(field) {
		return nil
	}
	var sources []source
	for _, pin := range r.pins(field) {
		at := slices.IndexFunc(r.tables, func(t *table) bool { return r.find(t.Table, field, pin.Text) != nil })
		if at < 0 {
			r.failUnknown(field, pin.Text, r.tables)
			continue
		}
		t := r.tables[at]
		columns := r.find(t.Table, field, pin.Text)
		if len(columns) > 1 && r.isExact(field) && !isKind(field) && field != spacedField {
			r.failTwice(t.Table, field, columns[0], columns[1])
		}
		sources = append(sources, source{t, columns})
	}
	return sources
}

func (r *reader) failTwice(t *sheet.Table, field string, first, second *sheet.Column) {
	r.fail(second.Errorf(t.Header[0], "column %s has this heading too, so either could be %s; rename one",
		sheet.Letter(first.Index), field))
}

func (r *reader) failUnknown(field, pin string, tables []*table) {
	var known []string
	for _, t := range tables {
		for _, c := range t.Columns {
			if c.Label != "" {
				known = append(known, r.heading(t.Table, c))
			}
		}
	}
	err := names.Unknown("column", pin, known)
	if r.isExact(field) {
		r.failLost(field, pin, err)
	} else {
		r.failf("%s: for %s: %w", r.File, field, err)
	}
}

// failLost refuses a table that lacks a column which it used to have.
func (r *reader) failLost(field, pin string, cause error) {
	who := "the game file reads"
	if r.isHeld(field) {
		who = "the study read"
	}
	r.failf("%s: %s %s from the column %q, which is lost: %w\n%s",
		r.File, who, r.subject.flagPrefix+field, pin, cause, r.subject.howToAccept(field))
}

// HowToAccept says how to go on without the column that a field was read from.
func HowToAccept(field string) string { return pieceSubject.howToAccept(field) }

func (s *subject) howToAccept(field string) string {
	advice := fmt.Sprintf(`  Restore it, or under %s.columns in the game file write "%s: NEW HEADING"`,
		s.section, field)
	if field != nameField {
		advice += fmt.Sprintf(` or "%s: %s"`, field, Off)
	}
	return advice + "."
}

// reservePins keeps pinned columns from being guessed for other fields.
func (r *reader) reservePins() {
	for _, entry := range r.binding.Columns {
		if entry.Key.Text == tiersField { // Its sheet is not among those of the pieces.
			continue
		}
		for _, s := range r.pinned(entry.Key.Text) {
			for _, c := range s.columns {
				r.taken[c] = true
			}
		}
	}
}

// numbers returns the source of a numeric field: its pins, or else the first of
// these tables with a usable column of one of the terms, tried in order.
func (r *reader) numbers(field string, tables []*table, usable func(*table, *sheet.Column) bool,
	terms ...string) source {
	if r.isPinned(field) {
		var all source
		for _, s := range r.pinned(field) {
			if all.found() && s.table != all.table {
				r.failf("%s: the columns of %s must be on one sheet", r.File, field)
			}
			all = source{s.table, append(all.columns, s.columns...)}
		}
		return all
	}
	for _, term := range terms {
		for _, t := range tables {
			columns := slices.DeleteFunc(t.All(term), func(c *sheet.Column) bool {
				return r.taken[c] || c == t.star || !usable(t, c)
			})
			if len(columns) > 0 {
				return source{t, r.surest(t.Table, field, columns)}
			}
		}
	}
	return source{}
}

// surest returns the column with the surest heading, and those of its other stars.
func (r *reader) surest(t *sheet.Table, field string, columns []*sheet.Column) []*sheet.Column {
	rank := slices.MinFunc(columns, func(a, b *sheet.Column) int { return cmp.Compare(a.Rank, b.Rank) }).Rank
	columns = slices.DeleteFunc(columns, func(c *sheet.Column) bool { return c.Rank != rank })
	// A heading with no number is the first star's, unless another claims that.
	if slices.ContainsFunc(columns, func(c *sheet.Column) bool { return c.Ordinal() == 1 }) {
		columns = slices.DeleteFunc(columns, func(c *sheet.Column) bool { return c.Ordinal() == 0 })
	}
	slices.SortStableFunc(columns, func(a, b *sheet.Column) int {
		return cmp.Or(a.Ordinal()-b.Ordinal(), len(a.Label)-len(b.Label))
	})
	kept := columns[:1]
	for _, c := range columns[1:] {
		switch last := kept[len(kept)-1]; {
		case c.Ordinal() != last.Ordinal():
			kept = append(kept, c)
		case strings.EqualFold(c.Label, last.Label):
			r.failTwice(t, field, last, c)
		default:
			r.notef("Both %q and %q could be %s. The first is used.", last.Label, c.Label, field)
		}
	}
	return kept
}

// heading names a column as a pin would.
func (r *reader) heading(t *sheet.Table, c *sheet.Column) string {
	label := strings.Join(strings.Fields(c.Label), " ")
	if t.Sheet.Name == r.Sheet {
		return label
	}
	return t.Sheet.Name + "." + label
}

// choose records that a field is read from these columns.
func (r *reader) choose(field string, t *sheet.Table, scale float64, columns ...*sheet.Column) {
	if columns[0].Label == "" { // It cannot be pinned. Only names are read from such a column.
		r.taken[columns[0]] = true
		return
	}
	at := slices.IndexFunc(r.Choices, func(c Choice) bool { return c.Field == field })
	if at < 0 {
		at, r.Choices = len(r.Choices), append(r.Choices, Choice{Field: field, Scale: scale, Pinned: r.isPinned(field)})
	}
	for _, c := range columns {
		r.taken[c] = true
		if heading := r.heading(t, c); !slices.Contains(r.Choices[at].Columns, heading) {
			r.Choices[at].Columns = append(r.Choices[at].Columns, heading)
		}
	}
}
