package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/rogpeppe/go-internal/robustio"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/names"
)

// A study that is replaced stays inside the folder, as a study of its own, until
// its user removes it. The latest is previousFolder. The earlier ones are numbered
// within keptFolder, in the order in which they were replaced.
const (
	previousFolder = "previous"
	keptFolder     = "kept"
)

// Kept returns the names of the studies that this one has replaced, the latest first.
// Path tells where each is.
func (f *Folder) Kept() (list []string) {
	if holdsManifest(f.Path(previousFolder)) {
		list = append(list, previousFolder)
	}
	for _, number := range slices.Backward(f.keptNumbers()) {
		if holdsManifest(f.Path(keptName(number))) {
			list = append(list, keptName(number))
		}
	}
	return list
}

func keptName(number int) string { return path.Join(keptFolder, strconv.Itoa(number)) }

// keptNumbers returns the numbers that are taken in keptFolder, in rising order.
func (f *Folder) keptNumbers() (numbers []int) {
	entries, _ := os.ReadDir(f.Path(keptFolder)) // There is none until the second replacement.
	for _, entry := range entries {
		if number, err := strconv.Atoi(entry.Name()); err == nil && number > 0 {
			numbers = append(numbers, number)
		}
	}
	slices.Sort(numbers)
	return numbers
}

func holdsManifest(dir string) bool {
	_, err := os.Lstat(filepath.Join(dir, manifestName))
	return err == nil
}

// keep makes a copy of the study its latest kept one. The copy appears in one step,
// and the study itself is not touched, so a crash at any moment loses nothing.
func (f *Folder) keep() error {
	previous := f.Path(previousFolder)
	if f.isCopiedIn(previous) { // An earlier attempt got this far.
		return nil
	}
	_, err := os.Lstat(previous)
	occupied := err == nil
	if occupied && !holdsManifest(previous) {
		return inTheWayError(previous)
	}
	draft := tempPath(previous)
	defer os.RemoveAll(draft)
	if err := f.copyTo(draft); err != nil {
		return fault.Unwritable(previous, err)
	}
	if occupied {
		last := slices.Max(append(f.keptNumbers(), 0))
		if err := f.moveStudy(previous, f.Path(keptName(last+1))); err != nil {
			return err
		}
	}
	return fault.Unwritable(previous, f.disk.rename(draft, previous))
}

// isCopiedIn reports whether the study in dir is this one, with every file of it whole.
func (f *Folder) isCopiedIn(dir string) bool {
	other, err := Open(dir)
	if err != nil || other.manifest.inputs() != f.Inputs() {
		return false
	}
	return !slices.ContainsFunc(f.manifest.Files, func(file entry) bool {
		if file.MadeFrom != f.Inputs() || file.SHA256 == "" {
			return false
		}
		data, err := other.Get(file.Name)
		return err != nil || Sum(data) != file.SHA256
	})
}

// copyTo copies the manifest and all that it lists, damaged or not, into a new folder.
func (f *Folder) copyTo(dir string) error {
	if err := robustio.RemoveAll(dir); err != nil { // A crash may have left one.
		return err
	}
	for _, name := range f.manifest.names() {
		data, err := robustio.ReadFile(f.Path(name))
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return err
		}
		if err := f.disk.create(filepath.Join(dir, filepath.FromSlash(name)), data); err != nil {
			return err
		}
	}
	return os.Chtimes(filepath.Join(dir, manifestName), time.Time{}, f.Changed())
}

// moveStudy renames a kept study, unless another process is writing to it.
func (f *Folder) moveStudy(from, to string) error {
	lock, err := lockFolder(from)
	if err != nil {
		return err
	}
	// Windows renames no folder that has an open file.
	err = errors.Join(lock.Close(), os.MkdirAll(filepath.Dir(to), 0o755))
	if err == nil {
		err = f.disk.rename(from, to)
	}
	return fault.Unwritable(to, err)
}

// RemoveKept removes one of the Kept studies of a locked folder. If that was the
// latest, the one before it takes its name. A kept study that holds anything
// beyond its own files is refused.
func (f *Folder) RemoveKept(name string) error {
	kept := f.Kept()
	if len(kept) == 0 {
		return fault.Inputf("the study in %s keeps no earlier one", f.dir)
	} else if !slices.Contains(kept, name) {
		return fault.Input(names.Unknown("kept study", name, kept))
	}
	dir := f.Path(name)
	if err := checkOnlyOwnFiles(dir); err != nil {
		return err
	}
	trash := tempPath(f.Path("removed")) // So that a crash leaves no half of a study.
	if err := robustio.RemoveAll(trash); err != nil {
		return fault.Unwritable(trash, err)
	}
	if err := f.moveStudy(dir, trash); err != nil {
		return err
	}
	if name == previousFolder && len(kept) > 1 {
		if err := f.moveStudy(f.Path(kept[1]), dir); err != nil {
			return err
		}
	}
	return fault.Unwritable(trash, robustio.RemoveAll(trash))
}

func checkOnlyOwnFiles(dir string) error {
	m, err := readManifest(dir)
	if err != nil {
		return err
	}
	own := m.ownNames()
	return fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		hidden := path.Base(name)[0] == '.' // A draft, or a file manager's notes.
		if err != nil || entry.IsDir() || hidden || slices.Contains(own, name) {
			return err
		}
		return fault.Inputf("%s is no part of that study, so nothing was removed; move it away first",
			filepath.Join(dir, name))
	})
}

// Changed returns when the study was last added to.
func (f *Folder) Changed() time.Time {
	info, err := os.Stat(f.Path(manifestName))
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

// Size returns the bytes that the study's own files take, without its kept studies.
func (f *Folder) Size() (size int64) {
	for _, name := range f.manifest.ownNames() {
		if info, err := os.Lstat(f.Path(name)); err == nil {
			size += info.Size()
		}
	}
	return size
}

func (f *Folder) announceKept() {
	if f.Notice != nil {
		f.Notice(fmt.Sprintf("the old study is kept in %s; muster studies lists all that are kept",
			f.Path(previousFolder)))
	}
}
