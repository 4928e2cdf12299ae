package study

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/study/store"
)

func (s *Study) inputs() store.Inputs {
	inputs := store.Inputs{Game: s.gameSum, Plan: choices(s.settings), Method: s.method()}
	if s.history != nil {
		inputs.History = store.Sum(s.historyText)
	}
	return inputs
}

// choices identifies a study's plan as its user sees it. Every release must give
// the same for the same settings.
func choices(settings store.Settings) string {
	return store.Sum(fmt.Appendf(nil, "seed %d, preset %s, fights %d", settings.Seed, settings.Preset, settings.Fights))
}

// sumGame identifies all that decides a fight. An outside judge may know overrides
// that leave the game file as it is. The study's own game keeps the sum that it
// has, even if this build would write it down differently.
func (s *Study) sumGame() string {
	text := s.Game.Resolved()
	if s.settings.Rules != "" {
		text = slices.Concat(text, []byte(s.settings.Rules+"\n"+strings.Join(s.settings.Overrides, "\n")))
	}
	sum := store.Sum(text)
	if s.folder.Exists() && sum != s.folder.Inputs().Game && s.isStoredGame() {
		return s.folder.Inputs().Game
	}
	return sum
}

// isStoredGame compares the request's game with the study's, as this build reads both.
func (s *Study) isStoredGame() bool {
	stored := s.folder.Settings()
	if stored.Rules != s.settings.Rules || !slices.Equal(stored.Overrides, s.settings.Overrides) {
		return false
	}
	source, err := s.folder.Get(stored.GameFile)
	if err != nil {
		return false
	}
	base, err := game.Parse(stored.GameFile, source, game.Options{})
	return err == nil && bytes.Equal(base.Resolved(), s.base.Resolved())
}

// patched reports whether the request's game differs from the study's.
func (s *Study) patched() bool { return s.gameSum != s.folder.Inputs().Game }

// differences names the ways in which a user's choices differ, whatever the method.
func differences(a, b store.Inputs) string {
	var list []string
	if a.Game != b.Game {
		list = append(list, "game")
	}
	if a.History != b.History {
		list = append(list, "match history")
	}
	if a.Plan != b.Plan {
		list = append(list, "seed, preset or budget")
	}
	return strings.Join(list, " and ")
}
