package roster

import (
	"slices"

	"github.com/lineuplab/muster/internal/format/sheet"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/mechanics"
	"github.com/lineuplab/muster/internal/names"
)

// What a column of items may hold, besides a name, an id and stats.
const (
	emblemField = "emblem"
	uniqueField = "unique"
)

// ItemFields lists what the binding of items can pin to a column.
func ItemFields() []string {
	return slices.Concat([]string{nameField, idField, starField, emblemField, uniqueField}, bonusFields(),
		[]string{OthersField})
}

// itemVocabulary is for the sheets that describe items. It lacks the headings that are as
// likely to be those of an effect, such as damage, range and cooldown.
func itemVocabulary() sheet.Vocabulary {
	items := words(itemWords + ", equipment")
	v := sheet.Vocabulary{
		{Key: nameField, Labels: slices.Concat(join(bare, items, words("name, 名称, 名字, 名")),
			words("name, 名称, 名稱, 名字, display name"), items, words("items"))},
		{Key: idField, Labels: slices.Concat(join(bare, items, idEnds), idEnds, words("api name, 編號"))},
		{Key: levelTerm, Labels: join(words(", item"), words("level, star, stars, tier, lv, 等级, 星级"), bare)},
		term(emblemField, "emblem, emblems, emblem trait, grants trait, gives trait, trait, traits, 纹章, 转职, 羁绊"),
		term(uniqueField, "unique, is unique, 唯一"),
		term(startManaField, "mana, mp, 法力, 法力值, 蓝量"), // More of the stat mana would make casts dearer.
		term("range", "attack range, atk range, 攻击距离, 射程"),
		term("power", "ability power, ap, spell power, 法术强度, 法强"),
		term("vamp", "omnivamp, vamp, 全能吸血"),
	}
	for _, stat := range stats {
		if !slices.Contains([]string{manaField, intervalField, "range", "cooldown"}, stat.Key) {
			labels := slices.DeleteFunc(slices.Clone(stat.Labels), func(label string) bool {
				return slices.Contains(words("damage, dmg, 伤害"), label)
			})
			v = append(v, sheet.Term{Key: stat.Key, Labels: labels})
		}
	}
	for i := range v {
		if slices.Contains(mechanics.StatNames(), v[i].Key) {
			v[i].Labels = join(words(", bonus, max, extra"), v[i].Labels, words(", bonus, pct, percent, percentage"))
		}
	}
	return v
}

// readItems reads the sheets of items, if the binding asks for them, as a table of their own.
func (r *reader) readItems() {
	if r.given.Items == nil {
		return
	}
	binding, options := r.given.Items.Table(), Options{Traits: slices.Clone(r.options.Traits)}
	binding.Decimal = r.binding.Decimal
	if r.options.Held != nil {
		options.Held = r.options.Held.ItemReading
	}
	for _, trait := range r.Traits {
		options.Traits = append(options.Traits, trait.Name)
	}
	book := r.itemSheets()
	if book == nil {
		return
	}
	items := newReader(itemSubject, book, binding, options)
	items.read()
	r.problems = append(r.problems, items.problems...)
	if len(r.problems) > 0 {
		return
	}
	items.finishReading()
	items.Decimal = "" // It is the whole workbook's.
	r.Items, r.ListsItems = items.Items, true
	r.ItemReading = new(items.Reading) // A pointer into the reader would keep all its cells.
	for _, note := range items.Notes {
		r.notef("Sheet %s: %s", items.Sheet, note)
		if slices.Contains(items.Warnings, note) {
			r.Warnings = append(r.Warnings, r.Notes[len(r.Notes)-1])
		}
	}
	r.UnusedOfItems = items.Unused
}

// itemSheets returns the sheet that the binding names for items, and those whose names speak of items.
func (r *reader) itemSheets() *sheet.Book {
	book := &sheet.Book{File: r.File}
	var known []string
	for _, s := range r.book.Sheets {
		if s.Name != r.Sheet && (r.isItemSheet(s) || aboutItems.MatchString(s.Name)) {
			book.Sheets = append(book.Sheets, s)
		}
		known = append(known, s.Name)
	}
	want := r.binding.Items.Sheet
	switch {
	case r.Sheet == "":
		r.failf("%s: items need a sheet of their own, and this file is one table; use a workbook", r.File)
	case names.Fold(want.Text) == names.Fold(r.Sheet):
		r.failf("%s: the sheet %s lists the pieces, so it cannot list the items", r.File, r.Sheet)
	case want.Given() && !slices.ContainsFunc(book.Sheets, r.isItemSheet):
		r.failf("%s: for items: %w", r.File, names.Unknown("sheet", want.Text, known))
	case book.Sheets == nil:
		r.failf("%s: no sheet's name speaks of items; name one as the sheet under data.items", r.File)
	default:
		return book
	}
	return nil
}

// isItemSheet reports whether the binding names s for items.
func (r *reader) isItemSheet(s *sheet.Sheet) bool {
	return r.binding.Items != nil && names.Fold(r.binding.Items.Sheet.Text) == names.Fold(s.Name)
}

// readItemFields is readFields for a reader of items.
func (r *reader) readItemFields() {
	if len(r.pieces) == 0 { // Every row was a caption.
		r.failEmpty(r.tables[0])
	}
	r.Items = make([]gamefile.Record, len(r.pieces))
	for i, p := range r.pieces {
		item := &r.Items[i]
		item.Name, item.ID, item.Cells = p.name, p.id, r.locator(p.traces)
		item.Variable = func(name string) ([]float64, error) { return r.itemVariable(p, item, name) }
		item.Others = func(read []string) []gamefile.Datum { return r.others(p, read) }
	}
	r.readEmblems()
	r.readUnique()
	r.readBonuses()
	for _, t := range r.tables {
		if t.star != nil {
			r.notef("Items have no levels, so only the first under %q is read.", r.heading(t.Table, t.star))
		}
	}
}

// firstLevel returns an item's rows of a table, less those of its later levels.
func (t *table) firstLevel(item *piece) []sheet.Row {
	return slices.DeleteFunc(slices.Clone(t.rowsOf(item)), func(row sheet.Row) bool {
		level, _ := sheet.Star(t.star.Text(row))
		return level > 1
	})
}

// itemNumber returns an item's cell in the first column of a source. Its column is nil if there is no number.
func (s source) itemNumber(item *piece) (slot, error) {
	slots, err := gather(s.columns[:1], s.table.firstLevel(item), func(sheet.Row) (int, error) { return 1, nil },
		(*sheet.Column).Numbers)
	if len(slots) > 1 {
		return slot{}, slots[1].column.Errorf(slots[1].row, "expected one number, since an item has no stars")
	} else if len(slots) == 0 {
		return slot{}, err
	}
	return slots[0], nil
}

// itemVariable returns one of an item's stats, or else its number in the column of that name.
func (r *reader) itemVariable(p *piece, item *gamefile.Record, name string) ([]float64, error) {
	if stat := item.Stats.Get(name); stat != nil {
		return stat.Values, nil
	}
	s := r.variableSource(name)
	if !s.found() {
		return nil, nil
	}
	cell, err := s.itemNumber(p)
	if rows := s.table.firstLevel(p); err == nil && cell.column == nil && len(rows) > 0 {
		err = s.columns[0].Errorf(rows[0], "expected a number for $%s, found none", name)
	}
	if cell.column == nil {
		return nil, err
	}
	p.traces[gamefile.VariablePrefix+name] = trace{sheet: s.table.Sheet, slots: []slot{cell}}
	return []float64{cell.value}, nil
}

// readEmblems takes a column for one of emblems only if it names some trait of the game, or is empty.
func (r *reader) readEmblems() {
	s := r.numbers(emblemField, r.tables, func(t *table, c *sheet.Column) bool {
		return len(distinct(t.Rows, c)) == 0 || slices.ContainsFunc(t.Rows, func(row sheet.Row) bool {
			return slices.ContainsFunc(sheet.List(c.Text(row)), func(name string) bool {
				return r.known[names.Fold(names.Escape(name))]
			})
		})
	}, emblemField)
	r.eachCell(emblemField, s, func(item *gamefile.Record, c *sheet.Column, row sheet.Row) {
		for _, name := range sheet.List(c.Text(row)) {
			if name = names.Escape(name); r.known[names.Fold(name)] {
				item.Traits = append(item.Traits, name)
			} else {
				r.fail(c.Errorf(row, "%v", names.Unknown("trait", name, r.options.Traits)))
			}
		}
	})
}

func (r *reader) readUnique() {
	s := r.numbers(uniqueField, r.tables, func(t *table, c *sheet.Column) bool {
		return len(distinct(t.Rows, c)) == 0 || holdsTicks(t, c)
	}, uniqueField)
	r.eachCell(uniqueField, s, func(item *gamefile.Record, c *sheet.Column, row sheet.Row) {
		yes, isTick := ticks[keyOf(c.Text(row))]
		if !isTick && !sheet.Blank(c.Text(row)) {
			r.fail(c.Errorf(row, "expected yes or no, found %.40q", c.Text(row)))
		}
		item.Unique = item.Unique || yes
	})
}

// eachCell chooses a source, if it was found, for a field, and visits each item's sound cells in it.
func (r *reader) eachCell(field string, s source, visit func(*gamefile.Record, *sheet.Column, sheet.Row)) {
	if !s.found() {
		return
	}
	r.choose(field, s.table.Table, 1, s.columns...)
	for i, p := range r.pieces {
		for _, row := range s.table.firstLevel(p) {
			for _, c := range s.columns {
				if !r.fail(c.Check(row)) {
					visit(&r.Items[i], c, row)
				}
			}
		}
	}
}
