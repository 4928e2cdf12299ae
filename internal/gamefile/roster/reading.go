package roster

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/names"
)

// Reading is all that was decided about a table, whether given or guessed. Its
// fields are those of a [gamefile.Binding].
type Reading struct {
	// Sheet is the one that lists the pieces. It is empty for a text file.
	Sheet string `json:"sheet,omitempty"`
	// Encoding is empty for a workbook.
	Encoding string `json:"encoding,omitempty"`
	// Decimal is empty if the numbers do not tell.
	Decimal  string   `json:"decimal,omitempty"`
	Rarities []string `json:"rarities,omitempty"`
	Choices  []Choice `json:"columns"`
	// Off lists the fields that are not to be read, though a column might suggest them.
	Off []string `json:"off,omitempty"`
	// ItemReading is that of the sheets of items, or nil if none were read.
	ItemReading *Reading `json:"items,omitempty"`
}

// Choice says which columns a field was read from.
type Choice struct {
	Field string `json:"field"`
	// Columns are written as a binding would pin them.
	Columns []string `json:"headings"`
	// Scale is what the numbers were multiplied by.
	Scale float64 `json:"scale"`
	// Pinned says that the columns were given, and not guessed.
	Pinned bool `json:"-"`
}

// Pin returns b with the reading in place of all that b leaves to be guessed. It
// adds nothing of a sheet other than b's, no column if b has [OthersField], and no items unless b has some.
func (held *Reading) Pin(b gamefile.Binding) *gamefile.Binding {
	if b.Sheet.Given() && held.Sheet != "" && names.Fold(b.Sheet.Text) != names.Fold(held.Sheet) {
		return &b
	}
	b.Sheet.Text = cmp.Or(b.Sheet.Text, held.Sheet)
	b.Encoding.Text = cmp.Or(b.Encoding.Text, held.Encoding)
	b.Decimal.Text = cmp.Or(b.Decimal.Text, held.Decimal)
	if b.Items != nil && held.ItemReading != nil {
		items := held.ItemReading.Pin(*b.Items.Table())
		b.Items = &gamefile.ItemBinding{Sheet: items.Sheet, Columns: items.Columns, Scale: items.Scale}
	}
	given := b
	b.Columns, b.Scale = slices.Clone(b.Columns), slices.Clone(b.Scale)
	for _, c := range held.Choices {
		if !overruled(c, &given) {
			b.AddColumns(c.Field, c.Columns...)
		}
		if pins := b.Columns.Get(c.Field); pins == nil || !sharesColumn(*pins, c.Columns) {
			continue
		}
		_, measured := measures[c.Field]
		if b.Scale.Get(c.Field) == nil && (measured || isShare(c.Field) || c.Scale != 1) {
			b.Scale = append(b.Scale, gamefile.Entry[float64]{Key: gamefile.Word{Text: c.Field}, Value: c.Scale})
		}
		if c.Field == costField && b.Rarities == nil {
			b.Rarities = gamefile.Words(held.Rarities)
		}
	}
	for _, field := range append(slices.Clip(held.Off), OthersField) {
		if b.Columns.Get(field) == nil && given.Columns.Get(OthersField) == nil {
			b.AddColumns(field, Off)
		}
	}
	return &b
}

// overruled reports whether b has a use of its own for a choice's field or columns.
func overruled(c Choice, b *gamefile.Binding) bool {
	return slices.ContainsFunc(b.Columns, func(entry gamefile.Entry[[]gamefile.Word]) bool {
		field := entry.Key.Text
		switch {
		case field == c.Field, field == OthersField,
			field == traitsField && (isKind(c.Field) || c.Field == spacedField):
			return true
		case holdsOff(entry.Value):
			return field == manaField && c.Field == startManaField
		case field == spacedField, c.Field == spacedField, isMana(field) && isMana(c.Field):
			return false // These share their columns.
		}
		return isPace(field) && isPace(c.Field) || sharesColumn(entry.Value, c.Columns)
	})
}

func isPace(field string) bool { return field == speedField || field == intervalField }

func isMana(field string) bool { return field == manaField || field == startManaField }

func sharesColumn(pins []gamefile.Word, headings []string) bool {
	return slices.ContainsFunc(pins, func(pin gamefile.Word) bool {
		return slices.ContainsFunc(headings, func(heading string) bool {
			return names.Fold(heading) == names.Fold(pin.Text)
		})
	})
}

// choice returns the columns that a field was read from, or nil.
func (held *Reading) choice(field string) *Choice {
	if at := slices.IndexFunc(held.Choices, func(c Choice) bool { return c.Field == field }); at >= 0 {
		return &held.Choices[at]
	}
	return nil
}

// finishReading records what is left to say of how the table was read.
func (r *reader) finishReading() {
	r.Decimal = map[rune]string{'.': "point", ',': "comma"}[r.book.Decimal()]
	r.Decimal = cmp.Or(r.binding.Decimal.Text, r.Decimal)
	for _, entry := range r.binding.Columns {
		if entry.Key.Text != OthersField && holdsOff(entry.Value) {
			r.Off = append(r.Off, entry.Key.Text)
		}
	}
	if r.options.Held == nil && !r.binding.Encoding.Given() {
		r.noteEncoding()
	}
	if r.binding.Columns != nil {
		r.compareWithGuess()
	}
}

// noteEncoding shows a name as a guessed code page reads it, since only a person can tell that it is right.
func (r *reader) noteEncoding() {
	if r.Encoding == "" || strings.HasPrefix(r.Encoding, "utf-") {
		return
	}
	for _, record := range slices.Concat(r.Units, r.Traits) {
		if strings.ContainsFunc(record.Name, func(letter rune) bool { return letter > unicode.MaxASCII }) {
			r.notef("The encoding is guessed, and gives names such as %s. If that is garbled, "+
				"import with --encoding and a name such as gbk, big5, shift_jis, euc-kr or windows-1250.",
				record.Name)
			return
		}
	}
}

// compareWithGuess finds the columns that would be read but for the pins. Under a
// complete binding they are new, and get a warning. Under any other they are unwanted.
func (r *reader) compareWithGuess() {
	guess := newReader(r.subject, r.book, &gamefile.Binding{Sheet: r.binding.Sheet, Decimal: r.binding.Decimal},
		Options{Traits: r.options.Traits})
	if pins := r.binding.Columns.Get(nameField); pins != nil {
		guess.binding.Columns = gamefile.Entries[[]gamefile.Word]{{Key: gamefile.Word{Text: nameField}, Value: *pins}}
	}
	guess.read() // Its problems are those of columns that are not read.
	var read []string
	for _, c := range r.Choices {
		read = append(read, c.Columns...)
	}
	for _, c := range guess.Choices {
		own := cmp.Or(r.choice(c.Field), &Choice{})
		extra := slices.DeleteFunc(slices.Clone(c.Columns), func(heading string) bool {
			return slices.Contains(read, heading)
		})
		corrected := slices.ContainsFunc(own.Columns, func(heading string) bool {
			return !slices.Contains(c.Columns, heading)
		})
		switch {
		case len(extra) == 0, corrected, slices.Contains(r.Off, c.Field), c.Field == spacedField:
		case r.isComplete():
			r.warnf("The column %q could be %s, but is not read. To read it, "+
				"add it to %[2]s under %s.columns in the game file.",
				extra[0], c.Field, r.subject.section)
		case own.Columns == nil:
			r.Off = append(r.Off, c.Field)
		}
	}
}
