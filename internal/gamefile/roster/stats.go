package roster

import (
	"cmp"
	"math"
	"slices"

	"github.com/lineuplab/muster/internal/format/sheet"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/mechanics"
	"github.com/lineuplab/muster/internal/names"
)

// castingStats are the only stats to be guessed on a sheet about abilities,
// where "damage" and "armor" are what an ability deals and grants.
var castingStats = []string{manaField, startManaField, "cooldown"}

// reaches holds the cells of range that words stand for.
var reaches = map[string]float64{"melee": 1, "近战": 1, "ranged": 3, "远程": 3}

// column holds a stat's numbers for each piece.
type column [][]float64

func (r *reader) readStats() {
	read := map[string]column{}
	for _, field := range statFields() {
		if s := r.statSource(field, read); s.found() {
			read[field] = r.readStat(field, s)
		}
	}
	if intervals, ok := read[intervalField]; ok {
		read[speedField] = intervals.apply(func(seconds float64) float64 {
			if seconds == 0 {
				return 0
			}
			return 1 / seconds
		})
	} else if speed := read[speedField].median(); speed > 1.1 && !r.isPinned(speedField) {
		r.notef("Attack speed is read as attacks a second, typically %v. If it is seconds between attacks, "+
			"import with --column %s=HEADING.", speed, intervalField)
	}
	if ranges, ok := read["range"]; ok {
		read["range"] = ranges.apply(func(cells float64) float64 {
			return max(1, math.Round(cells)) // Tables write melee as 0 or as 1.
		})
	}
	r.splitMana(read)
	for i := range r.Units {
		fillStats(&r.Units[i], func(stat string) []float64 { return read[stat].of(i) })
	}
}

func (r *reader) statSource(field string, read map[string]column) source {
	speedFromInterval := field == speedField && r.hasColumn(intervalField)
	if _, hasSpeed := read[speedField]; speedFromInterval || field == intervalField && hasSpeed {
		return source{}
	}
	tables := slices.Clone(r.tables)
	if !slices.Contains(castingStats, field) {
		tables = slices.DeleteFunc(tables, (*table).isAboutAbilities)
	}
	terms := []string{field}
	if field == speedField &&
		!slices.ContainsFunc(tables, func(t *table) bool { return t.Column(intervalField) != nil }) {
		terms = append(terms, speedTerm)
	}
	// A column of words, such as armor that is "heavy", is something else.
	return r.numbers(field, tables, func(t *table, c *sheet.Column) bool {
		if c.Key == speedTerm { // Only attack speeds are mostly below one; move speeds and turn orders are not.
			return slices.ContainsFunc(t.Rows, func(row sheet.Row) bool {
				speed, _ := c.Number(row)
				return speed > 0 && speed < 1
			})
		}
		return slices.ContainsFunc(t.Rows, func(row sheet.Row) bool {
			_, isReach := reaches[names.Fold(c.Text(row))]
			return sheet.IsNumeric(c.Text(row)) || c.Check(row) != nil || field == "range" && isReach
		})
	}, terms...)
}

func (r *reader) readStat(field string, s source) column {
	read := func(c *sheet.Column, row sheet.Row) ([]float64, error) {
		if field == "range" {
			if cells, ok := reaches[names.Fold(c.Text(row))]; ok {
				return []float64{cells}, nil
			}
		}
		return c.Numbers(row)
	}
	plain := make(column, len(r.pieces)) // The first star of each, unless it is a percentage.
	for i, p := range r.pieces {
		for _, row := range s.table.rowsOf(p) {
			if star, _ := s.table.starOf(row); star == 1 && plain[i] == nil && !isPercentage(s.columns[0].Text(row)) {
				plain[i], _ = read(s.columns[0], row) // Its errors are told below.
			}
		}
	}
	scale := r.scale(field, s, plain)
	r.choose(field, s.table.Table, scale, s.columns...)
	values := make(column, len(r.pieces))
	for i, p := range r.pieces {
		slots, err := s.byStar(p, r.scaled(field, read, scale))
		r.fail(err)
		values[i] = valuesOf(slots)
		conversion := gamefile.Conversion{Scale: scale, Inverse: field == intervalField}
		stat := field
		if conversion.Inverse {
			stat = speedField
		}
		p.traces[stat] = trace{s.table.Sheet, slots, true, conversion}
	}
	if !slices.ContainsFunc(values, func(stars []float64) bool { return stars != nil }) {
		r.warnf("No piece has a number under %q, so %s is the default.", s.columns[0].Label, field)
	}
	r.checkStat(field, s, values)
	return values
}

// splitMana reads 20/80 as starting and full mana, if the column is pinned to both
// fields, or if it looks so and there is no other for starting mana.
func (r *reader) splitMana(read map[string]column) {
	full, start := r.choice(manaField), r.choice(startManaField)
	switch {
	case full == nil:
		return
	case start == nil && read[manaField].holdsPairs():
		r.notef("Mana such as 20/80 is read as starting mana and full mana.")
		r.Choices = append(r.Choices, Choice{Field: startManaField, Columns: full.Columns, Scale: full.Scale})
	case start == nil || !slices.Equal(start.Columns, full.Columns):
		return
	default:
		s := r.pinned(manaField)
		for i, values := range read[manaField] {
			if !isPair(values) && s != nil {
				r.fail(s[0].columns[0].Errorf(s[0].table.rowsOf(r.pieces[i])[0],
					"expected starting and full mana, such as 20/80"))
			}
		}
	}
	read[startManaField], read[manaField] = read[manaField].split()
	for _, p := range r.pieces {
		p.traces[startManaField], p.traces[manaField] = p.traces[manaField].split()
	}
}

// checkStat refuses at its cell what the game would refuse with no place to show.
func (r *reader) checkStat(field string, s source, values column) {
	low, high := 0.0, math.Inf(1)
	if at := slices.Index(mechanics.StatNames(), field); at >= 0 {
		stat := mechanics.StatTable[at]
		low, high = min(0, mechanics.ToFloat(stat.Min)), mechanics.ToFloat(stat.Max)
	}
	for i, p := range r.pieces {
		unit, rows := &r.Units[i], s.table.rowsOf(p)
		for star, value := range values[i] {
			if value < low || value > high {
				row, c := rows[min(star, len(rows)-1)], s.columns[min(star, len(s.columns)-1)]
				r.fail(c.Errorf(row, "the %s of %s comes to %.10g, outside the limits of %.10g to %.10g", field, p.name,
					value, low, high))
				break
			}
		}
		// Two numbers of mana may turn out to be no stars at all.
		if stars := len(values[i]); stars > 1 && !isMana(field) {
			unit.MaxStar = cmp.Or(unit.MaxStar, stars)
			if stars < unit.MaxStar || stars > unit.MaxStar && field == "attack" {
				r.fail(s.columns[0].Errorf(rows[0], "%s has %s for %d stars, but other stats for %d", p.name, field,
					stars, unit.MaxStar))
			}
		}
	}
}

// fillStats gives a record its stats. Health of 0 marks a row that was never
// filled in, whose other zeros mean nothing either.
func fillStats(record *gamefile.Record, valuesOf func(stat string) []float64) {
	isZero := func(values []float64) bool { return slices.Equal(collapse(values), []float64{0}) }
	unfilled := isZero(valuesOf("health"))
	for _, stat := range statFields() {
		if values := valuesOf(stat); stat != intervalField && values != nil && (!unfilled || !isZero(values)) {
			record.Stats = append(record.Stats, gamefile.Entry[gamefile.Numbers]{
				Key: gamefile.Word{Text: stat}, Value: gamefile.Numbers{Values: values},
			})
		}
	}
}

func (c column) of(piece int) []float64 {
	if c == nil {
		return nil
	}
	return c[piece]
}

// apply changes every number in place, and returns c.
func (c column) apply(change func(float64) float64) column {
	for _, values := range c {
		for i, value := range values {
			values[i] = tidy(change(value))
		}
	}
	return c
}

// positive returns the first star's numbers that are above zero, in order.
func (c column) positive() []float64 {
	var firsts []float64
	for _, values := range c {
		if len(values) > 0 && values[0] > 0 {
			firsts = append(firsts, values[0])
		}
	}
	slices.Sort(firsts)
	return firsts
}

func (c column) median() float64 {
	if firsts := c.positive(); len(firsts) > 0 {
		return firsts[len(firsts)/2]
	}
	return 0
}

// holdsPairs reports whether the numbers are like 20/80: two at most, and rising.
func (c column) holdsPairs() bool {
	return slices.ContainsFunc(c, func(v []float64) bool { return len(v) == 2 && v[0] < v[1] }) &&
		!slices.ContainsFunc(c, func(v []float64) bool { return !isPair(v) })
}

// isPair also holds for fewer than two numbers.
func isPair(values []float64) bool { return len(values) <= 2 && slices.IsSorted(values) }

// split parts pairs. A number by itself counts as the second.
func (c column) split() (first, second column) {
	first, second = make(column, len(c)), slices.Clone(c)
	for i, values := range c {
		if len(values) == 2 {
			first[i], second[i] = values[:1], values[1:]
		}
	}
	return first, second
}

// split is that of a column, for one piece. Each number bounds the other, since a pair must rise.
func (t trace) split() (first, second trace) {
	t.extensible = false
	if len(t.slots) != 2 {
		return trace{}, t
	}
	first, second = t, t
	first.slots, first.Most = t.slots[:1], t.slots[1].value
	second.slots, second.Least = t.slots[1:], t.slots[0].value
	return first, second
}
