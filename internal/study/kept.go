package study

import (
	"errors"
	"path/filepath"
	"time"

	"github.com/lineuplab/muster/internal/study/setup"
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
	current, err := setup.OpenFolder(dir, true)
	if err != nil {
		return nil, err
	}
	now := setup.ChoicesOf(current)
	var list []Listed
	for _, name := range append([]string{""}, current.Kept()...) {
		listed := Listed{Name: name, Dir: current.Path(name)}
		folder, err := setup.OpenFolder(listed.Dir, true)
		listed.Err = err
		if err == nil {
			listed.Game, listed.Changed, listed.Bytes = folder.Settings().Game, folder.Changed(), folder.Size()
			listed.Finished = isFinished(folder)
		}
		if err == nil && name != "" {
			listed.Differences = setup.ChoicesOf(folder).Differences(now)
		}
		list = append(list, listed)
	}
	return list, nil
}

// Remove deletes a study that the one in dir replaced. It takes a Listed's Name or Dir.
func Remove(dir, name string) error {
	folder, err := setup.OpenFolder(dir, true)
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
