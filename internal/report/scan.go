package report

import (
	"fmt"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/gamefile"
)

// ScanPage is the file that shows a scan.
const ScanPage = "scan.html"

// KnobScan is everything that the scan of a knob shows.
type KnobScan struct {
	*analysis.Scan
	Game *game.Game
	Span gamefile.Span
	Seed uint64
}

// Write hands the scan's page to put.
func (k *KnobScan) Write(put func(name string, data []byte) error) error {
	page, err := k.Summary().HTML()
	if err != nil {
		return err
	}
	return put(ScanPage, page)
}

// Summary returns the scan in words and tables.
func (k *KnobScan) Summary() Summary {
	breakpoints := Part{
		Title: "Breakpoints", Note: "Steps that are at least twice as steep as those beside them, by more than chance explains.",
		Columns: append([]Column{{"From", Figures}, {"To", Figures}}, shiftColumns...),
	}
	curve := Part{
		Title: "Change in win rate", Note: "Simulated, in points from the study's game, for the lineups that hold what the knob belongs to.",
		Columns: append([]Column{{"Setting", Given}}, shiftColumns...),
	}
	for i, point := range k.Points {
		curve.Rows = append(curve.Rows, append([]string{k.Span.Override(point.Value)}, shiftCells(point.Shift)...))
		if point.Breakpoint {
			breakpoints.Rows = append(breakpoints.Rows, append([]string{k.Span.Format(k.Points[i-1].Value), k.Span.Format(point.Value)}, shiftCells(point.Step)...))
		}
	}
	if breakpoints.Rows == nil {
		breakpoints.Note = "None: no step is clearly steeper than those beside it."
	}
	return Summary{
		Game: k.Game.Name, Title: "scan of a knob", Parts: []Part{breakpoints, curve}, charts: []drawing{k.chart},
		Basis: fmt.Sprintf("%s simulated fights of %s lineups, seed %d", Count(k.Fights), Count(k.Lineups), k.Seed),
	}
}
