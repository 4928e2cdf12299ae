package study

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/gamefile/diff"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/study/store"
)

// Listed describes a study in a folder: the current one, or one that it replaced.
type Listed struct {
	// Name is empty for the current study, and otherwise its folder within that one's.
	Name, Dir string
	Game      string
	Changed   time.Time
	Finished  bool
	Bytes     int64
	// Differences say how it differs from the current study.
	Differences []string
	// Err says why it cannot be read.
	Err error
}

// List describes the study in dir, and then those that it replaced, the latest first.
func List(dir string) ([]Listed, error) {
	current, err := openExisting(dir)
	if err != nil {
		return nil, err
	}
	now := choicesOf(current)
	var list []Listed
	for _, name := range append([]string{""}, current.Kept()...) {
		listed := Listed{Name: name, Dir: current.Path(name)}
		folder, err := openExisting(listed.Dir)
		if listed.Err = err; err == nil {
			listed.Game, listed.Changed, listed.Bytes = folder.Settings().Game, folder.Changed(), folder.Size()
			listed.Finished = isFinished(folder)
		}
		if err == nil && name != "" {
			listed.Differences = choicesOf(folder).differences(now)
		}
		list = append(list, listed)
	}
	return list, nil
}

// Remove deletes a study that the one in dir replaced. It takes a Listed's Name or Dir.
func Remove(dir, name string) error {
	folder, err := openExisting(dir)
	if err != nil {
		return err
	}
	if err := folder.Lock(); err != nil {
		return err
	}
	if within, err := filepath.Rel(dir, name); err == nil && filepath.IsLocal(within) {
		name = within
	}
	return errors.Join(folder.RemoveKept(filepath.ToSlash(filepath.Clean(name))), folder.Close())
}

func openExisting(dir string) (*store.Folder, error) {
	folder, err := store.Open(dir)
	if err == nil && !folder.Exists() {
		err = noStudyError(dir)
	}
	return folder, err
}

// userChoices is all that a user chose for a study.
type userChoices struct {
	store.Settings
	inputs store.Inputs
	// game is nil if the study's copy cannot be read.
	game *game.Game
}

func choicesOf(folder *store.Folder) userChoices {
	c := userChoices{Settings: folder.Settings(), inputs: folder.Inputs()}
	if source, err := folder.Get(gameFile); err == nil {
		c.game, _ = game.Parse(gameFile, source, game.Options{})
	}
	return c
}

// differences lists what c had, and what later has in its place.
func (c userChoices) differences(later userChoices) (list []string) {
	add := func(what, was, now string) {
		if was != now {
			list = append(list, fmt.Sprintf("%s %s (now %s)", what, was, now))
		}
	}
	add("game", c.Game, later.Game)
	add("seed", fmt.Sprint(c.Seed), fmt.Sprint(later.Seed))
	add("preset", c.Preset, later.Preset)
	add("budget", budgetName(c.Fights), budgetName(later.Fights))
	add("judge", rulesName(c.Rules), rulesName(later.Rules))
	if c.inputs.History != later.inputs.History {
		list = append(list, "other match history")
	}
	if c.inputs.Game != later.inputs.Game && c.Game == later.Game {
		list = append(list, c.gameDifferences(later)...)
	}
	return list
}

func (c userChoices) gameDifferences(later userChoices) (list []string) {
	const shown = 3
	if c.game == nil || later.game == nil {
		return []string{"another version of the game"}
	}
	var changes []game.Change
	if diff, err := diff.Compare(c.game, later.game); err == nil {
		changes = diff.Changes
	}
	if changes == nil && !slices.Equal(c.Overrides, later.Overrides) { // Only an outside judge knows them.
		return []string{"other overrides"}
	}
	for _, change := range changes[:min(shown, len(changes))] {
		list = append(list, fmt.Sprintf("%s %s (now %s)", change.Path, valueName(change.Old), valueName(change.New)))
	}
	if more := len(changes) - shown; more > 0 {
		list = append(list, fmt.Sprintf("%s more in the game", report.Count(more)))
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
	return report.Count(fights)
}
