package roster

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/lineuplab/muster/internal/format/sheet"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/names"
)

// maxTraitsEach is more traits than any game lets a piece have.
const maxTraitsEach = 64

// traitColumn is a column that gives pieces their traits.
type traitColumn struct {
	table  *table
	column *sheet.Column
	kind   string
}

// readTraits gives the pieces their traits, and lists the traits with their tiers.
func (r *reader) readTraits() {
	sheets := r.traitSheets()
	directory := r.newDirectory(sheets)
	places := r.giveTraits(r.mentions(r.traitColumns(), directory))
	for _, t := range sheets {
		r.readTiers(t, directory, places)
	}
	for _, pin := range r.pins(tiersField) {
		found := slices.ContainsFunc(sheets, func(t *sheet.Table) bool {
			return r.find(t, tiersField, pin.Text) != nil
		})
		switch {
		case pin.Text == Off, found && r.choice(tiersField) != nil:
		case r.isExact(tiersField):
			r.failLost(tiersField, pin.Text, errors.New("no sheet of the pieces' traits has it"))
		default:
			r.failf("%s: for tiers: no sheet of the pieces' traits has a column %q", r.File, pin.Text)
		}
	}
}

// singular returns the kind of a game's trait, which is empty for one of no kind.
func singular(kind string) string { return strings.TrimPrefix(kind, traitsField) }

// giveTraits lists the traits under their commonest spellings, gives them to their
// pieces, and returns their places in r.Traits by folded name.
func (r *reader) giveTraits(mentions []mention) map[string]int {
	places, uses := map[string]int{}, map[string]int{}
	for _, m := range mentions {
		at, seen := places[names.Fold(m.name)]
		if !seen {
			at, places[names.Fold(m.name)] = len(r.Traits), len(r.Traits)
			r.Traits = append(r.Traits, gamefile.Record{Name: m.name})
		}
		trait := &r.Traits[at]
		uses[m.name]++
		if uses[m.name] > uses[trait.Name] {
			trait.Name = m.name
		}
		trait.Kind = cmp.Or(trait.Kind, singular(m.kind))
	}
	for i := range r.Traits {
		r.noteEscape(r.Traits[i].Name)
		r.Traits[i].Name = names.Escape(r.Traits[i].Name)
	}
	for _, m := range mentions {
		unit, name := &r.Units[m.piece], r.Traits[places[names.Fold(m.name)]].Name
		if len(unit.Traits) <= maxTraitsEach && !slices.Contains(unit.Traits, name) {
			unit.Traits = append(unit.Traits, name)
		}
	}
	return places
}

// traitColumns returns the pinned columns of traits, and the guessed ones of the
// kinds that are not pinned. Pinning "traits" leaves nothing to guess.
func (r *reader) traitColumns() []traitColumn {
	var columns []traitColumn
	for _, kind := range kinds {
		sources := r.pinned(kind.Key)
		if !r.isPinned(kind.Key) && !r.isPinned(traitsField) {
			sources = []source{r.traitSource(kind.Key)}
		}
		for _, s := range sources {
			columns = append(columns, r.takeTraits(kind.Key, s)...)
		}
	}
	if r.isPinned(traitsField) {
		return columns
	}
	// A role or a type is mostly a description, but some games have no other class.
	var types source
	for _, term := range []string{typeTerm, roleTerm} {
		if s := r.traitSource(term); s.found() && !s.columns[0].Numeric() && !r.isPinned("class") {
			types = s
		}
	}
	if columns == nil {
		columns = r.takeTraits(traitsField, source{r.tables[0], r.tickColumns(types)})
	}
	if slices.ContainsFunc(columns, func(c traitColumn) bool { return c.kind == "class" || c.kind == traitsField }) {
		return columns
	}
	return append(columns, r.takeTraits("class", types)...)
}

// takeTraits chooses a source for a kind of trait. A column that is pinned as
// traits of no kind keeps the kind that its heading tells.
func (r *reader) takeTraits(field string, s source) []traitColumn {
	var columns []traitColumn
	for _, c := range s.columns {
		kind := field
		if field == traitsField && isKind(c.Key) {
			kind = c.Key
		}
		columns = append(columns, traitColumn{s.table, c, kind})
		r.choose(field, s.table.Table, 1, c)
	}
	return columns
}

// traitSource returns a term's columns on the first sheet that has any. Where
// there are both ids and names, the names serve. An empty one is kept for later.
func (r *reader) traitSource(term string) source {
	for _, t := range r.tables {
		columns := slices.DeleteFunc(t.All(term), func(c *sheet.Column) bool { return r.taken[c] })
		isFilled := func(c *sheet.Column) bool { return len(distinct(t.Rows, c)) > 0 }
		inWords := slices.DeleteFunc(slices.Clone(columns), (*sheet.Column).Numeric)
		if slices.ContainsFunc(inWords, isFilled) {
			columns = inWords
		}
		if slices.ContainsFunc(columns, isFilled) && !t.isAboutAbilities() {
			return source{t, columns}
		}
	}
	return source{}
}

// traitSheets returns the sheets that are not about pieces, read as if about traits.
func (r *reader) traitSheets() []*sheet.Table {
	v := r.withPins(traitVocabulary(), tiersField)
	var tables []*sheet.Table
	for _, s := range r.book.Sheets {
		joined := slices.ContainsFunc(r.tables, func(t *table) bool { return t.Sheet == s })
		if !joined && !r.isItemSheet(s) && !aboutOthers.MatchString(s.Name) && !aboutAbilities.MatchString(s.Name) {
			tables = append(tables, s.Table(v))
		}
	}
	return tables
}
