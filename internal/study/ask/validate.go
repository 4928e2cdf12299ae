package ask

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/study/store"
	"github.com/lineuplab/muster/internal/study/validation"
	"github.com/lineuplab/muster/model"
)

// Validate holds the study against the placements in the request's matches, or else in
// its own. Each board has a number of fights against the pool. The request may name
// another version of the game, to see if that agrees any better.
func Validate(ctx context.Context, s *study.Study, fights int) (*findings.Validation, error) {
	if err := s.KeepHistory(); err != nil { // It is what is learned from.
		return nil, err
	}
	given, err := s.ReadMatches(ctx)
	v := &findings.Validation{Game: s.Game, History: cmp.Or(given, s.History)}
	if err != nil {
		return nil, err
	} else if v.History == nil {
		return nil, fault.Inputf("the study has no match history; give a file of matches with --matches")
	}
	matches := validation.PlacedMatches(v.History)
	if len(matches) == 0 {
		return nil, fault.Inputf("no match has two boards with different placements, so there is nothing to order; " +
			"see docs/matches.md for the columns")
	}
	var ratings []validation.Rating
	var network *model.Model
	if !s.Game.HistoryOnly {
		if v.Fights, err = simulateBoards(ctx, s, matches, fights); err != nil {
			return nil, err
		}
		if network, err = predictBoards(s, matches); err != nil {
			return nil, err
		}
		ratings = append(ratings, validation.BySimulated)
	}
	if network != nil {
		ratings = append(ratings, validation.ByPredicted)
	}
	if learner := cmp.Or(s.Learner(s.History), s.Learner(v.History)); learner == nil {
		s.Progress.Notice(fmt.Sprintf("there are fewer than %d matches with placements, so no model is fitted to them",
			study.MinMatches))
	} else {
		s.Progress.Start("Learning from the placements", 1)
		learner.From, ratings = network, append(ratings, validation.ByLearned)
		if err := learner.Rate(ctx, matches); err != nil {
			return nil, err
		}
	}
	v.Validation, err = validation.Validate(s.Game, matches, ratings...)
	return v, err
}

func simulateBoards(ctx context.Context, s *study.Study, matches []validation.Match, fights int) (int, error) {
	pool, err := s.Pool()
	if err != nil {
		return 0, err
	}
	var lineups []game.Lineup
	for board := range validation.Boards(matches) {
		lineups = append(lineups, board.Lineup)
	}
	rows, each := dataset.Rows(dataset.Historical, lineups...), min(fights, len(pool))
	s.Progress.Start("Fighting the real boards", len(rows)*each)
	if err := s.Labeller(pool, new(judge.Budget)).Label(ctx, rows, each, s.Seed("validate")); err != nil {
		return 0, err
	}
	for board := range validation.Boards(matches) {
		board.Simulated, rows = rows[0].Strength, rows[1:]
	}
	return each, nil
}

// predictBoards returns the network that it used, or nil if there is none. It
// is the one that the history model starts from.
func predictBoards(s *study.Study, matches []validation.Match) (*model.Model, error) {
	network, err := s.FirstModel()
	if s.IsPatched() || errors.Is(err, store.ErrMissing) {
		s.Progress.Notice("the study has no network for this version of the game, " +
			"so the fitted model learns from placements alone")
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	unseen := false
	for board := range validation.Boards(matches) {
		board.Predicted = network.Strength(board.Lineup)
		unseen = unseen || model.Unseen(s.Game, board.Lineup) != nil
	}
	if unseen {
		s.Progress.Notice(unseenNotice)
	}
	return network, nil
}
