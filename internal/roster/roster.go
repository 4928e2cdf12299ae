// Package roster reads a designer's table or workbook of pieces as the data of
// a game. It finds the sheet of pieces, joins the others to it, and guesses
// which column holds what, except where the binding says.
package roster

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/names"
	"github.com/lineuplab/muster/internal/sheet"
)

// maxProblems bounds a report of bad cells.
const maxProblems = 40

// Roster is the data in a table, with an account of how it was read.
type Roster struct {
	gamefile.Data
	// Sheet is the one that lists the pieces. It is empty for a text file.
	Sheet   string
	Choices []Choice
	// Notes tell of what was assumed, renamed or passed over.
	Notes []string
	// Unused lists the headings that no field took, on the sheets that gave any.
	Unused []string
}

// Choice says which columns a field was read from.
type Choice struct {
	Field string
	// Columns are written as a binding would pin them.
	Columns []string
	// Scale is what the numbers were multiplied by.
	Scale  float64
	Pinned bool
}

// reader holds the state of reading one file.
type reader struct {
	Roster
	book    *sheet.Book
	binding *gamefile.Binding
	// tables holds the sheet of pieces, and then those that are joined to it.
	tables    []*table
	pieces    []*piece
	taken     map[*sheet.Column]bool
	variables map[string]source
	problems  []error
}

// Read reads the file at path as binding says.
func Read(path string, binding *gamefile.Binding) (*Roster, error) {
	book, err := sheet.Read(path)
	if err != nil {
		return nil, err
	}
	r := &reader{book: book, binding: binding, taken: map[*sheet.Column]bool{}, variables: map[string]source{}}
	r.File = path
	for _, step := range []func(){r.checkBinding, r.findPieces, r.joinSheets, r.reservePins, r.readFields} {
		if step(); len(r.problems) > 0 {
			return nil, fault.Input(errors.Join(r.problems...))
		}
	}
	return &r.Roster, nil
}

func (r *reader) checkBinding() {
	for _, pin := range r.binding.Columns {
		if !slices.Contains(Fields(), pin.Key.Text) {
			r.failf("%s: %w; see docs/rosters.md", r.File, names.Unknown("field", pin.Key.Text, Fields()))
		}
	}
	for _, scale := range r.binding.Scale {
		if !slices.Contains(statFields(), scale.Key.Text) {
			r.failf("%s: cannot scale: %w", r.File, names.Unknown("stat", scale.Key.Text, statFields()))
		} else if !(scale.Value > 0) || math.IsInf(scale.Value, 0) {
			r.failf("%s: the scale of %s must be a number above 0", r.File, scale.Key.Text)
		}
	}
	if r.isPinned(intervalField) && r.isPinned("attack_speed") && !r.isOff(intervalField) && !r.isOff("attack_speed") {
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
			Name: p.name, ID: p.id,
			Variable: func(name string) ([]float64, error) { return r.variable(p, name) },
			Others:   func(read []string) []gamefile.Datum { return r.others(p, read) },
		})
	}
	r.readCosts()
	r.readTraits()
	r.readStats()
	for _, t := range r.tables {
		if !slices.ContainsFunc(t.Columns, func(c *sheet.Column) bool { return r.taken[c] }) {
			continue
		}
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
	case len(r.problems) < maxProblems:
		r.problems = append(r.problems, err)
	case len(r.problems) == maxProblems:
		r.problems = append(r.problems, fmt.Errorf("%s: and more", r.File))
	}
	return err != nil
}

func (r *reader) failf(format string, args ...any) { r.fail(fmt.Errorf(format, args...)) }

func (r *reader) notef(format string, args ...any) {
	r.Notes = append(r.Notes, fmt.Sprintf(format, args...))
}
