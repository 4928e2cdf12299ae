package report

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html/template"
	"image/color"
	"math"
	"strings"

	"github.com/mattn/go-runewidth"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/internal/format/words"
)

// Blue, orange and grey stay apart for the colour-blind, and shapes back them up.
var (
	blue      = color.NRGBA{0, 114, 178, 255}
	paleBlue  = color.NRGBA{0, 114, 178, 110}
	orange    = color.NRGBA{213, 94, 0, 255}
	grey      = color.NRGBA{120, 120, 120, 255}
	paleGrey  = color.NRGBA{120, 120, 120, 110}
	gridColor = color.Gray{230}
)

const (
	chartWidth  = 400 * vg.Length(1)
	chartHeight = 300 * vg.Length(1)
	// fontSlack leaves room at the sides for a reader whose face is wider than the one measured.
	fontSlack = 8 * vg.Length(1)
)

// figure is a chart ready for the page.
type figure struct {
	Title, Caption string
	// Image is a data URL. Inside an img element, nothing in it can run.
	Image template.URL
}

// chart is a plot that remembers its first error.
type chart struct {
	*plot.Plot
	err error
}

func newChart(xLabel, yLabel string) *chart {
	p := plot.New()
	p.X.Label.Text, p.Y.Label.Text = xLabel, yLabel
	for _, style := range []*draw.TextStyle{
		&p.X.Label.TextStyle, &p.Y.Label.TextStyle, &p.X.Tick.Label, &p.Y.Tick.Label, &p.Legend.TextStyle,
	} {
		style.Font = font.Font{Typeface: "Liberation", Variant: "Sans", Size: 10}
	}
	p.Legend.Padding, p.Legend.ThumbnailWidth = 2, 24
	grid := plotter.NewGrid()
	grid.Horizontal.Color, grid.Vertical.Color = gridColor, gridColor
	p.Add(grid)
	return &chart{Plot: p}
}

// nameTick labels a row with a name. The face that text is measured in lacks wide
// characters such as Chinese, so spaces make up the em that each will take.
func (c *chart) nameTick(row float64, name string) plot.Tick {
	style := c.Y.Tick.Label
	var lacking vg.Length
	for _, r := range name {
		if runewidth.RuneWidth(r) == 2 {
			lacking += style.Font.Size - style.Width(string(r))
		}
	}
	return plot.Tick{
		Value: row, Label: name + strings.Repeat(" ", max(0, int(math.Ceil(float64(lacking/style.Width(" ")))))),
	}
}

// percentAxis makes an axis run from 0% to 100%.
func percentAxis(axis *plot.Axis) {
	var ticks plot.ConstantTicks
	for step := range 6 {
		ticks = append(ticks, plot.Tick{Value: float64(step) / 5, Label: words.Percent(float64(step) / 5)})
	}
	axis.Min, axis.Max, axis.Tick.Marker = 0, 1, ticks
}

func (c *chart) points(name string, xys plotter.XYs, style draw.GlyphStyle) {
	if len(xys) == 0 || c.err != nil {
		return
	}
	var scatter *plotter.Scatter
	if scatter, c.err = plotter.NewScatter(xys); c.err == nil {
		scatter.GlyphStyle = style
		c.Add(scatter)
		if name != "" {
			c.Legend.Add(name, scatter)
		}
	}
}

func (c *chart) line(xys plotter.XYs, style draw.LineStyle) {
	if len(xys) == 0 || c.err != nil {
		return
	}
	var line *plotter.Line
	if line, c.err = plotter.NewLine(xys); c.err == nil {
		line.LineStyle = style
		c.Add(line)
	}
}

func (c *chart) figure(title, caption string, height vg.Length) (figure, error) {
	if c.err != nil {
		return figure{}, c.err
	}
	canvas := vgsvg.New(chartWidth, height)
	c.Draw(draw.Crop(draw.New(canvas), fontSlack, -fontSlack, 0, 0))
	var svg bytes.Buffer
	_, err := canvas.WriteTo(&svg)
	// A reader may lack the face that the text was measured in; Arial has its widths.
	image := bytes.ReplaceAll(svg.Bytes(), []byte("font-family:Liberation Sans"),
		[]byte("font-family:Liberation Sans,Arial,sans-serif"))
	return figure{
		title, caption, template.URL("data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(image)),
	}, err
}

func (f Study) figures() ([]figure, error) {
	var figures []figure
	charts := []func() (figure, error){f.goldChart, f.generationChart}
	if len(f.Test) > 0 {
		charts = append(charts, f.accuracyChart)
	}
	for _, draw := range charts {
		next, err := draw()
		if err != nil {
			return nil, err
		}
		figures = append(figures, next)
	}
	return figures, nil
}

func (f Study) accuracyChart() (figure, error) {
	const tolerance = 0.06
	c := newChart("Simulated strength", "Predicted strength")
	dashed := draw.LineStyle{Color: grey, Width: 0.7, Dashes: []vg.Length{3, 3}}
	c.line(plotter.XYs{{Y: tolerance}, {X: 1 - tolerance, Y: 1}}, dashed)
	c.line(plotter.XYs{{X: tolerance}, {X: 1, Y: 1 - tolerance}}, dashed)
	var xys plotter.XYs
	for _, trial := range f.Test {
		xys = append(xys, plotter.XY{X: trial.Simulated, Y: trial.Predicted})
	}
	c.points("", xys, draw.GlyphStyle{Color: paleBlue, Radius: 1.5, Shape: draw.CircleGlyph{}})
	percentAxis(&c.X)
	percentAxis(&c.Y)
	return c.figure("Predicted against simulated",
		"Each dot is a lineup that the network never saw. The dashed lines are 6 points off.", chartHeight)
}

func (f Study) generationChart() (figure, error) {
	c := newChart("Generation", "Best predicted strength")
	var ends plotter.XYLabels
	for _, curve := range f.Generations {
		xys := make(plotter.XYs, len(curve.Best))
		for i, best := range curve.Best {
			xys[i] = plotter.XY{X: float64(i), Y: best}
		}
		c.line(xys, draw.LineStyle{Color: blue, Width: 1.2})
		ends.XYs = append(ends.XYs, xys[len(xys)-1])
		ends.Labels = append(ends.Labels, fmt.Sprintf(" %d gold", curve.Level.Gold))
	}
	// The last level is the highest; the labels below it make way.
	const labelHeight = 0.04
	for i := len(ends.XYs) - 2; i >= 0; i-- {
		ends.XYs[i].Y = min(ends.XYs[i].Y, ends.XYs[i+1].Y-labelHeight)
	}
	labels, err := plotter.NewLabels(ends)
	if err != nil {
		return figure{}, err
	}
	for i := range labels.TextStyle {
		labels.TextStyle[i].Font, labels.TextStyle[i].YAlign = c.Legend.TextStyle.Font, draw.YCenter
	}
	c.Add(labels)
	percentAxis(&c.Y)
	return c.figure("Strongest lineup by generation",
		"One unconstrained search at each level, before its final polish.", chartHeight)
}

func (f Study) goldChart() (figure, error) {
	c := newChart("Gold", f.Measured()+" strength")
	var pool, mined, best plotter.XYs
	for _, row := range f.Pool {
		if row.Origin != dataset.Mined {
			pool = append(pool, plotter.XY{X: float64(f.Game.Gold(row.Lineup)), Y: row.Strength})
		}
	}
	for _, find := range f.Finds {
		if find.Origin == analysis.Swept {
			mined = append(mined, plotter.XY{X: float64(f.Game.Gold(find.Lineup)), Y: find.Strength()})
		}
	}
	for _, s := range f.Standings {
		best = append(best, plotter.XY{X: float64(f.Game.Gold(s.Strongest[0].Lineup)), Y: s.Strongest[0].Strength()})
	}
	c.points(f.playedTitle(), pool, draw.GlyphStyle{Color: paleGrey, Radius: 1.5, Shape: draw.CircleGlyph{}})
	c.points("Mined", mined, draw.GlyphStyle{Color: paleBlue, Radius: 2, Shape: draw.BoxGlyph{}})
	c.line(best, draw.LineStyle{Color: orange, Width: 1.2})
	c.points("Strongest of its level", best, draw.GlyphStyle{Color: orange, Radius: 4, Shape: draw.PyramidGlyph{}})
	percentAxis(&c.Y)
	return c.figure("Strength against gold",
		"The sweep's lineups, over the unmined lineups of the pool.", chartHeight)
}
