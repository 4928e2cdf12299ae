package desk

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/lineuplab/muster/internal/expect"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/stamp"
	"github.com/lineuplab/muster/internal/study/setup"
	"github.com/lineuplab/muster/internal/study/store"
)

const (
	// A file is read once it has stood still for settleTime, so that one is seldom caught half saved.
	settleTime = 100 * time.Millisecond
	// A faulty one is read again after retryTime, since the mend may lie in a file that it newly names.
	retryTime = 2 * time.Second
)

// saved is the last good state of the designer's files.
type saved struct {
	version      setup.Version
	expectations expect.File
	// sum identifies both.
	sum string
	// names are those of the game's files, if they are watched.
	names []string
	// fault is what is wrong with them now.
	fault error
}

// files follows the designer's. It looks at them only when it is asked.
type files struct {
	setup *setup.Setup
	// watched reads the game's files. It is empty unless they are watched.
	watched setup.Patch
	expect  string

	mutex  sync.Mutex
	saved  saved
	stamp  stamp.Stamp
	readAt time.Time
	// saves counts the changes after which the game's files were sound.
	saves int
}

func newFiles(s *setup.Setup, options Options) (*files, error) {
	f := &files{setup: s, expect: options.Expect, saved: saved{version: setup.Version{Version: s.Version()}}}
	if !options.Watch {
		return f, nil
	}
	if f.watched = s.Files(options.Game, options.Data); f.watched.IsEmpty() {
		return nil, fault.Inputf("--watch needs a game file or a data file, and the study of %s was made from none; "+
			"name one with --game or --data", s.Game.Name)
	}
	return f, nil
}

// look returns the last good state, after reading the files again if they have changed.
func (f *files) look(ctx context.Context) saved {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	now := stamp.Of(f.paths()...)
	if !f.readAt.IsZero() && now.Equal(f.stamp) && (f.saved.fault == nil || time.Since(f.readAt) < retryTime) {
		return f.saved
	}
	if !f.readAt.IsZero() && !now.Equal(f.stamp) {
		select {
		case <-ctx.Done():
		case <-time.After(settleTime):
		}
		if !now.Equal(stamp.Of(f.paths()...)) { // They are still being written.
			return f.saved
		}
	}
	errGame := f.readGame()
	if errGame == nil && !now.Equal(f.stamp) {
		f.saves++
	}
	f.stamp, f.readAt, f.saved.fault = now, time.Now(), errors.Join(errGame, f.readExpectations())
	f.saved.sum = f.sum()
	f.saved.names = nil
	for _, path := range f.gamePaths() {
		f.saved.names = append(f.saved.names, filepath.Base(path))
	}
	return f.saved
}

// sum covers the data that the game file does not read too, whose changes are listed.
func (f *files) sum() string {
	v := f.saved.version
	text := fmt.Appendf(nil, "%s %s", v.Game.Resolved(), f.saved.expectations.Text)
	if v.Base.Origin != nil {
		text = fmt.Append(text, v.Base.Origin.Unread)
	}
	if f.setup.Settings.Rules != "" { // An outside judge may read more of the files than Muster does.
		text = fmt.Append(text, f.saves)
	}
	return store.Sum(text)
}

func (f *files) readGame() (err error) {
	defer fault.Recover(&err)
	if f.watched.IsEmpty() {
		return nil
	}
	version, err := f.setup.Saved(f.watched)
	if err == nil {
		f.saved.version = version
	}
	return err
}

func (f *files) readExpectations() error {
	if f.expect == "" {
		return nil
	}
	file, err := expect.Open(f.expect)
	if err == nil {
		_, err = file.For(f.saved.version.Game)
	}
	if err == nil {
		f.saved.expectations = file
	}
	return err
}

// gamePaths returns the game file and its data, if they are watched.
func (f *files) gamePaths() []string {
	if f.watched.IsEmpty() {
		return nil
	}
	paths := []string{f.watched.Game, f.watched.Data}
	if origin := f.saved.version.Base.Origin; origin != nil && f.watched.Data == "" {
		paths[1] = origin.DataPath // The game file names it.
	}
	return slices.DeleteFunc(paths, func(path string) bool { return path == "" })
}

// paths returns every file that is followed. Data may be a folder of them.
func (f *files) paths() (paths []string) {
	for _, root := range append(f.gamePaths(), f.expect) {
		_ = filepath.WalkDir(root, func(path string, _ fs.DirEntry, _ error) error {
			paths = append(paths, path)
			return nil // Reading will tell of any fault.
		})
	}
	return paths
}
