package roster

import (
	"slices"
	"strings"

	"github.com/lineuplab/muster/internal/format/sheet"
	"github.com/lineuplab/muster/internal/gamefile"
)

// others returns a piece's cells in the columns that neither a field nor one of
// the variables reads.
func (r *reader) others(p *piece, variables []string) (data []gamefile.Datum) {
	var read []*sheet.Column
	for _, name := range variables {
		read = append(read, r.variables[name].columns...)
	}
	for _, t := range r.tables {
		data = append(data, r.cells(t.Table, t.rowsOf(p), append(read, t.key, t.star))...)
	}
	return data
}

// cells returns a datum for each column of the rows that is neither taken nor in read.
func (r *reader) cells(t *sheet.Table, rows []sheet.Row, read []*sheet.Column) (data []gamefile.Datum) {
	for _, c := range t.Columns {
		if r.taken[c] || c.Label == "" || slices.Contains(read, c) {
			continue
		}
		texts := make([]string, len(rows))
		for i, row := range rows {
			texts[i] = plain(c.Text(row))
		}
		if once := slices.Compact(slices.Clone(texts)); len(once) == 1 {
			texts = once
		}
		data = append(data, gamefile.Datum{Key: r.heading(t, c), Text: strings.Join(texts, "/")})
	}
	return data
}
