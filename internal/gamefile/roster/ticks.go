package roster

import (
	"slices"

	"github.com/lineuplab/muster/internal/format/sheet"
)

// ticks holds what says yes or no in a column that is headed by a trait's name.
var ticks = map[string]bool{
	"x": true, "y": true, "yes": true, "true": true, "1": true, "✓": true, "✔": true, "√": true, "是": true,
	"": false, "n": false, "no": false, "false": false, "0": false, "否": false,
}

func holdsTicks(t *table, c *sheet.Column) bool {
	some := false
	for _, row := range t.Rows {
		yes, isTick := ticks[keyOf(c.Text(row))]
		some = some || yes
		if !isTick && !sheet.IsError(c.Text(row)) {
			return false
		}
	}
	return some && c.Label != ""
}

// isGrid reports whether most of the columns hold ticks, and so all of them should.
func isGrid(columns []traitColumn) bool {
	ticked := 0
	for _, c := range columns {
		ticked += count(!isKind(c.column.Key) && holdsTicks(c.table, c.column))
	}
	return 2*ticked > len(columns)
}

// tickColumns returns the columns of a grid with a trait above each. They are more
// likely flags if they are few, if they leave many pieces without a trait, or if
// types, the other candidate, has a column for each of several traits.
func (r *reader) tickColumns(types source) []*sheet.Column {
	const fewest = 3
	t := r.tables[0]
	columns := slices.DeleteFunc(slices.Clone(t.Columns), func(c *sheet.Column) bool {
		return c.Key != "" || r.taken[c] || !holdsTicks(t, c)
	})
	if len(columns) < fewest {
		return nil
	}
	if slices.ContainsFunc(columns, func(c *sheet.Column) bool { return r.isKnown(c.Label) }) {
		return columns
	}
	unticked := 0
	for _, p := range r.pieces {
		unticked += count(!slices.ContainsFunc(columns, func(c *sheet.Column) bool {
			return ticks[keyOf(c.Text(p.rows[0]))]
		}))
	}
	if len(types.columns) > 1 || types.found() && unticked > 0 || 4*unticked > len(r.pieces) {
		r.notef("The %d columns of ticks, such as %q, are taken for flags. If they are traits, "+
			"import with --column traits=HEADING for each.",
			len(columns), columns[0].Label)
		return nil
	}
	if types.found() {
		r.notef("The traits are the columns of ticks. If they are under %q, import with --column class=HEADING.",
			types.columns[0].Label)
	}
	return columns
}
