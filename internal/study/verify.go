package study

import (
	"context"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/stat"
)

// verify fights every find on seeds that nothing was trained or chosen on.
func (s *Study) verify(ctx context.Context, finds []analysis.Find, pool []game.Lineup) (fought int, err error) {
	groups := map[int][]*analysis.Find{} // By the number of fights.
	few, total := min(s.plan.sweptFights, len(pool)), 0
	for i := range finds {
		fights := len(pool)
		if finds[i].Stage == analysis.Swept {
			fights = few
		}
		groups[fights], total = append(groups[fights], &finds[i]), total+fights
	}
	s.progress.Start("Re-fighting the finds", total)
	for fights, group := range groups {
		rows := make([]dataset.Row, len(group))
		for i, find := range group {
			rows[i].Lineup = find.Lineup
		}
		if err := s.labeller(pool, &fought).Label(ctx, rows, fights, s.seed("verify")); err != nil {
			return 0, err
		}
		for i, find := range group {
			find.Simulated, find.Fights = rows[i].Strength, rows[i].Fights
		}
	}
	return fought, nil
}

// refightRivals has the whole pool fight those of its lineups that might be as
// strong as a level's best. Their ratings rest on few fights, and the highest
// of many such ratings is likely to be a lucky one.
func (s *Study) refightRivals(ctx context.Context, finds []analysis.Find, pool []dataset.Row) error {
	const mostAtLevel = 8
	var rivals []dataset.Row
	chosen := map[int]bool{}
	for _, standing := range analysis.Standings(s.Game, finds, nil) {
		left := mostAtLevel
		for i, row := range slices.Backward(pool) { // From the strongest down.
			if _, high := stat.Wilson(row.Strength, row.Fights); left == 0 || high < standing.Best[0].Simulated {
				break
			}
			if standing.IsRival(s.Game, row) {
				if left--; !chosen[i] {
					chosen[i], rivals = true, append(rivals, row)
				}
			}
		}
	}
	fought := 0
	if rivals != nil {
		s.progress.Start("Re-fighting their rivals", len(rivals)*len(pool))
	}
	if err := s.labeller(dataset.Lineups(pool), &fought).Label(ctx, rivals, len(pool), s.seed("rivals")); err != nil {
		return err
	}
	return s.putRows(rivalsFile, rivals, fought)
}

// ratedPool returns the pool, with the better labels of the rivals that were re-fought.
func (s *Study) ratedPool() ([]dataset.Row, error) {
	pool, err := s.rows(poolFile)
	if err != nil {
		return nil, err
	}
	rivals, err := s.rows(rivalsFile)
	labels := map[string]dataset.Label{}
	for _, rival := range rivals {
		labels[s.Game.Format(rival.Lineup)] = rival.Label
	}
	for i := range pool {
		if label, ok := labels[s.Game.Format(pool[i].Lineup)]; ok {
			pool[i].Label = label
		}
	}
	return pool, err
}
