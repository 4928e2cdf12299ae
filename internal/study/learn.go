package study

import (
	"context"
	"fmt"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/parquet"
	"github.com/lineuplab/muster/internal/study/validation"
	"github.com/lineuplab/muster/model"
)

// minMatches is the fewest matches with placements that a model is fitted to.
const minMatches = 10

// placement is a row of placements.parquet.
type placement struct {
	parquet.Lineup
	Match     int32    `parquet:"match"`
	Placement int32    `parquet:"placement"`
	Round     int32    `parquet:"round"`
	Predicted *float64 `parquet:"predicted,optional"`
	Learned   float64  `parquet:"learned"`
}

// learner returns a learner of a history's placements, or nil if they are too few.
func (s *Study) learner(history *dataset.History) *validation.Learner {
	if history == nil {
		return nil
	}
	learner := &validation.Learner{Game: s.Game, Matches: validation.PlacedMatches(history), Workers: s.workers}
	if learner.Distinct() < minMatches {
		return nil
	}
	return learner
}

// checkTeachable refuses a study that has neither fights nor placements to learn from.
func (s *Study) checkTeachable() error {
	if s.Game.HistoryOnly && s.learner(s.history) == nil {
		return fault.Inputf("%s has no combat numbers, so nothing can be simulated. To learn from history alone, give --matches with at least "+
			"%d matches that have placements; or give your own win rates to muster train --labels", s.Game.Name, minMatches)
	}
	return nil
}

// learn fits the history model, and rates each real board by a model that was
// not fitted to its match.
func (s *Study) learn(ctx context.Context) (err error) {
	learner := s.learner(s.history)
	if learner == nil && s.history != nil {
		s.progress.Notice(fmt.Sprintf("the history has fewer than %d matches with placements, so no model is fitted to them", minMatches))
	}
	if learner == nil || s.done(historyModelFile, placementsFile) {
		return nil
	}
	if !s.Game.HistoryOnly {
		if learner.From, err = s.model(firstModelFile); err != nil {
			return err
		}
	}
	s.progress.Start("Learning from the placements", 2)
	if err := learner.Rate(ctx, learner.Matches); err != nil {
		return err
	}
	s.progress.Advance(1)
	m, err := learner.Fit(ctx)
	if err != nil {
		return err
	}
	if err := s.putPlacements(learner.Matches, learner.From); err != nil {
		return err
	}
	return s.putModel(historyModelFile, m, nil)
}

func (s *Study) putPlacements(matches []validation.Match, network *model.Model) error {
	var records []placement
	for board := range validation.Boards(matches) {
		records = append(records, placement{
			parquet.Describe(s.Game, board.Lineup), int32(board.Match), int32(board.Placement), int32(board.Round),
			predict(network, board.Lineup), board.Learned,
		})
	}
	return putTable(s.folder, placementsFile, records, 0)
}

// Agreement returns how well the study's models agree with its own history, or
// nil if that has too few placements.
func (s *Study) Agreement() (*validation.Validation, error) {
	learner := s.learner(s.history)
	if learner == nil {
		return nil, nil
	}
	records, err := read(s.folder, placementsFile, parquet.Read[placement])
	if err != nil {
		return nil, err
	}
	for board := range validation.Boards(learner.Matches) {
		if len(records) == 0 {
			return nil, fault.Inputf("%s has fewer boards than the study's history", s.Path(placementsFile))
		}
		if board.Learned = records[0].Learned; records[0].Predicted != nil {
			board.Predicted = *records[0].Predicted
		}
		records = records[1:]
	}
	ratings := []validation.Rating{validation.ByPredicted, validation.ByLearned}
	if s.Game.HistoryOnly {
		ratings = ratings[1:]
	}
	v, err := validation.Validate(s.Game, learner.Matches, ratings...)
	return &v, err
}
