package setup

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/study/store"
)

// GameFile is a study's game, with its overrides applied.
const GameFile = "game.json"

// Adopt makes the locked folder a study of these inputs, with the request's settings,
// game and history. A study of other inputs is kept. Outputs names all that will be written.
func (s *Setup) Adopt(inputs store.Inputs, outputs []string) error {
	var given []store.File
	give := func(name string, data []byte) string {
		given = append(given, store.Given(name, data))
		return given[len(given)-1].Name
	}
	s.Settings.Game, s.Settings.GameFile = s.Game.Name, give(GameFile, s.Base.Resolved())
	if s.History != nil {
		s.Settings.HistoryFile = give("history.csv", s.historyText)
	}
	if s.Base.Origin != nil { // The next data file is compared with it.
		origin, err := json.Marshal(s.Base.Origin)
		if err != nil {
			return err
		}
		s.Settings.OriginFile = give("origin.json", origin)
	}
	if inputs.From == "" {
		s.Settings.From = nil
	}
	notices := s.replacementNotices(inputs)
	if err := s.Folder.Start(s.Settings, inputs, given, append(outputs, GameFile)); err != nil {
		return err
	}
	for _, notice := range notices {
		s.Progress.Notice(notice)
	}
	return s.Folder.Put(GameFile, s.Game.Resolved(), 0)
}

// replacementNotices say why a study of these inputs takes the place of the folder's, if it does
// and did not start from it.
func (s *Setup) replacementNotices(inputs store.Inputs) (notices []string) {
	if !s.Folder.Exists() || s.Folder.Inputs() == inputs || inputs.From == s.Folder.Inputs().Sum() {
		return nil
	}
	before := ChoicesOf(s.Folder)
	fate := "starts afresh"
	if inputs.From != "" {
		fate = "is replaced"
	}
	notice := fmt.Sprintf("the study in %s %s, since it had another %s", s.Folder.Path(""), fate, s.Difference())
	if details := before.Differences(Choices{s.Settings, inputs, s.Game}); details != nil {
		notice += ": " + strings.Join(details, "; ")
	}
	notices = append(notices, notice)
	if before.Rules != s.Settings.Rules {
		notices = append(notices, fmt.Sprintf("its fights had the rules %q, and now have %q",
			judge.RulesName(before.Rules), judge.RulesName(s.Settings.Rules)))
	}
	if s.req.From == nil || *s.req.From == "" { // Or else it has told of those of the study that it starts from.
		s.noteDropped(before.Overrides, func(notice string) { notices = append(notices, notice) })
	}
	return notices
}

// noteDropped tells of each of some earlier overrides that the study lacks.
func (s *Setup) noteDropped(earlier []string, tell func(string)) {
	for _, override := range earlier {
		if !slices.Contains(s.Settings.Overrides, override) {
			tell("the study no longer has --set " + override)
		}
	}
}
