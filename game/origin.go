package game

import (
	"slices"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/gamefile/roster"
)

// Origin is what a game that was bound to a data file came from, beyond what
// Resolved holds: all that is needed to compare it with the next data file.
type Origin struct {
	// Source is the game file as it was written.
	Source string `json:"source"`
	// Unread holds the values of the data file that the game file does not read.
	Unread []Datum `json:"unread"`
	// Reading is nil unless the data file is a table. Early studies have none.
	Reading *Reading `json:"reading,omitempty"`
	// Cells says where the knobs that came from a table stand in it. Early studies have none.
	Cells []KnobCells `json:"cells,omitempty"`
	// Notes tell of what a designer may have overlooked in a table, such as a hidden row.
	Notes []string `json:"notes,omitempty"`
	// DataPath is where the data file was read. It is not stored, since files move.
	DataPath string `json:"-"`

	// resolved is the game that came of it.
	resolved []byte
}

// Reading says how a table was read: its sheet, encoding, decimal mark, columns and scales.
type Reading = roster.Reading

// withGame returns the origin with the game that came of it, unless it has one.
func (o *Origin) withGame(resolved []byte) *Origin {
	if o == nil || o.resolved != nil {
		return o
	}
	stored := *o
	stored.resolved = resolved
	return &stored
}

// earlierGame returns the game that came of the origin, or nil.
func (o *Origin) earlierGame() *gamefile.File {
	if o == nil || o.resolved == nil {
		return nil
	}
	return gamefile.Parse(o.resolved, new(fault.List))
}

// checkNothingLost holds a table against an origin that has no Reading. Headings and
// scales cannot be recovered, but the stats and kinds of trait that the table gave can.
func (o *Origin) checkNothingLost(table *roster.Roster, binding *gamefile.Binding) error {
	if o == nil || o.Reading != nil || binding.Columns.Get(roster.OthersField) != nil {
		return nil
	}
	source, resolved := gamefile.Parse([]byte(o.Source), new(fault.List)), o.earlierGame()
	if source == nil || resolved == nil || source.Data == nil || source.Data.Format.Text != gamefile.TableFormat {
		return nil
	}
	for _, field := range suppliedFields(source, resolved) {
		if !gives(&table.Data, field) && binding.Columns.Get(field) == nil {
			return fault.Inputf("%s: the study read %s from a column, which is lost.\n%s", table.File, field,
				roster.HowToAccept(field))
		}
	}
	return nil
}

// suppliedFields returns the stats and the kinds of trait that binding added to source.
func suppliedFields(source, resolved *gamefile.File) (fields []string) {
	for i, piece := range source.Pieces[:min(len(source.Pieces), len(resolved.Pieces))] {
		for _, stat := range resolved.Pieces[i].Stats {
			if piece.Stats.Get(stat.Key.Text) == nil {
				fields = append(fields, stat.Key.Text)
			}
		}
	}
	for i, trait := range source.Traits[:min(len(source.Traits), len(resolved.Traits))] {
		if kind := resolved.Traits[i].Kind; trait.Kind == "" && kind != "" {
			fields = append(fields, kind)
		}
	}
	slices.Sort(fields)
	return slices.Compact(fields)
}

// gives reports whether data has a stat or a kind of trait.
func gives(data *gamefile.Data, field string) bool {
	return slices.ContainsFunc(data.Units, func(unit gamefile.Record) bool { return unit.Stats.Get(field) != nil }) ||
		slices.ContainsFunc(data.Traits, func(trait gamefile.Record) bool { return trait.Kind == field })
}
