package report

import (
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/lineuplab/muster/deck"
	"github.com/lineuplab/muster/internal/format/words"
)

// deckLine is a result as a line of a chart. One that is alone needs no name.
type deckLine struct {
	name string
	*deck.Result
}

// The looks of a chart's first deck and its second.
var (
	deckColors = [...]color.Color{blue, orange}
	deckShapes = [...]draw.GlyphDrawer{draw.CircleGlyph{}, draw.BoxGlyph{}}
	openShapes = [...]draw.GlyphDrawer{draw.RingGlyph{}, draw.SquareGlyph{}}
)

func (l deckLine) legend() string {
	if l.name == "" {
		return ""
	}
	return fmt.Sprintf("%s: %.20s, %s", l.name, l.Player.Deck.Name, l.Player.Policy)
}

func (l deckLine) byTurn(value func(deck.TurnFigures) float64) plotter.XYs {
	xys := make(plotter.XYs, len(l.Turns))
	for i, turn := range l.Turns {
		xys[i] = plotter.XY{X: float64(i + 1), Y: value(turn)}
	}
	return xys
}

// newTurnChart returns a chart over whole turns, with its legend to the left of the first.
func newTurnChart(yLabel string, turns int) *chart {
	const mostLabels, legendRoom = 10, 0.25
	c := newChart("Turn", yLabel)
	var ticks plot.ConstantTicks
	for turn := 1; turn <= turns; turn += (turns + mostLabels - 1) / mostLabels {
		ticks = append(ticks, plot.Tick{Value: float64(turn), Label: strconv.Itoa(turn)})
	}
	c.X.Min, c.X.Max, c.X.Tick.Marker = 1-legendRoom*float64(turns), float64(turns)+0.2, ticks
	c.Legend.Top, c.Legend.Left = true, true
	return c
}

func damageChart(lines ...deckLine) drawing {
	return func() (*figure, error) {
		c := newTurnChart("Damage", len(lines[0].Turns))
		for i, l := range lines {
			xys := l.byTurn(func(t deck.TurnFigures) float64 { return t.Damage.Value })
			for turn := range xys {
				xys[turn].X += 0.08 * float64(i) // Or one deck's upright lines would hide the other's.
				at, deviation := xys[turn], l.Turns[turn].Deviation
				c.line(plotter.XYs{{X: at.X, Y: max(at.Y-deviation, 0)}, {X: at.X, Y: at.Y + deviation}}, whisker)
			}
			c.line(xys, draw.LineStyle{Color: deckColors[i], Width: 1.2})
			c.points(l.legend(), xys, draw.GlyphStyle{Color: deckColors[i], Radius: 3, Shape: deckShapes[i]})
		}
		c.Y.Min, c.Y.Max = 0, 1.1*c.Y.Max // The legend needs the room.
		drawn, err := c.figure("Damage by turn",
			"The mean damage of each turn. Upright lines reach one standard deviation either way.", chartHeight)
		return &drawn, err
	}
}

func chanceChart(lines ...deckLine) drawing {
	return func() (*figure, error) {
		c := newTurnChart("Chance by the end of the turn", len(lines[0].Turns))
		caption := "The chance that the enemy is dead."
		for i, l := range lines {
			kills := l.byTurn(func(t deck.TurnFigures) float64 { return t.Kill.Value })
			c.line(kills, draw.LineStyle{Color: deckColors[i], Width: 1.2})
			c.points(strings.TrimSpace(l.name+" kills"), kills,
				draw.GlyphStyle{Color: deckColors[i], Radius: 3, Shape: deckShapes[i]})
			if l.Enemy.Attacks() {
				caption = "The chances that the enemy is dead, and that the player is alive."
				lives := l.byTurn(func(t deck.TurnFigures) float64 { return t.Survival.Value })
				c.line(lives, draw.LineStyle{Color: deckColors[i], Width: 1, Dashes: []vg.Length{3, 3}})
				c.points(strings.TrimSpace(l.name+" survives"), lives,
					draw.GlyphStyle{Color: deckColors[i], Radius: 3.5, Shape: openShapes[i]})
			}
		}
		percentAxis(&c.Y)
		drawn, err := c.figure("Chances by turn", caption, chartHeight)
		return &drawn, err
	}
}

func convergenceChart(convergence deck.Convergence, yLabel string) drawing {
	return func() (*figure, error) {
		rows := convergence.Checkpoints
		if len(rows) < 2 {
			return nil, nil
		}
		c := newChart("Runs", yLabel)
		dots := make(plotter.XYs, len(rows))
		for i, row := range rows {
			dots[i] = plotter.XY{X: float64(row.Runs), Y: row.Damage.Value}
			c.line(plotter.XYs{{X: dots[i].X, Y: row.Damage.Low}, {X: dots[i].X, Y: row.Damage.High}}, whisker)
		}
		last := dots[len(dots)-1]
		c.line(plotter.XYs{{X: dots[0].X, Y: last.Y}, last}, zeroLine)
		c.points("", dots, draw.GlyphStyle{Color: blue, Radius: 2.5, Shape: draw.CircleGlyph{}})
		var ticks plot.ConstantTicks
		for runs := rows[0].Runs; runs <= rows[len(rows)-1].Runs; runs *= 10 {
			ticks = append(ticks, plot.Tick{Value: float64(runs), Label: words.Count(runs)})
		}
		c.X.Min, c.X.Scale, c.X.Tick.Marker = 0.8*c.X.Min, plot.LogScale{}, ticks
		drawn, err := c.figure("Convergence", "The estimate as runs are added. Upright lines are 95% intervals.",
			chartHeight)
		return &drawn, err
	}
}

func evolutionChart(m *deck.Mined) drawing {
	return func() (*figure, error) {
		c := newChart("Generation", "Best "+scoreTitle(m.Enemy))
		xys := make(plotter.XYs, len(m.BestByGeneration))
		for i, best := range m.BestByGeneration {
			xys[i] = plotter.XY{X: float64(i + 1), Y: best}
		}
		c.line(plotter.XYs{{X: 1, Y: m.Score.Value}, {X: float64(len(xys)), Y: m.Score.Value}}, zeroLine)
		c.line(xys, draw.LineStyle{Color: blue, Width: 1.2})
		c.X.Min, c.Y.Min, c.Y.Max = 0, 0, 1.05*c.Y.Max
		drawn, err := c.figure(
			"Best deck by generation",
			"The best deck so far, on the seeds that it was bred on. The dashed line is the winner on fresh seeds.",
			chartHeight,
		)
		return &drawn, err
	}
}
