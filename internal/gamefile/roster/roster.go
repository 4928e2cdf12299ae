// Package roster reads a designer's table or workbook of pieces as the data of
// a game. It finds the sheet of pieces, joins the others to it, and guesses which
// column holds what, except where the binding says. Items are read in the same way.
package roster

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/sheet"
	"github.com/lineuplab/muster/internal/format/textfile"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/names"
)

// maxProblems bounds a report of bad cells.
const maxProblems = 40

// Roster is the data in a table, with an account of how it was read.
type Roster struct {
	gamefile.Data
	Reading
	// Notes tell of what was assumed, renamed or passed over.
	Notes []string
	// Warnings are those of the Notes that an edit to the table may bring, and
	// that its designer should therefore see on every run.
	Warnings []string
	// Unused lists the headings that no field took, on the sheets that gave any.
	Unused, UnusedOfItems []string
	// MayHaveItems is set if the name of a sheet speaks of items.
	MayHaveItems bool
}

// Options is what is known of a table, besides its binding.
type Options struct {
	// Held, unless nil, is an earlier reading. It takes the place of guessing.
	Held *Reading
	// Traits are the names that the game file lists, which are never taken for anything else.
	Traits []string
}

// reader holds the state of reading one file.
type reader struct {
	Roster
	subject *subject
	book    *sheet.Book
	options Options
	// given is the game file's binding, and binding is that with the held reading.
	given, binding *gamefile.Binding
	// tables holds the sheet of pieces, and then those that are joined to it.
	tables    []*table
	pieces    []*piece
	taken     map[*sheet.Column]bool
	known     map[string]bool // The folded names of traits.
	variables map[string]source
	problems  []error
	// shownRows holds, by line, the rows of a text file as a spreadsheet numbers them.
	shownRows map[int]int
}

// Read reads the file at path as binding says.
func Read(path string, binding *gamefile.Binding, options Options) (*Roster, error) {
	encoding := binding.Encoding.Text
	if options.Held != nil {
		encoding = cmp.Or(encoding, options.Held.Encoding)
	}
	book, err := sheet.Read(path, encoding)
	if err != nil {
		return nil, err
	}
	r := newReader(pieceSubject, book, binding, options)
	pinned := textfile.EncodingName(encoding)
	if pinned != textfile.UTF8 && book.Encoding != "" && book.Encoding != pinned {
		r.warnf("The table is read as %s, in which it is now saved, and not as %s.", book.Encoding, pinned)
	}
	r.read()
	if len(r.problems) == 0 {
		r.readItems()
	}
	if len(r.problems) > 0 {
		return nil, fault.Input(errors.Join(r.problems...))
	}
	r.finishReading()
	r.MayHaveItems = slices.ContainsFunc(book.Sheets, func(s *sheet.Sheet) bool {
		return s.Name != r.Sheet && !s.Hidden && aboutItems.MatchString(s.Name)
	})
	return &r.Roster, nil
}

func newReader(subject *subject, book *sheet.Book, binding *gamefile.Binding, options Options) *reader {
	r := &reader{
		subject: subject, book: book, options: options, given: binding, binding: binding,
		taken: map[*sheet.Column]bool{}, known: map[string]bool{}, variables: map[string]source{},
	}
	if options.Held != nil {
		r.binding = options.Held.Pin(*binding)
	}
	for _, trait := range options.Traits {
		r.known[names.Fold(trait)] = true
	}
	return r
}

// read goes on until a step has problems.
func (r *reader) read() {
	r.File, r.Encoding = r.book.File, r.book.Encoding
	readFields := r.readFields
	if r.subject == itemSubject {
		readFields = r.readItemFields
	}
	for _, step := range []func(){r.checkBinding, r.findPieces, r.joinSheets, r.reservePins, readFields, r.listUnused} {
		step()
		if len(r.problems) > 0 {
			return
		}
	}
}

func (r *reader) checkBinding() {
	for _, pin := range r.binding.Columns {
		if !slices.Contains(r.subject.fields, pin.Key.Text) {
			r.failf("%s: %w; see docs/rosters.md", r.File, names.Unknown("field", pin.Key.Text, r.subject.fields))
		}
	}
	for _, scale := range r.binding.Scale {
		if !slices.Contains(r.subject.scaled, scale.Key.Text) {
			r.failf("%s: cannot scale: %w", r.File, names.Unknown("stat", scale.Key.Text, r.subject.scaled))
		} else if !(scale.Value > 0) || math.IsInf(scale.Value, 0) {
			r.failf("%s: the scale of %s must be a number above 0", r.File, scale.Key.Text)
		}
	}
	if r.isComplete() && !r.isOff(OthersField) {
		r.failf("%s: %s can only be %s", r.File, OthersField, Off)
	}
	if r.hasColumn(intervalField) && r.hasColumn(speedField) {
		r.failf("%s: give a column for attack_speed or for %s, not for both", r.File, intervalField)
	}
	marks := map[string]rune{"": 0, "point": '.', "comma": ','}
	mark, known := marks[r.binding.Decimal.Text]
	if !known {
		r.failf("%s: %w", r.File, names.Unknown("decimal mark", r.binding.Decimal.Text, []string{"point", "comma"}))
	}
	for _, s := range r.book.Sheets {
		s.Decimal = mark
	}
}

func (r *reader) readFields() {
	for _, p := range r.pieces {
		r.Units = append(r.Units, gamefile.Record{
			Name: p.name, ID: p.id, Cells: r.locator(p.traces),
			Variable: func(name string) ([]float64, error) { return r.variable(p, name) },
			Others:   func(read []string) []gamefile.Datum { return r.others(p, read) },
		})
	}
	r.readCosts()
	r.readTraits()
	r.readStats()
}

// listUnused lists the columns that no field took, on the sheets that gave any, and checks those sheets' keys.
func (r *reader) listUnused() {
	for _, t := range r.tables {
		if !slices.ContainsFunc(t.Columns, func(c *sheet.Column) bool { return r.taken[c] }) {
			continue
		}
		r.checkKeys(t)
		for _, c := range t.Columns {
			if !r.taken[c] && c != t.key && c != t.star && c.Label != "" {
				r.Unused = append(r.Unused, r.heading(t.Table, c))
			}
		}
	}
}

// fail notes err, unless it is nil, and reports whether it was not.
func (r *reader) fail(err error) bool {
	switch {
	case err == nil:
	case slices.ContainsFunc(r.problems, func(other error) bool { return other.Error() == err.Error() }):
	case len(r.problems) < maxProblems:
		r.problems = append(r.problems, err)
	case len(r.problems) == maxProblems:
		r.problems = append(r.problems, fmt.Errorf("%s: and more", r.File))
	}
	return err != nil
}

func (r *reader) failf(format string, args ...any) { r.fail(fmt.Errorf(format, args...)) }

// checkCells refuses the error values in some columns of these rows.
func (r *reader) checkCells(rows []sheet.Row, columns ...*sheet.Column) (sound bool) {
	sound = true
	for _, row := range rows {
		for _, c := range columns {
			if c != nil && r.fail(c.Check(row)) {
				sound = false
			}
		}
	}
	return sound
}

func (r *reader) notef(format string, args ...any) {
	r.Notes = append(r.Notes, fmt.Sprintf(format, args...))
}

// warnf is notef for one of the Warnings.
func (r *reader) warnf(format string, args ...any) {
	switch {
	case len(r.Warnings) < maxProblems:
		r.notef(format, args...)
	case len(r.Warnings) == maxProblems:
		r.notef("There are more such notes.")
	default:
		return
	}
	r.Warnings = append(r.Warnings, r.Notes[len(r.Notes)-1])
}
