package roster

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/lineuplab/muster/internal/format/sheet"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/mechanics"
)

// This file reads what items do to their holders' stats. The field of a stat's name is added
// to the stat, and the field that ends in gamefile.BoostSuffix is a share by which it rises.

// amounts are the stats that are no share themselves, so that a percentage of one can only be a boost.
var amounts = []string{"health", "attack", speedField, "armor", "resist", "move_speed", manaField, "cooldown"}

// bonusFields lists the stats, each followed by its boost if it has one.
func bonusFields() (fields []string) {
	for _, stat := range mechanics.StatNames() {
		fields = append(fields, stat)
		if slices.Contains(amounts, stat) {
			fields = append(fields, stat+gamefile.BoostSuffix)
		}
	}
	return fields
}

// isShare reports whether an item's field holds shares, which a table may keep as 0.25 or as 25.
func isShare(field string) bool {
	return slices.Contains(bonusFields(), field) && !slices.Contains(amounts, field) &&
		field != "range" && field != startManaField
}

func (r *reader) readBonuses() {
	for _, field := range bonusFields() {
		stat, boost := strings.CutSuffix(field, gamefile.BoostSuffix)
		s := r.numbers(field, r.tables, func(t *table, c *sheet.Column) bool {
			usable := len(distinct(t.Rows, c)) == 0 || slices.ContainsFunc(t.Rows, func(row sheet.Row) bool {
				return sheet.IsNumeric(c.Text(row)) || c.Check(row) != nil
			})
			return usable && boost == looksLikeBoost(stat, t, c)
		}, stat)
		if s.found() {
			r.readBonus(field, s)
		}
	}
}

// looksLikeBoost reports whether a column of a stat holds shares of it: its heading says
// so, or it has more attack speed than any item adds.
func looksLikeBoost(stat string, t *table, c *sheet.Column) bool {
	const mostSpeed = 5
	return slices.Contains(amounts, stat) && chance.scaleIn(c.Label) != 0 ||
		stat == speedField && largestPlain(t, c) >= mostSpeed
}

// largestPlain returns the size of the largest number in a column that has no percent sign.
func largestPlain(t *table, c *sheet.Column) (largest float64) {
	for _, row := range t.Rows {
		if number, err := c.Number(row); err == nil && !isPercentage(c.Text(row)) {
			largest = max(largest, math.Abs(number))
		}
	}
	return largest
}

// bonusScale returns a field's pinned scale, or else a guess. Shares that are all below 1 stand as they are.
func (r *reader) bonusScale(field string, s source) float64 {
	named, largest := chance.scaleIn(s.columns[0].Label), largestPlain(s.table, s.columns[0])
	switch pinned := r.binding.Scale.Get(field); {
	case pinned != nil:
		return *pinned
	case !isShare(field), largest > 0 && largest < 1:
		return 1
	case named == 0 && largest > 1:
		return hundredths
	default:
		return cmp.Or(named, 1)
	}
}

func (r *reader) readBonus(field string, s source) {
	scale := r.bonusScale(field, s)
	r.choose(field, s.table.Table, scale, s.columns[0])
	for i, p := range r.pieces {
		cell, err := s.itemNumber(p)
		if r.fail(err) || cell.value == 0 {
			continue
		}
		key, value := field, cell.value
		read := trace{sheet: s.table.Sheet, slots: []slot{cell}}
		if !isPercentage(cell.column.Text(cell.row)) {
			value, read.Scale = tidy(value*scale), scale
			r.checkShare(field, cell, scale)
		} else if slices.Contains(amounts, field) {
			key += gamefile.BoostSuffix
		} else if !isShare(field) {
			r.fail(cell.column.Errorf(cell.row, "expected an amount of %s, found a percentage", field))
		}
		p.traces[gamefile.VariablePrefix+key] = read
		item := &r.Items[i]
		if item.Stats.Get(key) != nil {
			r.fail(cell.column.Errorf(cell.row, "another column gives %s its %s too", p.name, key))
		}
		item.Stats = append(item.Stats, gamefile.Entry[gamefile.Numbers]{
			Key: gamefile.Word{Text: key}, Value: gamefile.Numbers{Values: []float64{value}},
		})
	}
}

// checkShare catches a plain number that is not in the unit of its column.
func (r *reader) checkShare(field string, cell slot, scale float64) {
	const mostShare = 4
	size, most := math.Abs(cell.value), float64(mostShare)
	if isChance(field) {
		most = 1
	}
	switch {
	case field == speedField && size*scale > mostShare:
		r.fail(cell.column.Errorf(cell.row, "this adds %v attacks a second; for a share, write %[1]v%%", cell.value))
	case !isShare(field):
	case size*scale > most:
		r.fail(cell.column.Errorf(cell.row, "this makes a %s of %v%%; write it with a percent sign, "+
			"or correct the column's scale under data.items", field, tidy(100*cell.value*scale)))
	case size < 1 && scale < 1:
		r.warnf("The %s of %v in row %d is read as %v%%, like the rest of its column.",
			field, cell.value, cell.row.Number, tidy(100*cell.value*scale))
	}
}
