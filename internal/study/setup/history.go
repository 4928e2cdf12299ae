package setup

import (
	"bytes"
	"context"
	"fmt"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/internal/format/textfile"
	"github.com/lineuplab/muster/internal/study/store"
)

// ResolveHistory reads the request's matches, or else keeps the study's own.
func (s *Setup) ResolveHistory(ctx context.Context) (err error) {
	if s.req.Matches == nil {
		return s.KeepHistory()
	} else if *s.req.Matches == "" {
		return nil
	}
	options := s.historyOptions()
	s.noteSource(store.Source{
		Flag: matchesFlag, Path: *s.req.Matches,
		Queues: options.Queues, Versions: options.Versions, Encoding: options.Encoding,
	})
	if !s.repeatsMatches() || s.storedHistory() != nil {
		err = s.readHistory(ctx, options)
	}
	s.dropUnusedItems(s.History)
	return err
}

// KeepHistory loads the study's own history, as long as the game is still of the same name.
func (s *Setup) KeepHistory() error {
	if !s.Folder.Exists() || s.Folder.Settings().HistoryFile == "" || s.Folder.Settings().Game != s.Game.Name {
		return nil
	}
	if err := s.storedHistory(); err != nil {
		return fmt.Errorf("%w; run the study again with --matches FILE, or with --matches '' to do without history",
			err)
	}
	s.inheritSources(sourcesOf(s.Folder.Settings(), matchesFlag))
	s.dropUnusedItems(s.History)
	return nil
}

// ReadMatches reads the request's matches apart from the study's. It returns nil if there are none.
func (s *Setup) ReadMatches(ctx context.Context) (*dataset.History, error) {
	if s.req.Matches == nil || *s.req.Matches == "" {
		return nil, nil
	}
	history, err := dataset.ReadHistory(ctx, s.Game, *s.req.Matches, s.historyOptions())
	s.dropUnusedItems(history)
	return history, err
}

// historyOptions returns the request's or, if it has none and names the study's own file, the study's.
func (s *Setup) historyOptions() dataset.HistoryOptions {
	if s.Folder.Exists() && s.req.History.Equal(dataset.HistoryOptions{}) {
		if stored := sourceOf(s.Folder.Settings(), matchesFlag); textfile.Same(stored.Path, *s.req.Matches) {
			return optionsOf(stored)
		}
	}
	return s.req.History
}

func optionsOf(source store.Source) dataset.HistoryOptions {
	return dataset.HistoryOptions{Queues: source.Queues, Versions: source.Versions, Encoding: source.Encoding}
}

// repeatsMatches reports whether the request names the matches, the game and the
// plan of the study. It then means the study's copy, however this build would read them.
func (s *Setup) repeatsMatches() bool {
	if !s.Folder.Exists() || s.IsPatched() || !s.HasStoredPlan() {
		return false
	}
	now, stored := sourceOf(s.Settings, matchesFlag), sourceOf(s.Folder.Settings(), matchesFlag)
	return now.SHA256 != "" && now.SHA256 == stored.SHA256 && optionsOf(now).Equal(optionsOf(stored))
}

func (s *Setup) readHistory(ctx context.Context, options dataset.HistoryOptions) (err error) {
	if s.History, err = dataset.ReadHistory(ctx, s.Game, *s.req.Matches, options); err != nil {
		return err
	}
	var text bytes.Buffer
	err = s.History.Write(&text, s.Game)
	s.historyText = text.Bytes()
	return err
}

func (s *Setup) storedHistory() (err error) {
	if s.historyText, err = s.Folder.Get(s.Folder.Settings().HistoryFile); err != nil {
		return err
	}
	if s.History, err = dataset.ParseHistory(s.historyText, s.Game); err != nil {
		return fmt.Errorf("the study's match history no longer fits the game: %w", err)
	}
	return nil
}

// dropUnusedItems takes the items off a history's boards, unless the study uses
// items. The study's copy keeps them, for a later run that does.
func (s *Setup) dropUnusedItems(h *dataset.History) {
	if h != nil && !s.Game.Mining.Items {
		for i := range h.Boards {
			h.Boards[i].Lineup = dataset.WithoutItems(s.Game, h.Boards[i].Lineup)
		}
	}
}
