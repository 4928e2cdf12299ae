package report

import (
	"cmp"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/lineuplab/muster/analysis"
)

// The charts of changes in value.

const shiftLabel = "Simulated change in value, in points"

var (
	whisker  = draw.LineStyle{Color: grey, Width: 0.9}
	zeroLine = draw.LineStyle{Color: grey, Width: 0.7, Dashes: []vg.Length{3, 3}}
)

// chart returns nil if nothing moves.
func (c Comparison) chart() (*figure, error) {
	const mostOthers, mostRows, rowHeight, margin = 12, 40, 12, 60
	moved := c.moved()
	deltas := slices.DeleteFunc(slices.Concat(c.changed(), moved[:min(len(moved), mostOthers)]),
		func(d analysis.Delta) bool { return d.Pairs == 0 })
	if deltas = deltas[:min(len(deltas), mostRows)]; len(deltas) == 0 {
		return nil, nil
	}
	slices.SortStableFunc(deltas, func(a, b analysis.Delta) int {
		return cmp.Compare(leading(a).Value, leading(b).Value)
	})
	ch := newChart(shiftLabel, "")
	ch.line(plotter.XYs{{Y: -0.5}, {Y: float64(len(deltas)) - 0.5}}, zeroLine)
	var names plot.ConstantTicks
	var own, whole plotter.XYs
	for i, d := range deltas {
		y, e := float64(i), leading(d)
		names = append(names, ch.nameTick(y, d.Name(c.Patch.After)))
		ch.line(plotter.XYs{{X: 100 * e.Low, Y: y}, {X: 100 * e.High, Y: y}}, whisker)
		if d.Own != nil {
			own = append(own, plotter.XY{X: 100 * e.Value, Y: y})
		}
		if d.Own == nil || e != d.Estimate {
			whole = append(whole, plotter.XY{X: 100 * d.Value, Y: y})
		}
	}
	ch.points("", own, draw.GlyphStyle{Color: orange, Radius: 3.5, Shape: draw.BoxGlyph{}})
	ch.points("", whole, draw.GlyphStyle{Color: blue, Radius: 2.5, Shape: draw.CircleGlyph{}})
	ch.Y.Tick.Marker = names
	drawn, err := ch.figure("The largest changes in value",
		"A square is the effect of an entry's own changes, and a dot that of the whole patch. "+
			"A line is the 95% interval of the square, or else of the dot.",
		vg.Length(margin+rowHeight*len(deltas)))
	return &drawn, err
}

func (k Scan) chart() (*figure, error) {
	ch := newChart(k.Span.Path, shiftLabel)
	ch.line(plotter.XYs{{X: k.Points[0].At}, {X: k.Points[len(k.Points)-1].At}}, zeroLine)
	const mostLabels = 7
	var ticks plot.ConstantTicks
	dots := make(plotter.XYs, len(k.Points))
	for i, point := range k.Points {
		dots[i] = plotter.XY{X: point.At, Y: 100 * point.Value}
		ch.line(plotter.XYs{{X: point.At, Y: 100 * point.Low}, {X: point.At, Y: 100 * point.High}}, whisker)
		ticks = append(ticks, plot.Tick{Value: point.At})
		if i%((len(k.Points)+mostLabels-1)/mostLabels) == 0 {
			ticks[i].Label = k.Span.Format(point.At)
		}
	}
	ch.line(dots, draw.LineStyle{Color: blue, Width: 1})
	for i, point := range k.Points {
		if point.Breakpoint {
			ch.line(dots[i-1:i+1], draw.LineStyle{Color: orange, Width: 3.5})
		}
	}
	ch.points("", dots, draw.GlyphStyle{Color: blue, Radius: 2.5, Shape: draw.CircleGlyph{}})
	ch.X.Tick.Marker = ticks
	drawn, err := ch.figure("Value against the knob",
		"Zero is the study's own game. Upright lines are 95% intervals, and a thick step is a breakpoint.", chartHeight)
	return &drawn, err
}
