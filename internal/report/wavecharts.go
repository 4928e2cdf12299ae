package report

import (
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg/draw"

	"github.com/lineuplab/muster/pve"
)

// byWave returns a point for each wave, from its index.
func (w *Waves) byWave(y func(i int) float64) plotter.XYs {
	xys := make(plotter.XYs, len(w.Run.Waves))
	for i, wave := range w.Run.Waves {
		xys[i] = plotter.XY{X: float64(wave.Number), Y: y(i)}
	}
	return xys
}

// countedFigure finishes a chart whose x axis counts, and whose y axis starts at zero.
func (c *chart) countedFigure(title, caption string) (*figure, error) {
	const headroom = 1.05
	c.X.Tick.Marker, c.Y.Min, c.Y.Max = wholeTicks{}, 0, c.Y.Max*headroom
	c.Legend.Padding = 2
	drawn, err := c.figure(title, caption, chartHeight)
	return &drawn, err
}

// timeChart returns nil if nothing was fought.
func (w *Waves) timeChart() (*figure, error) {
	if w.Results == nil {
		return nil, nil
	}
	c := newChart("Wave", "Seconds to clear")
	c.markedLine("Planned", w.byWave(func(i int) float64 { return w.Run.Waves[i].TargetSeconds }), greyTriangle)
	var cleared plotter.XYs
	for i, r := range w.Results.Waves {
		x := float64(w.Run.Waves[i].Number)
		if r.Cleared > 0 {
			c.line(plotter.XYs{{X: x, Y: r.Seconds.Low}, {X: x, Y: r.Seconds.High}}, whisker)
			cleared = append(cleared, plotter.XY{X: x, Y: r.Seconds.Value})
		}
	}
	c.points("Simulated", cleared, blueDot)
	return c.countedFigure("Planned against actual clear time",
		"Planned against actual clear time. Upright lines are 95% intervals of the mean.")
}

func (w *Waves) healthChart() (*figure, error) {
	c := newChart("Wave", "Enemy health")
	of := func(counts func(pve.Kind) bool) plotter.XYs {
		return w.byWave(func(i int) (health float64) {
			for _, g := range w.Run.Waves[i].Groups {
				if counts(g.Kind) {
					health += float64(g.Count) * g.Health
				}
			}
			return health
		})
	}
	c.markedLine("All", of(func(pve.Kind) bool { return true }), blueDot)
	c.markedLine("Heavies", of(func(k pve.Kind) bool { return k == pve.Heavy }), orangeSquare)
	c.markedLine("Specials", of(pve.Kind.Special), greyTriangle)
	c.Legend.Top, c.Legend.Left = true, true
	if c.Y.Max >= 10 { // Less is told by its decimals.
		c.Y.Tick.Marker = wholeTicks{}
	}
	return c.countedFigure("The budget of each wave",
		"The budget of each wave, and the parts of it that heavies and specials take.")
}

func (w *Waves) playerChart() (*figure, error) {
	c := newChart("Wave", "Difficulty")
	marks := []draw.GlyphStyle{orangeSquare, greyTriangle, blueDot}
	for i, p := range w.Players {
		difficulty := w.byWave(func(i int) float64 { return p.Steps[i].Difficulty })
		c.markedLine(capitalized(p.Name), difficulty, marks[i%len(marks)])
	}
	return c.countedFigure("How difficulty settles", "How dynamic difficulty settles for players of different skill.")
}

func (w *Waves) gapChart() (*figure, error) {
	c := newChart("Levels by which the enemy is higher", "Simulated win rate")
	of := func(result func(pve.GapResult) pve.Result) (xys plotter.XYs) {
		for _, gap := range w.Gaps {
			xys = append(xys, plotter.XY{X: float64(gap.Gap), Y: result(gap).WinRate()})
		}
		return xys
	}
	c.markedLine("Wave, without", of(func(g pve.GapResult) pve.Result { return g.Plain.Waves[0] }), orangeSquare)
	c.markedLine("Boss, without", of(func(g pve.GapResult) pve.Result { return g.Plain.Boss }),
		draw.GlyphStyle{Color: orange, Radius: 5, Shape: draw.SquareGlyph{}})
	c.markedLine("Wave, with", of(func(g pve.GapResult) pve.Result { return g.Scaled.Waves[0] }), blueDot)
	c.markedLine("Boss, with", of(func(g pve.GapResult) pve.Result { return g.Scaled.Boss }),
		draw.GlyphStyle{Color: blue, Radius: 5, Shape: draw.RingGlyph{}})
	percentAxis(&c.Y)
	c.Legend.Left = true
	return c.countedFigure("Win rate by level gap", "Win rate by level gap, without level scaling and with it.")
}
