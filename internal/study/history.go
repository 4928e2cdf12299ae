package study

import (
	"bytes"
	"context"
	"fmt"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/store"
)

// resolveHistory reads the request's matches, or else keeps the study's own
// as long as the game is still of the same name.
func (s *setup) resolveHistory(ctx context.Context, req Request, folder *store.Folder) (err error) {
	switch {
	case req.Matches != nil && *req.Matches != "":
		if s.history, err = dataset.ReadHistory(ctx, s.Game, *req.Matches); err != nil {
			return err
		}
		var text bytes.Buffer
		if err := s.history.Write(&text, s.Game); err != nil {
			return err
		}
		s.historyText = text.Bytes()
		s.noteSource("--matches", *req.Matches)
	case req.Matches == nil && folder.Exists() && folder.Settings().HistoryFile != "" && folder.Settings().Game == s.Game.Name:
		if err := s.storedHistory(folder); err != nil {
			return fmt.Errorf("%w; run the study again with --matches FILE, or with --matches '' to do without history", err)
		}
		s.inheritSources(req, folder.Settings(), "--matches")
	}
	s.dropUnusedItems(s.history)
	return nil
}

func (s *setup) storedHistory(folder *store.Folder) (err error) {
	if s.historyText, err = folder.Get(folder.Settings().HistoryFile); err != nil {
		return err
	}
	if s.history, err = dataset.ParseHistory(s.historyText, s.Game); err != nil {
		return fmt.Errorf("the study's match history no longer fits the game: %w", err)
	}
	return nil
}

// dropUnusedItems takes the items off a history's boards, unless the study uses
// items. The study's copy keeps them, for a later run that does.
func (s *setup) dropUnusedItems(h *dataset.History) {
	if h != nil && !s.Game.Mining.Items {
		for i := range h.Boards {
			h.Boards[i].Lineup = dataset.WithoutItems(s.Game, h.Boards[i].Lineup)
		}
	}
}

// sampler returns a sampler of the study's history and of parents.
func (s *setup) sampler(parents []game.Lineup) *dataset.Sampler {
	return dataset.NewSampler(s.Game, s.history.Lineups(), parents)
}
