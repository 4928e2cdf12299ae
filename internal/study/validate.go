package study

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/study/store"
	"github.com/lineuplab/muster/internal/study/validation"
	"github.com/lineuplab/muster/model"
)

// Validated is a validation, with the history that it was made on.
type Validated struct {
	validation.Validation
	History *dataset.History
	// Fights is how many each board had.
	Fights int
}

// Validate holds the study against the placements in the request's matches, or
// else in its own. Each board has so many fights against the pool. The request
// may name another version of the game, to see if that agrees any better.
func (s *Study) Validate(ctx context.Context, req Request, fights int) (*Validated, error) {
	history, err := s.historyToValidate(ctx, req)
	if err != nil {
		return nil, err
	}
	matches := validation.PlacedMatches(history)
	if len(matches) == 0 {
		return nil, fault.Inputf("no match has two boards with different placements, so there is nothing to order; see docs/matches.md for the columns")
	}
	v := &Validated{History: history}
	var ratings []validation.Rating
	var network *model.Model
	if !s.Game.HistoryOnly {
		if v.Fights, err = s.simulateBoards(ctx, matches, fights); err != nil {
			return nil, err
		}
		if network, err = s.predictBoards(matches); err != nil {
			return nil, err
		}
		if ratings = append(ratings, validation.BySimulated); network != nil {
			ratings = append(ratings, validation.ByPredicted)
		}
	}
	if learner := cmp.Or(s.learner(s.history), s.learner(history)); learner == nil {
		s.progress.Notice(fmt.Sprintf("there are fewer than %d matches with placements, so no model is fitted to them", minMatches))
	} else {
		s.progress.Start("Learning from the placements", 1)
		learner.From, ratings = network, append(ratings, validation.ByLearned)
		if err := learner.Rate(ctx, matches); err != nil {
			return nil, err
		}
	}
	v.Validation, err = validation.Validate(s.Game, matches, ratings...)
	return v, err
}

// historyToValidate loads the study's own history too, which is what is learned from.
func (s *Study) historyToValidate(ctx context.Context, req Request) (*dataset.History, error) {
	own := req
	own.Matches = nil
	if err := s.resolveHistory(ctx, own); err != nil {
		return nil, err
	}
	if req.Matches != nil && *req.Matches != "" {
		history, err := dataset.ReadHistory(ctx, s.Game, *req.Matches, s.historyOptions(req))
		s.dropUnusedItems(history)
		return history, err
	} else if s.history == nil {
		return nil, fault.Inputf("the study has no match history; give a file of matches with --matches")
	}
	return s.history, nil
}

func (s *Study) simulateBoards(ctx context.Context, matches []validation.Match, fights int) (each int, err error) {
	pool, err := s.rows(poolFile)
	if err != nil {
		return 0, err
	}
	var lineups []game.Lineup
	for board := range validation.Boards(matches) {
		lineups = append(lineups, board.Lineup)
	}
	rows, each := dataset.Rows(dataset.Historical, lineups...), min(fights, len(pool))
	s.progress.Start("Fighting the real boards", len(rows)*each)
	if err := s.labeller(dataset.Lineups(pool), new(int)).Label(ctx, rows, each, s.seed("validate")); err != nil {
		return 0, err
	}
	for board := range validation.Boards(matches) {
		board.Simulated, rows = rows[0].Strength, rows[1:]
	}
	return each, nil
}

// predictBoards returns the network that it used, or nil if there is none. It
// is the one that the history model starts from.
func (s *Study) predictBoards(matches []validation.Match) (*model.Model, error) {
	network, err := s.model(firstModelFile)
	if s.patched() || errors.Is(err, store.ErrMissing) {
		s.progress.Notice("the study has no network for this version of the game, so the fitted model learns from placements alone")
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	for board := range validation.Boards(matches) {
		board.Predicted = network.Strength(board.Lineup)
	}
	return network, nil
}
