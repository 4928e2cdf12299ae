package analysis

import (
	"context"
	"math"
	"slices"

	gonumstat "gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/lineuplab/muster/analysis/internal/equilibrium"
	"github.com/lineuplab/muster/internal/stat"
)

// redraws is how many equilibria an interval is taken from.
const redraws = 80

// newEstimate takes the middle 95% of some draws, widened to hold the value.
func newEstimate(value float64, draws []float64) stat.Estimate {
	slices.Sort(draws)
	quantile := func(p float64) float64 { return gonumstat.Quantile(p, gonumstat.Empirical, draws, nil) }
	return stat.Estimate{Value: value, Low: min(value, quantile(0.025)), High: max(value, quantile(0.975))}
}

// estimate sets a meta's Viable, and the intervals of its shares. It solves the league
// again and again, redrawn. The families hold each archetype's lineups.
func (g *league) estimate(ctx context.Context, m *Meta, families [][]int) error {
	shares, draws := make([]float64, len(families)), make([][]float64, len(families))
	viable := make([]float64, redraws)
	for draw := range viable {
		if err := ctx.Err(); err != nil {
			return err
		}
		solved := g.soften(g.redraw(families))
		for i, family := range families {
			shares[i] = sumAt(solved, family)
			draws[i] = append(draws[i], shares[i])
		}
		viable[draw] = min(equilibrium.Effective(shares), float64(len(shares)))
	}
	for i := range m.Archetypes {
		shares[i] = m.Archetypes[i].Share.Value
		m.Archetypes[i].Share = newEstimate(shares[i], draws[i])
	}
	m.Viable = newEstimate(equilibrium.Effective(shares), viable)
	m.Doubt()
	return nil
}

// redraw returns the win rates of a league that might have come about instead. Each is drawn from
// those that its fights leave likely (the Jeffreys posterior). And the search might have missed any
// build but an archetype's first: as in a bootstrap, one in e is left out, and loses to the rest.
func (g *league) redraw(families [][]int) func(i, j int) float64 {
	missed := make([]float64, len(g.Builds))
	for _, family := range families {
		for _, i := range family[1:] {
			if g.random.Float64() < 1/math.E {
				missed[i] = 1
			}
		}
	}
	return func(i, j int) float64 {
		if missed[i] != missed[j] {
			return missed[j]
		}
		w := g.winRate(i, j)
		wins := w.Rate * float64(w.Fights)
		return distuv.Beta{Alpha: wins + 0.5, Beta: float64(w.Fights) - wins + 0.5, Src: &g.random}.Rand()
	}
}

// Doubt takes away the intervals of a meta that its check has beaten: they then allow any
// shares. The luck of the fights says nothing of how far a lineup that is missing would move them.
func (m *Meta) Doubt() {
	if m.Settled() {
		return
	}
	for i := range m.Archetypes {
		m.Archetypes[i].Share.Low, m.Archetypes[i].Share.High = 0, 1
	}
	m.Viable.Low, m.Viable.High = 1, float64(len(m.Archetypes)+1)
}

func sumAt(values []float64, indexes []int) (sum float64) {
	for _, i := range indexes {
		sum += values[i]
	}
	return min(sum, 1)
}
