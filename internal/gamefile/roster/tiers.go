package roster

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/lineuplab/muster/internal/format/sheet"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/names"
)

// readTiers takes from a sheet the tiers, kinds and variables of the traits that
// it has rows for. places finds a trait in r.Traits.
func (r *reader) readTiers(t *sheet.Table, d directory, places map[string]int) {
	for _, c := range t.Columns {
		if !isKind(c.Key) && c.Key != nameField && c.Key != idField && c != leftmost(t) {
			continue
		}
		kind := cmp.Or(kindIn(t.Sheet.Name), traitsField)
		if isKind(c.Key) {
			kind = c.Key
		}
		counts, used := r.countColumns(t, c), false
		for at, rows := range r.rowsByTrait(t, c, kind, d, places) {
			trait := &r.Traits[at]
			if rows == nil || trait.Tiers != nil {
				continue
			}
			trait.Kind = cmp.Or(trait.Kind, singular(kindIn(t.Column(typeTerm).Text(rows[0]))), singular(kind))
			r.fillTiers(trait, t, counts, rows)
			if trait.Tiers != nil {
				r.choose(tiersField, t, 1, counts...)
				used = true
			}
		}
		if used {
			r.checkCells(t.Rows, c)
		}
	}
}

// rowsByTrait groups the rows by the trait that column c names. A row that names
// none is a further tier of the one above, if it has nothing to the left either.
func (r *reader) rowsByTrait(t *sheet.Table, c *sheet.Column, kind string, d directory,
	places map[string]int) [][]sheet.Row {
	groups := make([][]sheet.Row, len(places))
	at, found, first := 0, false, leftmost(t)
	for _, row := range t.Rows {
		if text := c.Text(row); text != "" || first.Text(row) != "" {
			name, _ := r.traitName(d, kind, plain(text))
			at, found = places[names.Fold(name)]
		}
		if found {
			groups[at] = append(groups[at], row)
		}
	}
	return groups
}

// countColumns returns the columns with the counts of the traits that c names:
// one, or one for each tier. Of several alike, the next after c is its own.
func (r *reader) countColumns(t *sheet.Table, c *sheet.Column) []*sheet.Column {
	columns := r.pinnedIn(t, tiersField)
	if !r.isPinned(tiersField) {
		columns = slices.DeleteFunc(t.All(tiersField), func(c *sheet.Column) bool { return !c.Numeric() })
	}
	if len(columns) == 0 {
		return nil
	}
	chosen := slices.MinFunc(columns, func(a, b *sheet.Column) int {
		paired := func(other *sheet.Column) int {
			return count(isKind(c.Key) && kindIn(other.Label) == c.Key ||
				r.isPinned(tiersField) && other.Index == c.Index+1)
		}
		return cmp.Or(paired(b)-paired(a), a.Rank-b.Rank)
	})
	if chosen.Ordinal() == 0 {
		return []*sheet.Column{chosen}
	}
	return byOrdinal(slices.DeleteFunc(columns, func(other *sheet.Column) bool {
		return other.Rank != chosen.Rank || other.Ordinal() == 0
	}))
}

func (r *reader) fillTiers(trait *gamefile.Record, t *sheet.Table, counts []*sheet.Column, rows []sheet.Row) {
	if !r.checkCells(rows, counts...) {
		return
	}
	firstCount := map[int]float64{} // By row number.
	spots := map[float64][]spot{}   // By count.
	for _, row := range rows {
		for _, c := range counts {
			listed := entries(c.Text(row))
			for i, entry := range listed {
				value, err := strconv.ParseFloat(entry, 64)
				if err != nil || value != math.Trunc(value) || value < 0 || value > math.MaxInt16 {
					r.fail(c.Errorf(row, "expected counts of pieces, such as 2/4/6, found %.40q", c.Text(row)))
					return
				}
				if value > 0 {
					trait.Tiers = append(trait.Tiers, value)
					firstCount[row.Number] = cmp.Or(firstCount[row.Number], value)
					spots[value] = append(spots[value], spot{row, c, i, len(listed)})
				}
			}
		}
	}
	slices.Sort(trait.Tiers)
	tiers := slices.Compact(trait.Tiers)
	tierOf := func(row sheet.Row) (int, error) { return 1 + max(0, slices.Index(tiers, firstCount[row.Number])), nil }
	var tierSlots []slot
	for _, count := range tiers {
		tierSlots = append(tierSlots, slot{value: count, spots: spots[count]})
	}
	traced := traces{tiersField: {sheet: t.Sheet, slots: tierSlots}}
	trait.Tiers, trait.Cells = tiers, r.locator(traced)
	trait.Others = func(variables []string) []gamefile.Datum {
		var read []*sheet.Column
		for _, name := range variables {
			read = append(read, named(t, name)...)
		}
		return r.cells(t, rows, read)
	}
	trait.Variable = func(name string) ([]float64, error) {
		columns := byOrdinal(named(t, name))
		slots, err := gather(columns, rows, tierOf, (*sheet.Column).Numbers)
		if len(slots) > 0 && (len(rows) > 1 || len(slots) > 1) { // A tier that lacks it has zero.
			slots = append(slots, make([]slot, max(0, len(tiers)-len(slots)))...)
		}
		if slots == nil {
			return nil, err
		}
		spotBlanks(slots, columns, rows, tierOf)
		traced[gamefile.VariablePrefix+name] = trace{sheet: t.Sheet, slots: slots, extensible: len(rows) == 1}
		return collapse(valuesOf(slots)), nil
	}
}

// spotBlanks gives each tier that has no number the blank cell in which one would stand.
func spotBlanks(slots []slot, columns []*sheet.Column, rows []sheet.Row, tierOf func(sheet.Row) (int, error)) {
	for _, row := range rows {
		for i, c := range columns {
			tier := i + 1
			if len(columns) == 1 {
				tier, _ = tierOf(row)
			}
			if tier <= len(slots) && slots[tier-1].spots == nil && sheet.Blank(c.Text(row)) {
				slots[tier-1].spots = []spot{{row, c, 0, 1}}
			}
		}
	}
}
