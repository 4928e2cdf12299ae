package study

import (
	"context"
	"errors"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/standing"
	"github.com/lineuplab/muster/internal/stat"
)

// confirm writes the finds and their rivals, with what fights show of them.
func (s *Study) confirm(ctx context.Context, finds []analysis.Find, pool []dataset.Row) error {
	if s.Game.HistoryOnly {
		return errors.Join(s.putFinds(finds, 0), s.putRows(rivalsFile, nil, 0))
	}
	fought, err := s.verify(ctx, finds, dataset.Lineups(pool))
	if err != nil {
		return err
	}
	if err := s.putFinds(finds, fought); err != nil {
		return err
	}
	return s.refightRivals(ctx, finds, pool)
}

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
	var rivals []dataset.Row
	chosen := map[int]bool{}
	for _, top := range standing.All(s.Game, finds, nil) {
		left := s.plan.rivals
		for i, row := range slices.Backward(pool) { // From the strongest down.
			if _, high := stat.Wilson(row.Strength, row.Fights); left == 0 || high < top.Best[0].Simulated {
				break
			}
			if top.IsRival(s.Game, row) {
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

// ratedPool returns the pool, with the better labels of the rivals that were
// re-fought. Where nothing can be simulated, its strengths are predictions.
func (s *Study) ratedPool() ([]dataset.Row, error) {
	pool, err := s.rows(poolFile)
	if err != nil {
		return nil, err
	}
	if s.Game.HistoryOnly {
		m, err := s.model(modelFile)
		for i := 0; err == nil && i < len(pool); i++ {
			pool[i].Strength = m.Strength(pool[i].Lineup)
		}
		return pool, err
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
