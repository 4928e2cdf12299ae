package study

import (
	"bytes"
	"context"
	"fmt"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/textfile"
	"github.com/lineuplab/muster/internal/study/store"
)

// resolveHistory reads the request's matches, or else keeps the study's own
// as long as the game is still of the same name.
func (s *Study) resolveHistory(ctx context.Context, req Request) (err error) {
	switch folder := s.folder; {
	case req.Matches != nil && *req.Matches != "":
		options := s.historyOptions(req)
		s.noteSource(store.Source{
			Flag: matchesFlag, Path: *req.Matches,
			Queues: options.Queues, Versions: options.Versions, Encoding: options.Encoding,
		})
		if !s.repeatsMatches() || s.storedHistory(folder) != nil {
			err = s.readHistory(ctx, *req.Matches, options)
		}
	case req.Matches == nil && folder.Exists() && folder.Settings().HistoryFile != "" && folder.Settings().Game == s.Game.Name:
		if err := s.storedHistory(folder); err != nil {
			return fmt.Errorf("%w; run the study again with --matches FILE, or with --matches '' to do without history", err)
		}
		s.inheritSources(req, sourcesOf(folder.Settings(), matchesFlag))
	}
	s.dropUnusedItems(s.history)
	return err
}

// historyOptions returns the request's or, if it has none and names the study's own file, the study's.
func (s *Study) historyOptions(req Request) dataset.HistoryOptions {
	if !s.folder.Exists() || !req.History.Equal(dataset.HistoryOptions{}) {
		return req.History
	}
	if stored := sourceOf(s.folder.Settings(), matchesFlag); textfile.Same(stored.Path, *req.Matches) {
		return optionsOf(stored)
	}
	return req.History
}

func optionsOf(source store.Source) dataset.HistoryOptions {
	return dataset.HistoryOptions{Queues: source.Queues, Versions: source.Versions, Encoding: source.Encoding}
}

// repeatsMatches reports whether the request names the matches, the game and the
// plan of the study. It then means the study's copy, however this build would read them.
func (s *Study) repeatsMatches() bool {
	if !s.folder.Exists() || s.patched() || s.folder.Inputs().Plan != choices(s.settings) {
		return false
	}
	now, stored := sourceOf(s.settings, matchesFlag), sourceOf(s.folder.Settings(), matchesFlag)
	return now.SHA256 != "" && now.SHA256 == stored.SHA256 && optionsOf(now).Equal(optionsOf(stored))
}

func (s *setup) readHistory(ctx context.Context, path string, options dataset.HistoryOptions) (err error) {
	if s.history, err = dataset.ReadHistory(ctx, s.Game, path, options); err != nil {
		return err
	}
	var text bytes.Buffer
	err = s.history.Write(&text, s.Game)
	s.historyText = text.Bytes()
	return err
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
