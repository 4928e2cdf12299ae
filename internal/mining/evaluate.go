package mining

import (
	"context"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

// Evaluate predicts the lineups' strength and, unless it is nil, their matchup with an opponent.
// If asked to simulate, it fights each against that opponent, and against any pool that it has.
func (m *Miner) Evaluate(
	ctx context.Context, lineups []game.Lineup, opponent *game.Lineup, simulate bool,
) ([]analysis.Rated, error) {
	rated := make([]analysis.Rated, len(lineups))
	for i, l := range lineups {
		if rated[i] = m.Models.Predict(l); opponent != nil {
			rated[i].Matchup = m.Models.matchup(l, *opponent)
		}
	}
	if simulate && m.Pool != nil {
		if err := m.fightPool(ctx, rated); err != nil {
			return nil, err
		}
	}
	if simulate && opponent != nil {
		if err := m.fightOpponent(ctx, rated, *opponent); err != nil {
			return nil, err
		}
	}
	return rated, nil
}

// fightPool fills in what is Simulated of each lineup.
func (m *Miner) fightPool(ctx context.Context, rated []analysis.Rated) error {
	rows := make([]dataset.Row, len(rated))
	for i := range rated {
		rows[i].Lineup = rated[i].Lineup
	}
	m.Progress.Start("Fighting the pool", len(rows)*len(m.Pool))
	labeller := dataset.Labeller{Game: m.Game, Judge: m.Judge, Pool: m.Pool, Fought: m.Progress.Advance}
	if err := labeller.Label(ctx, rows, len(m.Pool), rng.For(m.Seed, "evaluate")); err != nil {
		return err
	}
	for i, row := range rows {
		rated[i].Simulated = analysis.WinRate{Rate: row.Strength, Fights: row.Fights}
	}
	return nil
}

// fightOpponent fills in how each lineup does Against one. All fight on the same seeds,
// so that none's figure depends on the others.
func (m *Miner) fightOpponent(ctx context.Context, rated []analysis.Rated, opponent game.Lineup) error {
	m.Progress.Start("Fighting the opponent", len(rated))
	for i := range rated {
		arena := ga.Arena{
			Game: m.Game, Judge: m.Judge, Target: game.EvenMix(opponent), Seed: rng.For(m.Seed, "evaluate against"),
		}
		measured, err := arena.Measure(ctx, []game.Lineup{rated[i].Lineup}, confirmFights)
		if err != nil {
			return err
		}
		rated[i].Against = analysis.WinRateOf(measured[0])
		m.Progress.Advance(1)
	}
	return nil
}
