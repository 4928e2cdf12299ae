package roster

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/lineuplab/muster/internal/format/sheet"
	"github.com/lineuplab/muster/internal/names"
)

// table is a sheet with facts about pieces.
type table struct {
	*sheet.Table
	// key says whose a row is: it matches via, a column of the sheet of pieces.
	// On that sheet itself key holds the names, and via is nil.
	key, via *sheet.Column
	// star is nil unless a piece has a row for each star.
	star  *sheet.Column
	byKey map[string][]sheet.Row
}

func (t *table) isAboutAbilities() bool {
	return t.via != nil && aboutAbilities.MatchString(t.Sheet.Name)
}

// keys returns each row's key. The row of a later star may leave it out.
func (t *table) keys() []string {
	keys := make([]string, len(t.Rows))
	for i, row := range t.Rows {
		keys[i] = keyOf(t.key.Text(row))
		if star, _ := sheet.Star(t.star.Text(row)); keys[i] == "" && i > 0 && star > 1 {
			keys[i] = keys[i-1]
		}
	}
	return keys
}

// rowsOf returns the table's rows about a piece.
func (t *table) rowsOf(p *piece) []sheet.Row {
	if t.via == nil {
		return p.rows
	}
	var rows []sheet.Row
	seen := map[string]bool{"": true}
	for _, own := range p.rows {
		if key := keyOf(t.via.Text(own)); !seen[key] {
			rows, seen[key] = append(rows, t.byKey[key]...), true
		}
	}
	return rows
}

var wholeNumber = regexp.MustCompile(`^(\d+)(?:[.,]0)?$`)

// plain undoes what a data frame does to whole numbers: 7.0 is 7.
func plain(text string) string { return wholeNumber.ReplaceAllString(text, "$1") }

// keyOf returns the form under which a name or an id is matched.
func keyOf(text string) string { return names.Fold(plain(text)) }

// distinct returns the keys that a column holds.
func distinct(rows []sheet.Row, c *sheet.Column) map[string]bool {
	keys := map[string]bool{}
	for _, row := range rows {
		keys[keyOf(c.Text(row))] = true
	}
	delete(keys, "")
	return keys
}

// overlap returns the share of the smaller set that the larger one has too.
func overlap(a, b map[string]bool) float64 {
	shared := 0
	for key := range a {
		if b[key] {
			shared++
		}
	}
	return float64(shared) / float64(max(1, min(len(a), len(b))))
}

// joinSheets keeps the tables that can be joined to the sheet of pieces, with
// those about abilities last.
func (r *reader) joinSheets() {
	main, others := r.tables[0], r.tables[1:]
	r.tables = []*table{main}
	for _, t := range others {
		if slices.EqualFunc(t.Columns, main.Columns, func(a, b *sheet.Column) bool { return a.Label == b.Label }) {
			r.notef("The sheet %s has the same headings, and is not read. All %ss must be on one sheet.",
				t.Sheet.Name, r.subject.noun)
			continue
		}
		if t.key, t.via = r.link(main, t); t.key == nil {
			continue
		}
		t.star, t.byKey = r.starColumn(t), map[string][]sheet.Row{}
		for i, key := range t.keys() {
			t.byKey[key] = append(t.byKey[key], t.Rows[i])
		}
		r.tables = append(r.tables, t)
	}
	slices.SortStableFunc(r.tables, func(a, b *table) int {
		return cmp.Compare(count(a.isAboutAbilities()), count(b.isAboutAbilities()))
	})
}

// checkKeys refuses the error values that would part a piece from its rows of t.
func (r *reader) checkKeys(t *table) {
	if t.via != nil {
		r.checkCells(t.Rows, t.key)
		r.checkCells(r.tables[0].Rows, t.via)
	}
}

func count(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// link finds a column of t and one of main that hold the same keys: the pieces'
// names, their ids, or a reference such as skill_id to t's own rows.
func (r *reader) link(main, t *table) (key, via *sheet.Column) {
	matches := func(key, via *sheet.Column) bool {
		return key != nil && via != nil && overlap(distinct(t.Rows, key), distinct(main.Rows, via)) > 0.5
	}
	id := r.single(main, idField)
	if id == nil && r.isComplete() && main.key.Key == idField { // The ids serve as names.
		id = main.key
	}
	candidates := slices.Concat(r.pinnedIn(t.Table, idField), r.pinnedIn(t.Table, nameField), t.All(nameField),
		t.All(idField))
	slices.SortStableFunc(candidates, func(a, b *sheet.Column) int {
		return cmp.Compare(count(isBareID(a)), count(isBareID(b)))
	})
	for _, c := range candidates {
		if matches(c, main.key) {
			return c, main.key
		}
		// A bare "id" is the sheet's own if its rows have names of their own.
		own := isBareID(c) && (t.Column(nameField) != nil || aboutOthers.MatchString(t.Sheet.Name) ||
			kindIn(t.Sheet.Name) != "" || reference(main, t) != nil)
		if !own && matches(c, id) {
			return c, id
		}
	}
	if key, via = cmp.Or(t.Column(idField), leftmost(t.Table)), reference(main, t); matches(key, via) {
		return key, via
	}
	return nil, nil
}

// leftmost returns the first column with a heading: a table may start at any column.
func leftmost(t *sheet.Table) *sheet.Column {
	return t.Columns[max(0, slices.IndexFunc(t.Columns, func(c *sheet.Column) bool { return c.Label != "" }))]
}

func isBareID(c *sheet.Column) bool { return slices.Contains(idEnds, names.Fold(c.Label)) }

// reference returns the column of main that is headed as t's first column is, or
// as t itself is named. Traits are not joined so: their numbers are not a piece's.
func reference(main, t *table) *sheet.Column {
	stem := func(label string) string {
		return strings.TrimSuffix(strings.TrimSuffix(names.Fold(label), "id"), "s")
	}
	for _, c := range main.Columns {
		own := stem(c.Label)
		if own != "" && !isKind(c.Key) && c != main.key &&
			(own == stem(leftmost(t.Table).Label) || own == stem(t.Sheet.Name)) {
			return c
		}
	}
	return nil
}
