package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/lineuplab/muster/internal/testkit"
)

// failingDisk works until no changes are left. Then it either crashes, and
// changes nothing more, or is full, and takes only the start of any new file.
type failingDisk struct {
	left    int
	crashes bool
}

func (d *failingDisk) fails() bool {
	d.left--
	return d.left < 0
}

func (d *failingDisk) create(path string, data []byte) error {
	if !d.fails() {
		return realDisk{}.create(path, data)
	} else if !d.crashes || d.left == -1 {
		_ = realDisk{}.create(path, data[:len(data)/2]) // It is meant to fail.
	}
	return syscall.ENOSPC
}

func (d *failingDisk) rename(from, to string) error {
	if d.fails() && d.crashes {
		return syscall.EIO
	}
	return os.Rename(from, to)
}

func (d *failingDisk) remove(path string) error {
	if d.fails() && d.crashes {
		return syscall.EIO
	}
	return os.Remove(path)
}

// studyOf makes a folder a study of a game, and writes its one table twice.
func studyOf(dir, game string, d disk) error {
	f, err := Open(dir)
	if err == nil {
		f.disk, err = d, f.Lock()
	}
	if err != nil {
		return err
	}
	defer f.Close()
	given := Given("game", []byte(game))
	err = f.Start(Settings{GameFile: given.Name}, Inputs{Game: game}, []File{given}, []string{"parts/table"})
	for _, content := range []string{" first", " last"} {
		if err == nil {
			err = f.Put("parts/table", []byte(game+content), 1)
		}
	}
	return err
}

// studiesOf returns a folder that has been a study of each game in turn.
func studiesOf(t *testing.T, games ...string) string {
	dir := t.TempDir()
	for _, game := range games {
		check(t, studyOf(dir, game, realDisk{}))
	}
	return dir
}

func listing(dir string) (text string) {
	for _, pattern := range []string{"*", "*/*", "*/*/*", "*/*/*/*"} {
		for _, path := range testkit.Must(filepath.Glob(filepath.Join(dir, pattern))) {
			if filepath.Base(path) == lockName {
				continue
			}
			data, _ := os.ReadFile(path) // A folder has none.
			text += fmt.Sprintf("%s: %s\n", strings.TrimPrefix(path, dir), data)
		}
	}
	return text
}

// wantHonest fails if a study that was cut short has lost its game, or has a table
// that is neither whole nor plainly unfinished.
func wantHonest(t *testing.T, dir string) {
	t.Helper()
	f, err := Open(dir)
	check(t, err)
	if !f.Exists() {
		return
	}
	if game, err := f.Get(f.Settings().GameFile); string(game) != f.Inputs().Game {
		t.Errorf("the game is %q: %v", game, err)
	}
	table, err := f.Get("parts/table")
	whole := string(table) == f.Inputs().Game+" first" || string(table) == f.Inputs().Game+" last"
	if !whole && !errors.Is(err, ErrMissing) && !errors.Is(err, errStale) {
		t.Errorf("the table is %q: %v", table, err)
	}
}

func TestAStudyCutShortAtAnyChangeEndsTheSame(t *testing.T) {
	for _, c := range []struct {
		crashes bool
		earlier []string
	}{{true, nil}, {true, []string{"older", "old"}}, {false, nil}, {false, []string{"older", "old"}}} {
		undisturbed := studiesOf(t, append(c.earlier, "new")...)
		for changes, cut := 0, true; cut; changes++ {
			dir, d := studiesOf(t, c.earlier...), &failingDisk{changes, c.crashes}
			if err := studyOf(dir, "new", d); err != nil {
				wantError(t, err, "cannot write "+dir)
			}
			cut = d.left < 0
			wantHonest(t, dir)
			check(t, studyOf(dir, "new", realDisk{}))
			if got, want := listing(dir), listing(undisturbed); got != want || t.Failed() {
				t.Fatalf("%+v after %d changes, it holds\n%s\nand not\n%s", c, changes, got, want)
			}
		}
	}
}

func TestAFullDiskLeavesTheFileBefore(t *testing.T) {
	f := started(t)
	f.disk = new(failingDisk)
	wantError(t, f.Put("table", []byte("other rows"), 0), "table: no space left on device. Make room")
	if data, err := testkit.Must(Open(f.dir)).Get("table"); string(data) != "rows" {
		t.Errorf("got %q, %v", data, err)
	}
}
