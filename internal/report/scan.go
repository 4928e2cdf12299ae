package report

import (
	"fmt"

	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/study/findings"
)

// ScanPage is the file that shows a scan.
const ScanPage = "scan.html"

// ScanViews are the files that show a scan.
var ScanViews = findings.Views[findings.Scan]{
	{Name: "scan.parquet", Render: scanTable},
	{Name: ScanPage, Render: func(k *findings.Scan) ([]byte, error) { return Scan{k}.Summary().HTML() }},
}

// Scan words what one knob does over a range.
type Scan struct{ *findings.Scan }

// Summary returns the scan in words and tables.
func (k Scan) Summary() Summary {
	breakpoints := Part{
		Title:   "Breakpoints",
		Note:    "Steps that are at least twice as steep as those beside them, by more than chance explains.",
		Columns: append([]Column{{"From", Figures}, {"To", Figures}}, shiftColumns...),
	}
	curve := Part{
		Title:   "Change in value",
		Note:    "Of the knob's owner, from the study's game. Simulated, in points of win rate against the field.",
		Columns: append([]Column{{"Setting", Given}}, shiftColumns...),
	}
	for i, point := range k.Points {
		curve.Rows = append(curve.Rows, append([]string{k.Span.Override(point.At)}, shiftCells(point.Estimate)...))
		if point.Breakpoint {
			ends := []string{k.Span.Format(k.Points[i-1].At), k.Span.Format(point.At)}
			breakpoints.Rows = append(breakpoints.Rows, append(ends, shiftCells(point.Step)...))
		}
	}
	if breakpoints.Rows == nil {
		breakpoints.Note = "None: no step is clearly steeper than those beside it."
	}
	return Summary{
		Game: k.Game.Name, Title: "scan of a knob", Parts: []Part{breakpoints, curve}, charts: []drawing{k.chart},
		Basis: fmt.Sprintf("%s simulated fights of %s lineups, seed %d",
			words.Count(k.Fights), words.Count(k.Lineups), k.Seed),
	}
}
