package pve

import "context"

// GapResult is how a lineup fares against enemies some levels above it.
type GapResult struct {
	// Gap is the enemy's own level minus the player's.
	Gap int
	// Meeting is how they fight with scaling.
	Meeting Meeting
	// Plain is without scaling, and Scaled with it. Each holds one wave and the boss.
	Plain, Scaled Results
}

// FightGaps fights the last wave of a run and its boss at each level gap, with
// scaling and without it, on the same seeds.
func (s *Simulator) FightGaps(ctx context.Context, run Run, playerLevel int, gaps []int) ([]GapResult, error) {
	run.Waves = run.Waves[max(len(run.Waves)-1, 0):]
	on, off := s.settings.Levels, s.settings.Levels
	on.Enabled, off.Enabled = true, false
	results := make([]GapResult, len(gaps))
	for i, gap := range gaps {
		var err error
		r := &results[i]
		r.Gap, r.Meeting = gap, on.Meet(playerLevel, playerLevel+gap)
		if r.Plain, err = s.Fight(ctx, run, off.Meet(playerLevel, playerLevel+gap)); err != nil {
			return nil, err
		}
		if r.Scaled, err = s.Fight(ctx, run, r.Meeting); err != nil {
			return nil, err
		}
	}
	return results, nil
}
