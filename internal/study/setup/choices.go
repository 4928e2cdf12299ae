package setup

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/gamefile/diff"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/study/store"
)

// Choices is all that a user chose for a study.
type Choices struct {
	store.Settings
	inputs store.Inputs
	// game is nil if the study's copy cannot be read.
	game *game.Game
}

// ChoicesOf returns those of the study in a folder.
func ChoicesOf(folder *store.Folder) Choices {
	c := Choices{Settings: folder.Settings(), inputs: folder.Inputs()}
	if source, err := folder.Get(GameFile); err == nil {
		c.game, _ = game.Parse(GameFile, source, game.Options{})
	}
	return c
}

// Differences lists what c had, and what later has in its place.
func (c Choices) Differences(later Choices) (list []string) {
	add := func(what, was, now string) {
		if was != now {
			list = append(list, fmt.Sprintf("%s %s (now %s)", what, was, now))
		}
	}
	add("game", c.Game, later.Game)
	add("seed", fmt.Sprint(c.Seed), fmt.Sprint(later.Seed))
	add("preset", c.Preset, later.Preset)
	add("budget", budgetName(c.Fights), budgetName(later.Fights))
	add("judge", judge.RulesName(c.Rules), judge.RulesName(later.Rules))
	if c.inputs.History != later.inputs.History {
		list = append(list, "other match history")
	}
	if c.inputs.Game != later.inputs.Game && c.Game == later.Game {
		list = append(list, c.gameDifferences(later)...)
	}
	return list
}

func (c Choices) gameDifferences(later Choices) (list []string) {
	const shown = 3
	if c.game == nil || later.game == nil {
		return []string{"another version of the game"}
	}
	var changes []game.Change
	if compared, err := diff.Compare(c.game, later.game); err == nil {
		changes = compared.Changes
	}
	if changes == nil && !slices.Equal(c.Overrides, later.Overrides) { // Only an outside judge knows them.
		return []string{"other overrides"}
	}
	for _, change := range changes[:min(shown, len(changes))] {
		list = append(list, fmt.Sprintf("%s %s (now %s)", change.Path, valueName(change.Old), valueName(change.New)))
	}
	if more := len(changes) - shown; more > 0 {
		list = append(list, fmt.Sprintf("%s more in the game", words.Count(more)))
	}
	return list
}

func valueName(v game.Value) string {
	if text := strings.Join(strings.Fields(v.String()), " "); text != "" {
		return fmt.Sprintf("%.40s", text)
	}
	return "none"
}

func budgetName(fights int) string {
	if fights == 0 {
		return "none"
	}
	return words.Count(fights)
}
