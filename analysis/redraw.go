package analysis

import (
	"context"
	"slices"

	gonumstat "gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/lineuplab/muster/analysis/internal/equilibrium"
	"github.com/lineuplab/muster/internal/parallel"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/stat"
)

// redraws is how many equilibria an interval is taken from.
const redraws = 120

// newEstimate takes the middle 95% of some draws, widened to hold the value.
func newEstimate(value float64, draws []float64) stat.Estimate {
	slices.Sort(draws)
	quantile := func(p float64) float64 { return gonumstat.Quantile(p, gonumstat.Empirical, draws, nil) }
	return stat.Estimate{Value: value, Low: min(value, quantile(0.025)), High: max(value, quantile(0.975))}
}

// estimate sets Viable, and the intervals of the shares. It solves the game
// again and again, with each matchup redrawn from the win rates that its fights
// leave likely (the Jeffreys posterior).
func (m *Meta) estimate(ctx context.Context, workers int, seed uint64) error {
	solved, viable := make([][]float64, redraws), make([]float64, redraws)
	err := parallel.For(ctx, workers, redraws, func(_, draw int) (err error) {
		random := rng.New(seed, uint64(draw))
		solved[draw], err = equilibrium.Solve(crossTable(len(m.Matchups), 0.5, func(i, j int) (float64, float64) {
			w := m.Matchups[i][j]
			rate := distuv.Beta{
				Alpha: w.Rate*float64(w.Fights) + 0.5, Beta: (1-w.Rate)*float64(w.Fights) + 0.5, Src: &random,
			}.Rand()
			return rate, 1 - rate
		}))
		viable[draw] = equilibrium.Effective(solved[draw])
		return err
	})
	if err != nil {
		return err
	}
	shares, draws := make([]float64, len(m.Archetypes)), make([]float64, redraws)
	for i := range m.Archetypes {
		for draw := range draws {
			draws[draw] = solved[draw][i]
		}
		shares[i] = m.Archetypes[i].Share.Value
		m.Archetypes[i].Share = newEstimate(shares[i], draws)
	}
	m.Viable = newEstimate(equilibrium.Effective(shares), viable)
	return nil
}
