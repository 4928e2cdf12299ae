package study

import (
	"cmp"
	"context"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/internal/study/findings"
)

// confirm fights every find on seeds that nothing was trained or chosen on, and writes them.
func (s *Study) confirm(ctx context.Context, finds []analysis.Find, pool []game.Lineup) error {
	groups := map[int][]*analysis.Find{} // By the number of fights.
	few, total := min(s.preset.sweptFights, len(pool)), 0
	for i := range finds {
		each := len(pool)
		if finds[i].Origin == analysis.Swept {
			each = few
		}
		groups[each], total = append(groups[each], &finds[i]), total+each
	}
	s.Progress.Start("Re-fighting the finds", total)
	fights := new(judge.Budget)
	keeper, err := s.keeping(minedLedger, fights)
	if err != nil {
		return err
	}
	for each, group := range groups {
		rows := make([]dataset.Row, len(group))
		for i, find := range group {
			rows[i].Lineup = find.Lineup
		}
		if err := s.labellerOf(pool, keeper).Label(ctx, rows, each, s.Seed("verify")); err != nil {
			return err
		}
		for i, find := range group {
			find.Simulated = analysis.WinRate{Rate: rows[i].Strength, Fights: rows[i].Fights}
		}
	}
	return cmp.Or(putTable(s, minedLedger, keeper.Ledger(), 0), s.putFinds(minedFile, finds, fights.Spent()))
}

// refightRivals has the whole pool fight those of its lineups that might be as
// strong as a level's best. Their ratings rest on few fights, and the highest
// of many such ratings is likely to be a lucky one.
func (s *Study) refightRivals(ctx context.Context, finds []analysis.Find, pool []dataset.Row) error {
	var rivals []dataset.Row
	chosen := map[int]bool{}
	ranked := slices.SortedStableFunc(slices.Values(pool), dataset.ByStrength)
	for _, top := range findings.Standings(s.Game, finds, nil) {
		left := s.preset.rivals
		for i, row := range slices.Backward(ranked) { // From the strongest down.
			if left == 0 || stat.Wilson(row.Strength, row.Fights).High < top.Strongest[0].Simulated.Rate {
				break
			} else if !top.IsRival(s.Game, row) {
				continue
			}
			left--
			if !chosen[i] {
				chosen[i], rivals = true, append(rivals, row)
			}
		}
	}
	if rivals != nil {
		s.Progress.Start("Re-fighting their rivals", len(rivals)*len(pool))
	}
	return s.putLabels(ctx, rivalsFile, rivals, dataset.Lineups(pool), len(pool), s.Seed("rivals"))
}
