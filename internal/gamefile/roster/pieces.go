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

// maxRows bounds the sheet of pieces: well over a row for each star of the most
// pieces that a game may have.
const maxRows = 50_000

// piece is a piece's rows on the sheet of pieces: one, or one for each star. To a reader of items it is an item's.
type piece struct {
	name, id string
	rows     []sheet.Row
	traces   traces
}

// findPieces chooses the sheet of pieces and groups its rows.
func (r *reader) findPieces() {
	v := r.withPins(r.subject.vocabulary(), r.subject.fields...)
	for _, s := range r.book.Sheets {
		r.tables = append(r.tables, &table{Table: s.Table(v)})
	}
	main := r.mainTable()
	if main == nil {
		return
	}
	r.tables = slices.Insert(slices.DeleteFunc(r.tables, func(t *table) bool { return t == main }), 0, main)
	r.Sheet = main.Sheet.Name
	switch main.key = r.nameColumn(main); {
	case isSideways(main, v):
		r.failf("%s: its headings seem to run down its first column; transpose it, so that each %s has a row",
			main.Sheet, r.subject.noun)
	case main.key == nil && r.isPinned(nameField):
		r.failUnknown(nameField, r.pins(nameField)[0].Text, r.tables[:1])
	case len(main.Rows) == 0:
		r.failEmpty(main)
	case main.key == nil:
		r.fail(main.Sheet.Errorf(main.Header[0], -1, "no heading here is known as the %ss' names; "+
			"head that column \"name\", or import with --column %sname=HEADING", r.subject.noun, r.subject.flagPrefix))
	case len(main.Rows) > maxRows:
		r.failf("%s: it has %d rows, more than the limit of %d for a roster", main.Sheet, len(main.Rows), maxRows)
	default:
		r.choose(nameField, main.Table, 1, main.key)
		r.groupRows(main)
	}
}

func (r *reader) failEmpty(t *table) {
	r.failf("%s: there are no %ss under the header in row %d", t.Sheet, r.subject.noun, t.Header[0].Number)
}

// isSideways reports whether the first column would make a better header than the one found.
func isSideways(t *table, v sheet.Vocabulary) bool {
	const tried, fewest = 50, 3
	var column sheet.Row
	for _, row := range t.Sheet.Rows[:min(len(t.Sheet.Rows), tried)] {
		column.Cells = append(column.Cells, leftmost(t.Table).Text(row))
	}
	known := (&sheet.Sheet{Rows: []sheet.Row{column}}).Table(v).Known()
	return known >= fewest && known > t.Known() && 2*known > len(column.Cells)
}

func (r *reader) mainTable() *table {
	if want := r.binding.Sheet; want.Given() && len(r.tables) > 1 {
		var index names.Index[*table]
		for _, t := range r.tables {
			index.Add(t.Sheet.Name, t)
		}
		t, err := index.Find("sheet", want.Text)
		if err != nil {
			r.failf("%s: %w", r.File, err)
		}
		return t
	}
	// The weights put having names before the sheet's own name, and that before its columns.
	score := func(t *table) int {
		score := t.Known()
		if t.Column(nameField) != nil || r.pinnedIn(t.Table, nameField) != nil {
			score += 1000
		}
		name := t.Sheet.Name
		aboutElse := r.subject == pieceSubject &&
			(aboutOthers.MatchString(name) || aboutAbilities.MatchString(name) || kindIn(name) != "")
		if t.Sheet.Hidden || len(t.Rows) == 0 || aboutElse {
			score -= 100
		} else if aboutPieces.MatchString(name) {
			score += 2
		}
		return score
	}
	return slices.MaxFunc(r.tables, func(a, b *table) int { return cmp.Compare(score(a), score(b)) })
}

// single returns the column of t that a field is pinned to, or else its guess.
func (r *reader) single(t *table, field string) *sheet.Column {
	if !r.isPinned(field) {
		return t.Column(field)
	}
	if columns := r.pinnedIn(t.Table, field); columns != nil {
		return columns[0]
	}
	return nil
}

// nameColumn falls back on the first unknown column of words that mostly differ,
// and then on the ids, if the table is plainly a roster.
func (r *reader) nameColumn(t *table) *sheet.Column {
	if c := r.single(t, nameField); c != nil || r.isPinned(nameField) || t.Known() < 2 {
		return c
	}
	if id := t.Column(idField); t.Sheet.Records && id != nil && !id.Numeric() {
		return id
	}
	rowsEach := 1
	if t.Column(starField) != nil || t.Column(levelTerm) != nil {
		rowsEach = gamefile.MaxStars
	}
	for _, c := range t.Columns {
		if c.Key == "" && !c.Numeric() && 5*rowsEach*len(distinct(t.Rows, c)) > 4*len(t.Rows) {
			return c
		}
	}
	return t.Column(idField)
}

// totals are the names of rows that sum the others up.
var totals = words("total, totals, sum, average, avg, mean, median, 合计, 总计, 平均, 平均值")

func (r *reader) groupRows(t *table) {
	id := r.single(t, idField)
	// Formulas are often filled down past the last piece.
	t.Rows = slices.DeleteFunc(t.Rows, func(row sheet.Row) bool {
		isValue := func(cell string) bool { return !sheet.Blank(cell) && !sheet.IsError(cell) }
		return t.key.Text(row) == "" && id.Text(row) == "" &&
			slices.ContainsFunc(row.Cells, sheet.IsError) && !slices.ContainsFunc(row.Cells, isValue)
	})
	if len(t.Rows) == 0 {
		r.failEmpty(t)
	}
	if !r.checkCells(t.Rows, t.key) || len(t.Rows) == 0 {
		return
	}
	first := t.Rows[0]
	if t.key.Text(first) == "" && !t.Sheet.Records && !slices.ContainsFunc(first.Cells, sheet.IsNumeric) {
		r.notef("Row %d has no name and no numbers, and is taken for part of the header.", first.Number)
		t.Rows = t.Rows[1:]
	}
	t.Rows = slices.DeleteFunc(t.Rows, func(row sheet.Row) bool {
		cells := slices.DeleteFunc(slices.Clone(row.Cells), func(cell string) bool {
			return sheet.Blank(cell) && !sheet.IsError(cell)
		})
		alone := len(t.Columns) > 2 && len(cells) <= 1
		label := cmp.Or(t.key.Text(row), leftmost(t.Table).Text(row))
		aside := alone || slices.Contains(totals, names.Fold(label))
		if aside {
			r.warnf("Row %d (%.40s) is taken for a caption or a total, and passed over.", row.Number,
				strings.TrimSpace(strings.Join(row.Cells, " ")))
		}
		return aside
	})
	if t.star = r.starColumn(t); t.star != nil {
		r.choose(starField, t.Table, 1, t.star)
	} else if r.hasColumn(starField) && r.isExact(starField) {
		r.failUnknown(starField, r.pins(starField)[0].Text, r.tables[:1])
	}
	if !r.checkCells(t.Rows, id, t.star) || len(r.problems) > 0 {
		return
	}
	byName := map[string]*piece{}
	for i, key := range t.keys() {
		row := t.Rows[i]
		if key == "" {
			r.fail(t.key.Errorf(row, "this row has no name"))
			continue
		}
		name, earlier := names.Escape(t.key.Text(row)), byName[key]
		if t.Sheet.IsHidden(row) {
			r.warnf("Row %d (%.40s) is hidden, but is read like any other. Delete it if it is not in the game.",
				row.Number, name)
		}
		switch {
		case earlier == nil:
			byName[key] = r.addPiece(name, id, row)
		case t.star != nil:
			earlier.rows = append(earlier.rows, row)
		case slices.Equal(row.Cells, earlier.rows[0].Cells):
			r.notef("Row %d repeats row %d, and is passed over.", row.Number, earlier.rows[0].Number)
		case id.Text(row) != "" && id.Text(row) != id.Text(earlier.rows[0]):
			p := r.addPiece(fmt.Sprintf("%s (%s)", name, names.Escape(plain(id.Text(row)))), id, row)
			r.notef("Row %d has the name of row %d, so it is called %s.", row.Number, earlier.rows[0].Number, p.name)
		default:
			r.fail(t.key.Errorf(row, "%q is in row %d too; rename one, or add a column of stars or of ids", name,
				earlier.rows[0].Number))
		}
	}
	if id != nil && id != t.key {
		r.choose(idField, t.Table, 1, id)
	}
	r.dropUnfitIDs()
}

func (r *reader) addPiece(name string, id *sheet.Column, row sheet.Row) *piece {
	p := &piece{name, names.Escape(plain(id.Text(row))), []sheet.Row{row}, traces{}}
	r.noteEscape(r.tables[0].key.Text(row))
	r.pieces = append(r.pieces, p)
	return p
}

func (r *reader) noteEscape(name string) {
	if strings.ContainsAny(names.Fold(name), names.Reserved) {
		r.notef("%q has a sign that lineups use, so it is called %s.", name, names.Escape(name))
	}
}

// dropUnfitIDs keeps only the ids that can be aliases: those that lead to one piece.
func (r *reader) dropUnfitIDs() {
	uses := map[string]int{"": 1}
	for _, p := range r.pieces {
		uses[names.Fold(p.name)]++
		uses[names.Fold(p.id)]++
	}
	for _, p := range r.pieces {
		if uses[names.Fold(p.id)] > 1 {
			p.id = ""
		}
	}
}

// starColumn returns the column that tells apart the rows of one piece, or nil.
// A heading such as "level" may as well mean cost, so the cells must bear it out.
func (r *reader) starColumn(t *table) *sheet.Column {
	// A reading records only the stars of the sheet of pieces.
	if r.isPinned(starField) && (t.via == nil || !r.isComplete()) {
		return r.single(t, starField)
	}
	for _, c := range slices.Concat(t.All(starField), t.All(levelTerm)) {
		t.star = c
		type pair struct{ key, star string }
		keys, pairs := map[string]bool{}, map[pair]bool{}
		for i, key := range t.keys() {
			keys[key], pairs[pair{key, c.Text(t.Rows[i])}] = true, true
		}
		t.star = nil
		if repeats := len(pairs) - len(keys); c.Key == starField && repeats > 0 || 3*repeats >= len(t.Rows) {
			return c
		}
	}
	return nil
}
