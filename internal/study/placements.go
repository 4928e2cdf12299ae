package study

import (
	"context"
	"fmt"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/parquet"
	"github.com/lineuplab/muster/internal/mining"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/study/validation"
)

// The model that learns from the placements of history.

const (
	placementsFile   = "placements.parquet"
	historyModelFile = "history-model.muster"
)

// placementFiles names none if the history has too few placements.
func placementFiles(s *Study) []string {
	if s.Learner(s.History) == nil {
		return nil
	}
	return []string{placementsFile, historyModelFile}
}

// MinMatches is the fewest matches with placements that a model is fitted to.
const MinMatches = 10

// placement is a row of placements.parquet.
type placement struct {
	parquet.Lineup
	Match     int32    `parquet:"match"`
	Placement int32    `parquet:"placement"`
	Round     int32    `parquet:"round"`
	Predicted *float64 `parquet:"predicted,optional"`
	Learned   float64  `parquet:"learned"`
}

// Learner returns a learner of a history's placements, or nil if they are too few.
func (s *Study) Learner(history *dataset.History) *validation.Learner {
	if history == nil {
		return nil
	}
	learner := &validation.Learner{Game: s.Game, Matches: validation.PlacedMatches(history), Workers: s.Workers}
	if learner.Distinct() < MinMatches {
		return nil
	}
	return learner
}

// checkTeachable refuses a study that has neither fights nor placements to learn from.
func (s *Study) checkTeachable() error {
	if s.Game.HistoryOnly && s.Learner(s.History) == nil {
		return fault.Inputf("%s has no combat numbers, so nothing can be simulated. To learn from history alone, "+
			"give --matches with at least %d matches that have placements; "+
			"or give your own win rates to muster train --labels", s.Game.Name, MinMatches)
	}
	return nil
}

// learnPlacements fits the history model, and rates each real board by a model that was
// not fitted to its match.
func (s *Study) learnPlacements(ctx context.Context) (err error) {
	if err := s.checkTeachable(); err != nil {
		return err
	}
	learner := s.Learner(s.History)
	if learner == nil && s.History != nil {
		s.Progress.Notice(fmt.Sprintf("the history has fewer than %d matches with placements, "+
			"so no model is fitted to them", MinMatches))
	}
	if learner == nil || s.has(historyModelFile, placementsFile) {
		return nil
	}
	if learner.From, err = s.FirstModel(); err != nil {
		return err
	}
	s.Progress.Start("Learning from the placements", 2)
	if err := learner.Rate(ctx, learner.Matches); err != nil {
		return err
	}
	s.Progress.Advance(1)
	m, err := learner.Fit(ctx)
	if err != nil {
		return err
	}
	var rows []placement
	for board := range validation.Boards(learner.Matches) {
		rows = append(rows, placement{
			Lineup: parquet.Describe(s.Game, board.Lineup),
			Match:  int32(board.Match), Placement: int32(board.Placement), Round: int32(board.Round),
			Predicted: mining.Models{Fights: learner.From}.Predict(board.Lineup).Predicted, Learned: board.Learned,
		})
	}
	if err := putTable(s, placementsFile, rows, 0); err != nil {
		return err
	}
	return s.putModel(historyModelFile, m, nil)
}

// gatherAgreement finds how well the study's models agree with its own history.
func (s *Study) gatherAgreement(f *findings.Study) error {
	learner := s.Learner(s.History)
	if learner == nil {
		return nil
	}
	rows, err := readTable[placement](s, placementsFile)
	if err != nil {
		return err
	}
	ratings := []validation.Rating{validation.ByLearned}
	for board := range validation.Boards(learner.Matches) {
		if len(rows) == 0 {
			return fault.Inputf("%s has fewer boards than the study's history", s.Folder.Path(placementsFile))
		}
		board.Learned = rows[0].Learned
		if rows[0].Predicted != nil {
			board.Predicted = *rows[0].Predicted
			ratings = []validation.Rating{validation.ByPredicted, validation.ByLearned}
		}
		rows = rows[1:]
	}
	v, err := validation.Validate(s.Game, learner.Matches, ratings...)
	f.Validation = &v
	return err
}
