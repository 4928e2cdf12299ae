package report

import (
	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
)

// planRow is a row of plan.csv.
type planRow struct {
	Rank    int              `csv:"rank"`
	Kind    analysis.Kind    `csv:"kind"`
	Name    string           `csv:"name"`
	Verdict analysis.Verdict `csv:"verdict"`
	Path    string           `csv:"path"`
	Old     string           `csv:"old"`
	New     string           `csv:"new"`
	Set     string           `csv:"set"`
	Cells   string           `csv:"cells"`
	Before  float64          `csv:"excess_before"`
	After   *float64         `csv:"excess_after"`
	Reason  string           `csv:"reason"`
	Replay  string           `csv:"replay"`
}

func (f Study) planCSV() ([]byte, error) {
	var rows []planRow
	if f.Plan == nil {
		return recordsCSV(rows)
	}
	for _, r := range f.Plan.Repairs() {
		for _, c := range r.Changes {
			row := planRow{
				Rank: len(rows) + 1, Kind: c.Kind, Name: c.Name(f.Game), Verdict: r.Advice, Path: c.Old.Path,
				Old: game.Value{Numbers: c.Old.Values}.String(), New: game.Value{Numbers: c.New.Values}.String(),
				Set: c.Set, Cells: cellsText(c.Cells), Before: r.Before.Value,
				Reason: r.Reason.String(), Replay: r.Evidence.Replay,
			}
			if r.Checked {
				row.After = &r.After.Value
			}
			rows = append(rows, row)
		}
	}
	return recordsCSV(rows)
}
