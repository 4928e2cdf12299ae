package report

import (
	"fmt"
	"math"

	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg/draw"

	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/smalltools/streaks"
	"github.com/lineuplab/muster/internal/stat"
)

// Procs is a chance under the pseudo-random distribution, beside plain chance.
type Procs struct {
	*streaks.Comparison
	Seed uint64
}

// Summary returns the comparison in words and tables.
func (p Procs) Summary() Summary {
	s := Summary{
		Game: fmt.Sprintf("A chance of %.10g%%", 100*p.Chance.Rate()), Title: "pseudo-random against plain",
		Basis: fmt.Sprintf("%s sampled rolls of each, seed %d", words.Count(p.Rolls), p.Seed),
		Parts: []Part{p.streakPart()},
	}
	if len(p.PRD.Exact) > 0 {
		s.Parts, s.charts = append(s.Parts, p.gapPart()), []drawing{p.chart}
	} else if p.Chance.Rate() > 0 {
		s.Cautions = []string{fmt.Sprintf("Gaps are listed only for a chance of %g%% or more.", 100*streaks.LeastRate)}
	}
	return s
}

func (p Procs) streakPart() Part {
	c, rate := p.Chance, p.Chance.Rate()
	constant, plainStreak := fmt.Sprintf("%.8f", c.Constant()), "no limit"
	if c.Constant() > 0 && c.Constant() < 1e-3 {
		constant = fmt.Sprintf("%.8g", c.Constant())
	} else if rate == 1 {
		plainStreak = "0"
	}
	note := "C = " + constant + ". The nth try since the last success succeeds with chance min(1, C × n)."
	if c.Pity() > 0 {
		note += fmt.Sprintf(" The pity cap makes it certain after %s misses, and C allows for that.",
			words.Count(c.Pity()))
	}
	sampledRate := func(w streaks.Way) string {
		e := stat.Wilson(float64(w.Hits)/float64(p.Rolls), p.Rolls)
		return fmt.Sprintf("%#.4g%% (%#.4g–%#.4g)", 100*e.Value, 100*e.Low, 100*e.High)
	}
	part := Part{
		Title:   "Constant and streaks",
		Note:    note,
		Columns: []Column{{"", Prose}, {"Pseudo-random", Figures}, {"Plain", Figures}},
		Rows: [][]string{
			{"Most misses in a row, possible", streak(c.MaxMisses()), plainStreak},
			{"Most misses in a row, sampled", words.Count(p.PRD.MostMisses), words.Count(p.Plain.MostMisses)},
			{"Rate, sampled (95% interval)", sampledRate(p.PRD), sampledRate(p.Plain)},
		},
	}
	if len(p.PRD.Exact) > 0 {
		gap := func(w streaks.Way) string { return fmt.Sprintf("%.2f ± %.2f", 1/rate, w.Deviation) }
		part.Rows = append(part.Rows, []string{"Tries for a success, mean ± deviation", gap(p.PRD), gap(p.Plain)})
	}
	return part
}

func streak(misses float64) string {
	switch {
	case math.IsInf(misses, 1):
		return "no limit"
	case misses > math.MaxInt32:
		return fmt.Sprintf("%.4g", misses)
	}
	return words.Count(int(misses))
}

func (p Procs) gapPart() Part {
	part := Part{
		Title: "Gaps", Note: "The share of successes by the number of tries that they take.",
		Columns: []Column{
			{"Tries", Figures}, {"Pseudo-random, exact", Figures},
			{"sampled", Figures}, {"Plain, exact", Figures}, {"sampled", Figures},
		},
	}
	for i := range p.PRD.Exact {
		from, to := p.Bin(i)
		row := []string{words.Count(from)}
		if to == 0 {
			row[0] += " or more"
		} else if to > from {
			row[0] += "–" + words.Count(to)
		}
		for _, share := range []float64{p.PRD.Exact[i], p.PRD.Sampled[i], p.Plain.Exact[i], p.Plain.Sampled[i]} {
			row = append(row, fmt.Sprintf("%.3f%%", 100*share))
		}
		part.Rows = append(part.Rows, row)
	}
	return part
}

func (p Procs) chart() (*figure, error) {
	c := newChart("Tries for a success", "Share of successes, in percent")
	closed := len(p.PRD.Exact) - 1
	along := func(shares []float64) plotter.XYs {
		xys := make(plotter.XYs, closed)
		for i := range xys {
			from, to := p.Bin(i)
			xys[i] = plotter.XY{X: float64(from+to) / 2, Y: 100 * shares[i]}
		}
		return xys
	}
	c.line(along(p.Plain.Exact), draw.LineStyle{Color: orange, Width: 1.2})
	c.line(along(p.PRD.Exact), draw.LineStyle{Color: blue, Width: 1.2})
	c.points("Pseudo-random", along(p.PRD.Sampled), blueDot)
	c.points("Plain", along(p.Plain.Sampled), orangeSquare)
	c.Y.Min, c.Legend.Top, c.X.Tick.Marker = 0, true, wholeTicks{}
	from, _ := p.Bin(closed)
	drawn, err := c.figure("Gaps between successes", fmt.Sprintf(
		"Lines are exact, and marks are sampled. "+
			"Under plain chance, %s of successes lie off the chart, at %s tries or more.",
		words.Precise(p.Plain.Exact[closed]),
		words.Count(from)),
		chartHeight)
	return &drawn, err
}
