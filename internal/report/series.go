package report

import (
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg/draw"
)

// The marks that tell the series of one chart apart.
var (
	blueDot      = draw.GlyphStyle{Color: blue, Radius: 2.8, Shape: draw.CircleGlyph{}}
	orangeSquare = draw.GlyphStyle{Color: orange, Radius: 2.8, Shape: draw.BoxGlyph{}}
	greyTriangle = draw.GlyphStyle{Color: grey, Radius: 3.2, Shape: draw.PyramidGlyph{}}
)

// markedLine draws a line with a mark on each point, and names it in the legend.
func (c *chart) markedLine(name string, xys plotter.XYs, mark draw.GlyphStyle) {
	c.line(xys, draw.LineStyle{Color: mark.Color, Width: 1.2})
	c.points(name, xys, mark)
}

// wholeTicks marks an axis of things that are counted.
type wholeTicks struct{}

func (wholeTicks) Ticks(low, high float64) (ticks []plot.Tick) {
	const most = 12
	stride := 1.0
	for turn := 0; (high-low)/stride > most; turn++ {
		stride *= [...]float64{2, 2.5, 2}[turn%3] // 2, 5, 10, 20, 50 and so on.
	}
	for n := math.Ceil(low / stride); n*stride <= high; n++ {
		ticks = append(ticks, plot.Tick{Value: n * stride, Label: size(n * stride)})
	}
	return ticks
}
