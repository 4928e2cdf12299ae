package deck

import (
	"context"

	"github.com/lineuplab/muster/internal/stat"
)

// Comparison is how two players fared on the same shuffles.
type Comparison struct {
	A, B *Result
	// Difference is A less B, with intervals over the pairs of runs.
	Difference Figures
	// Saving is how many times the runs it would take to know the difference in
	// damage as well without pairing.
	Saving float64
	// Convergence is that of the difference. A and B have none of their own.
	Convergence
}

// Compare plays two players on paired shuffles: in each pair of runs, the cards
// that the decks share come in the same order, and a card of one alone comes
// where a card of the other alone does. So luck mostly cancels between decks
// that are alike. Its errors are as those of Simulate.
func Compare(ctx context.Context, a, b Player, o Options) (*Comparison, error) {
	if err := o.settle(a, b); err != nil {
		return nil, err
	}
	return compare(ctx, a, b, "Playing pairs of runs", &o)
}

func compare(ctx context.Context, a, b Player, title string, o *Options) (*Comparison, error) {
	p := &pairs{a: newSeries(newTable(a, o), o), b: newSeries(newTable(b, o), o)}
	p.b.table.pairWith(p.a.table)
	convergence, err := converge(ctx, p, title, o)
	if err != nil {
		return nil, err
	}
	return &Comparison{
		A: p.a.result(a), B: p.b.result(b), Difference: p.difference(), Saving: p.saving(), Convergence: convergence,
	}, nil
}

// pairs plays two series in step, and sums up their differences.
type pairs struct {
	a, b                                  *series
	damage, kill, survival, health, score stat.Mean
}

func (p *pairs) advance(ctx context.Context, runs int) error {
	as, err := p.a.extend(ctx, runs)
	if err != nil {
		return err
	}
	bs, err := p.b.extend(ctx, runs)
	if err != nil {
		return err
	}
	for i := range as {
		a, b := &as[i], &bs[i]
		p.damage.Add(p.a.tally.perTurn(a.total-b.total), 1)
		p.kill.Add(oneIf(a.killTurn > 0)-oneIf(b.killTurn > 0), 1)
		p.survival.Add(oneIf(a.deathTurn == 0)-oneIf(b.deathTurn == 0), 1)
		p.health.Add(float64(a.health-b.health), 1)
		p.score.Add(a.score-b.score, 1)
	}
	return nil
}

func (p *pairs) difference() Figures {
	chance := func(m *stat.Mean) stat.Estimate {
		return m.Measure(1).Estimate().Within(-1, 1)
	}
	step := p.a.tally.perTurn(1)
	return Figures{
		p.damage.Measure(step).Estimate(), chance(&p.kill), chance(&p.survival),
		p.health.Measure(1).Estimate(), p.score.Measure(step).Estimate(),
	}
}

func (p *pairs) checkpoint() Checkpoint {
	difference := p.difference()
	return Checkpoint{p.damage.Count, difference.Damage, difference.Kill}
}

func (p *pairs) scale() float64 { return p.a.scale() }

func (p *pairs) saving() float64 {
	variance := func(m *stat.Mean) float64 {
		spread := m.Measure(p.a.tally.perTurn(1)).Error
		return float64(spread * spread)
	}
	return (variance(&p.a.tally.damage) + variance(&p.b.tally.damage)) / variance(&p.damage)
}
