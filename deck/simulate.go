package deck

import (
	"cmp"
	"context"

	"github.com/lineuplab/muster/internal/stat"
)

// Result is how a player fared.
type Result struct {
	Player Player
	Enemy  Enemy
	Runs   int
	Figures
	Spread Spread
	// Turns holds the figures of each turn, from the first.
	Turns []TurnFigures
	// Endless is nil unless some turn reached the limit of plays.
	Endless *Endless
	Convergence
}

// Figures are the measures of whole runs.
type Figures struct {
	// Damage is a run's damage past block, over its number of turns. Overkill counts.
	Damage stat.Estimate
	// Kill and Survival are the chances that the enemy dies, and that the player does not.
	Kill, Survival stat.Estimate
	// Health is the player's at the end.
	Health stat.Estimate
	// Score is what Search and Mine strive for. Against an enemy that never attacks
	// it is Damage. Otherwise it runs up to 100, with 25 each for the share of the
	// enemy's health taken, the kill, survival, and the share of health kept.
	Score stat.Estimate
}

// Spread is how damage a turn varies from run to run. P5 and P95 are percentiles.
type Spread struct{ Deviation, Least, P5, Median, P95, Most float64 }

// TurnFigures are the measures of one turn.
type TurnFigures struct {
	// Damage is this turn's, and Deviation its standard deviation among runs.
	Damage    stat.Estimate
	Deviation float64
	// Kill and Survival are the chances by the end of this turn.
	Kill, Survival stat.Estimate
}

// Convergence is how the figures settled as runs were added.
type Convergence struct {
	// Checkpoints has a row at 100, 200, 500, 1,000 runs and so on, and one for all of them.
	Checkpoints []Checkpoint
	// Imprecise says that the runs ran out before Options.Precision was reached.
	Imprecise bool
}

// Simulate plays a deck many times. Its errors are those of ctx, or name what
// is wrong with the player or the options.
func Simulate(ctx context.Context, p Player, o Options) (*Result, error) {
	if err := o.settle(p); err != nil {
		return nil, err
	}
	return simulate(ctx, p, "Playing runs", &o)
}

func simulate(ctx context.Context, p Player, title string, o *Options) (*Result, error) {
	s := newSeries(newTable(p, o), o)
	convergence, err := converge(ctx, s, title, o)
	if err != nil {
		return nil, err
	}
	result := s.result(p)
	result.Convergence = convergence
	return result, nil
}

func (s *series) advance(ctx context.Context, runs int) error {
	_, err := s.extend(ctx, runs)
	return err
}

func (s *series) checkpoint() Checkpoint {
	figures := s.tally.figures()
	return Checkpoint{s.tally.runs, figures.Damage, figures.Kill}
}

func (s *series) scale() float64 { return s.tally.damage.Measure(0).Value }

func (s *series) result(p Player) *Result {
	t := &s.tally
	p.Policy, p.Deck.Rules = cmp.Or(p.Policy, Greedy), s.table.rules
	r := &Result{
		Player: p, Enemy: s.table.foe, Runs: t.runs, Figures: t.figures(), Spread: t.spread(), Turns: t.byTurn(),
	}
	if t.cutOffs > 0 {
		r.Endless = &Endless{Runs: t.cutOffs, Combo: comboOf(s.table, s.options.Seed, t.firstCutOff)}
	}
	return r
}
