package roster

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/names"
	"github.com/lineuplab/muster/internal/sheet"
)

// traitColumn is a column that gives pieces their traits.
type traitColumn struct {
	table  *table
	column *sheet.Column
	kind   string
}

// readTraits gives the pieces their traits, and lists the traits with their tiers.
func (r *reader) readTraits() {
	columns, sheets := r.traitColumns(), r.traitSheets()
	directory := newDirectory(sheets)
	places := map[string]int{} // In r.Traits, by folded name.
	for i, p := range r.pieces {
		for _, c := range columns {
			for _, row := range c.table.rowsOf(p) {
				for _, entry := range entries(c.column.Text(row)) {
					name, known := directory.name(c.kind, entry)
					if !known {
						r.fail(c.column.Errorf(row, "no %s has the id %s", cmp.Or(singular(c.kind), "trait"), entry))
					} else if names.Fold(name) != "" {
						r.giveTrait(&r.Units[i], name, singular(c.kind), places)
					}
				}
			}
		}
	}
	for _, t := range sheets {
		r.readTiers(t, directory, places)
	}
	if pins := r.pins(tiersField); pins != nil && !r.isOff(tiersField) && !slices.ContainsFunc(r.Choices, func(c Choice) bool { return c.Field == tiersField }) {
		r.failf("%s: for tiers: no sheet of the pieces' traits has a column %q", r.File, pins[0].Text)
	}
}

// singular returns the kind of a game's trait, which is empty for one of no kind.
func singular(kind string) string { return strings.TrimPrefix(kind, traitsField) }

func (r *reader) giveTrait(unit *gamefile.Record, written, kind string, places map[string]int) {
	at, seen := places[names.Fold(written)]
	if !seen {
		at, places[names.Fold(written)] = len(r.Traits), len(r.Traits)
		r.Traits = append(r.Traits, gamefile.Record{Name: names.Escape(written)})
		r.noteEscape(written)
	}
	trait := &r.Traits[at]
	trait.Kind = cmp.Or(trait.Kind, kind)
	if !slices.Contains(unit.Traits, trait.Name) {
		unit.Traits = append(unit.Traits, trait.Name)
	}
}

// entries returns the traits in a cell. "1,0" is a whole number and not two ids.
func entries(cell string) []string {
	list := sheet.List(plain(cell))
	for i, entry := range list {
		list[i] = plain(entry)
	}
	return list
}

// traitColumns returns the pinned columns of traits, and the guessed ones of the
// kinds that are not pinned. Pinning "traits" leaves nothing to guess.
func (r *reader) traitColumns() []traitColumn {
	var columns []traitColumn
	add := func(field, kind string, t *table, c *sheet.Column) {
		columns = append(columns, traitColumn{t, c, kind})
		r.choose(field, t.Table, 1, c)
	}
	for _, kind := range kinds {
		for _, s := range r.pinned(kind.Key) {
			for _, c := range s.columns {
				if kind.Key == traitsField && isKind(c.Key) {
					add(kind.Key, c.Key, s.table, c)
				} else {
					add(kind.Key, kind.Key, s.table, c)
				}
			}
		}
		if !r.isPinned(kind.Key) && !r.isPinned(traitsField) {
			s := r.traitSource(kind.Key)
			for _, c := range s.columns {
				add(kind.Key, kind.Key, s.table, c)
			}
		}
	}
	// A role or a type is mostly a description, but some games have no other class.
	if r.isPinned(traitsField) || r.isPinned("class") || slices.ContainsFunc(columns, func(c traitColumn) bool { return c.kind == "class" || c.kind == traitsField }) {
		return columns
	}
	for _, term := range []string{roleTerm, typeTerm} {
		if s := r.traitSource(term); s.found() && !s.columns[0].Numeric() {
			for _, c := range s.columns {
				add("class", "class", s.table, c)
			}
			break
		}
	}
	return columns
}

// traitSource returns a term's columns on the first sheet that has any. Where
// there are both ids and names, the names serve.
func (r *reader) traitSource(term string) source {
	for _, t := range r.tables {
		columns := slices.DeleteFunc(t.All(term), func(c *sheet.Column) bool { return r.taken[c] || len(distinct(t.Rows, c)) == 0 })
		if inWords := slices.DeleteFunc(slices.Clone(columns), (*sheet.Column).Numeric); len(inWords) > 0 {
			columns = inWords
		}
		if len(columns) > 0 && !t.isAboutAbilities() {
			return source{t, columns}
		}
	}
	return source{}
}

// traitSheets returns the sheets that are not about pieces, read as if about traits.
func (r *reader) traitSheets() []*sheet.Table {
	v := traitVocabulary()
	var tables []*sheet.Table
	for _, s := range r.book.Sheets {
		joined := slices.ContainsFunc(r.tables, func(t *table) bool { return t.Sheet == s })
		if !joined && !aboutOthers.MatchString(s.Name) && !aboutAbilities.MatchString(s.Name) {
			tables = append(tables, s.Table(r.withPins(v)))
		}
	}
	return tables
}

// directory holds the names of traits, by kind and then by id.
type directory map[string]map[string]string

// unnamed is what tables call the id that stands for no trait.
var unnamed = words("undefined, unknown, empty, default, 未定义, 空")

func newDirectory(sheets []*sheet.Table) directory {
	d := directory{}
	for _, t := range sheets {
		id, name, kind := cmp.Or(t.Column(idField), t.Columns[0]), t.Column(nameField), kindIn(t.Sheet.Name)
		if isKind(id.Key) {
			kind = id.Key
		}
		if name == nil && kind != "" {
			name = t.Column(kind)
		}
		if kind == "" || d[kind] != nil || name == nil || name == id || id.Key != idField && id.Key != kind {
			continue
		}
		d[kind] = map[string]string{}
		for _, row := range t.Rows {
			text := name.Text(row)
			if sheet.Blank(text) || slices.Contains(unnamed, names.Fold(text)) {
				text = ""
			}
			d[kind][keyOf(id.Text(row))] = text
		}
	}
	return d
}

// name returns the trait that an entry of some kind stands for, or "" for none.
// It reports false for an id that the sheet of that kind lacks.
func (d directory) name(kind, entry string) (string, bool) {
	ids := d[kind]
	if ids == nil {
		ids = d[traitsField]
	}
	if name, ok := ids[keyOf(entry)]; ok {
		return name, true
	}
	switch {
	case entry == "0" || entry == "-1":
		return "", true
	case !wholeNumber.MatchString(entry):
		return entry, true
	}
	return cmp.Or(singular(kind), "trait") + " " + entry, d[kind] == nil
}
