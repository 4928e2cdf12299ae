package study

import (
	"cmp"
	"context"
	"slices"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/mining"
)

// The start of the sweep stage, in which the first network says where the strong lineups may be.

const (
	scoutedFile       = "scouted.parquet"
	scoutedFightsFile = "fights/scouted.parquet"
)

// scout returns what a sweep with the first network finds.
func (s *Study) scout(ctx context.Context) ([]game.Lineup, error) {
	if !s.has(scoutedFile, scoutedFightsFile) {
		first, errFirst := s.FirstModel()
		pool, errPool := s.Pool()
		if err := cmp.Or(errFirst, errPool); err != nil {
			return nil, err
		}
		if err := s.labelScouted(ctx, s.Miner(mining.Models{Fights: first}, pool)); err != nil {
			return nil, err
		}
	}
	rows, err := s.rows(scoutedFile)
	return dataset.Lineups(slices.DeleteFunc(rows, func(r dataset.Row) bool { return r.Origin != dataset.Mined })), err
}

// labelScouted labels what a miner's sweep finds, and lineups close to those, where the
// next sweep will look. Lineups of the test set stay out.
func (s *Study) labelScouted(ctx context.Context, miner *mining.Miner) error {
	test, err := s.rows(testFile)
	if err != nil {
		return err
	}
	searches, err := miner.Sweep(ctx, s.Game.Mining.Levels, miner.Options(s.preset.scout, "scout"), s.track("Scouting"))
	if err != nil {
		return err
	}
	found := newFinds(new(game.Set), searches)
	rows, sampler := dataset.Rows(dataset.Mined, found...), s.sampler(nil)
	for i, lineup := range found {
		for j := range s.preset.neighbours {
			seed := s.Seed("neighbour", uint64(i), uint64(j))
			rows = append(rows, dataset.Row{Entry: sampler.Neighbour(lineup, seed)})
		}
	}
	seen := game.NewSet(dataset.Lineups(test)...)
	rows = slices.DeleteFunc(rows, func(row dataset.Row) bool { return !seen.Add(row.Lineup) })
	s.Progress.Start("Labelling the finds", len(rows)*min(s.preset.findFights, len(miner.Pool)))
	seed := s.Seed("scout fights")
	return s.putPractice(ctx, scoutedFile, scoutedFightsFile, rows, miner.Pool, s.preset.findFights, seed)
}

// newFinds returns the searches' lineups that were new to a set, and adds them.
func newFinds(seen *game.Set, searches []ga.Search) (lineups []game.Lineup) {
	for _, search := range searches {
		for _, find := range search.Finds {
			if seen.Add(find.Lineup) {
				lineups = append(lineups, find.Lineup)
			}
		}
	}
	return lineups
}
