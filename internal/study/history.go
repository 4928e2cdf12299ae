package study

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/store"
)

// resolveHistory reads the request's matches, or else keeps the study's own
// as long as the game is still of the same name.
func (s *Study) resolveHistory(ctx context.Context, req Request) (err error) {
	switch folder := s.folder; {
	case req.Matches != nil && *req.Matches != "":
		if s.noteSource("--matches", *req.Matches); !s.repeatsMatches() || s.storedHistory(folder) != nil {
			err = s.readHistory(ctx, *req.Matches)
		}
	case req.Matches == nil && folder.Exists() && folder.Settings().HistoryFile != "" && folder.Settings().Game == s.Game.Name:
		if err := s.storedHistory(folder); err != nil {
			return fmt.Errorf("%w; run the study again with --matches FILE, or with --matches '' to do without history", err)
		}
		s.inheritSources(req, folder.Settings(), "--matches")
	}
	s.dropUnusedItems(s.history)
	return err
}

// repeatsMatches reports whether the request names the matches, the game and the
// plan of the study. It then means the study's copy, however this build would read them.
func (s *Study) repeatsMatches() bool {
	sum := func(settings store.Settings) string {
		at := slices.IndexFunc(settings.Sources, func(source store.Source) bool { return source.Flag == "--matches" })
		if at < 0 {
			return ""
		}
		return settings.Sources[at].SHA256
	}
	return s.folder.Exists() && !s.patched() && s.folder.Inputs().Plan == choices(s.settings) &&
		sum(s.settings) != "" && sum(s.settings) == sum(s.folder.Settings())
}

func (s *setup) readHistory(ctx context.Context, path string) (err error) {
	if s.history, err = dataset.ReadHistory(ctx, s.Game, path, dataset.HistoryOptions{}); err != nil {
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
