package study

import (
	"context"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/report"
)

// scanRow is a row of scan.parquet.
type scanRow struct {
	Set   string  `parquet:"set"`
	Value float64 `parquet:"value"`
	shiftColumns
	Breakpoint bool `parquet:"breakpoint"`
}

// Scan measures one knob over KNOB=FROM..TO, in so many steps and about so many
// fights, and writes what that shows.
func (s *Study) Scan(ctx context.Context, text string, steps, fights int, out Output) (*report.KnobScan, error) {
	span, err := gamefile.ParseSpan(text)
	if err != nil {
		return nil, fault.Inputf("--scan: %w", err)
	}
	settings, err := s.settingsAt(span, span.Values(steps))
	if err != nil && span.IsWhole() { // A knob such as a cost takes no fractions.
		settings, err = s.settingsAt(span, span.WholeValues(steps))
	}
	if err != nil {
		return nil, fault.Inputf("--scan: %w", err)
	}
	if err := out.Prepare(scanFiles); err != nil {
		return nil, err
	}
	lab, err := s.lab("scan", new(int), 0)
	if err != nil {
		return nil, err
	}
	k := &report.KnobScan{Game: s.Game, Seed: s.settings.Seed, Span: span}
	if k.Scan, err = lab.Scan(ctx, settings, s.diffFights(fights)); err != nil {
		return nil, err
	}
	rows := make([]scanRow, len(k.Points))
	for i, point := range k.Points {
		rows[i] = scanRow{span.Override(point.Value), point.Value, shiftColumns(point.Shift), point.Breakpoint}
	}
	if err := outputTable(out, scanFile, rows); err != nil {
		return nil, err
	}
	return k, k.Write(out.Put)
}

func (s *Study) settingsAt(span gamefile.Span, values []float64) ([]analysis.Setting, error) {
	settings := make([]analysis.Setting, len(values))
	for i, value := range values {
		v, err := s.With(span.Override(value))
		if err != nil {
			return nil, err
		}
		settings[i] = analysis.Setting{Value: value, Game: v.Game, Judge: &guest{study: s, version: v}}
	}
	return settings, nil
}
