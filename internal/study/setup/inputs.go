package setup

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/study/store"
)

// Inputs identifies what the user chose for a study. The Method is left for the study to fill in.
func (s *Setup) Inputs() store.Inputs {
	inputs := store.Inputs{Game: s.gameSum, Plan: s.sumPlan()}
	if s.History != nil {
		inputs.History = store.Sum(s.historyText)
	}
	if s.from != nil {
		inputs.From = *s.from
	}
	return inputs
}

// sumPlan identifies a study's plan as its user sees it. Every release must give
// the same for the same settings.
func (s *Setup) sumPlan() string {
	chosen := s.Settings
	return store.Sum(fmt.Appendf(nil, "seed %d, preset %s, fights %d", chosen.Seed, chosen.Preset, chosen.Fights))
}

// HasStoredPlan reports whether the folder holds a study of the request's seed, preset and budget.
func (s *Setup) HasStoredPlan() bool {
	return s.Folder.Exists() && s.Folder.Inputs().Plan == s.sumPlan()
}

// sumGame identifies all that decides a fight. An outside judge may know overrides
// that leave the game file as it is. The study's own game keeps the sum that it
// has, even if this build would write it down differently.
func (s *Setup) sumGame() string {
	text := s.Game.Resolved()
	if s.Settings.Rules != "" {
		text = slices.Concat(text, []byte(s.Settings.Rules+"\n"+strings.Join(s.Settings.Overrides, "\n")))
	}
	sum := store.Sum(text)
	if s.Folder.Exists() && sum != s.Folder.Inputs().Game && s.isStoredGame() {
		return s.Folder.Inputs().Game
	}
	return sum
}

// isStoredGame compares the request's game with the study's, as this build reads both.
func (s *Setup) isStoredGame() bool {
	stored := s.Folder.Settings()
	if stored.Rules != s.Settings.Rules || !slices.Equal(stored.Overrides, s.Settings.Overrides) {
		return false
	}
	source, err := s.Folder.Get(stored.GameFile)
	if err != nil {
		return false
	}
	base, err := game.Parse(stored.GameFile, source, game.Options{})
	return err == nil && bytes.Equal(base.Resolved(), s.Base.Resolved())
}

// IsPatched reports whether the request's game differs from the study's.
func (s *Setup) IsPatched() bool { return s.gameSum != s.Folder.Inputs().Game }

// CheckUnpatched says why the study's models do not serve the request's game, if they do not.
func (s *Setup) CheckUnpatched() error {
	stored, dir := s.Folder.Settings().Rules, s.Folder.Path("")
	switch {
	case !s.IsPatched():
		return nil
	case stored == "" && s.Game.Judged:
		return fault.Inputf("the study in %s was made without fights, so it takes no --judge. Name its model with "+
			"--model %s, or make a study that fights with muster run --judge", dir, s.Folder.Path("model.muster"))
	case stored != s.Settings.Rules:
		return staleError(dir, fmt.Sprintf("judge, whose rules were %q and not %q",
			judge.RulesName(stored), judge.RulesName(s.Settings.Rules)))
	}
	return staleError(dir, "game")
}

// CheckSameChoices refuses a request that does not agree with the study.
func (s *Setup) CheckSameChoices() error {
	if difference := s.Difference(); difference != "" {
		return staleError(s.req.Dir, difference)
	}
	return nil
}

func staleError(dir, difference string) error {
	return fault.Inputf("the study in %s is stale for this command: it was made with another %s. "+
		"Give these flags to muster run, with a new --study folder if this study should be kept", dir, difference)
}

// Difference names the ways in which the request differs from the study, whatever the method.
func (s *Setup) Difference() string {
	var list []string
	if s.IsPatched() {
		list = append(list, "game")
	}
	if s.Inputs().History != s.Folder.Inputs().History {
		list = append(list, "match history")
	}
	if !s.HasStoredPlan() {
		list = append(list, "seed, preset or budget")
	}
	if s.from != nil && *s.from != s.Folder.Inputs().From {
		list = append(list, "starting point")
	}
	return strings.Join(list, " and ")
}
