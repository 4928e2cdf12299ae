// Package store keeps a study's files in a folder, safely.
//
// A manifest lists every file that Muster made, with its checksum and the
// hashes of what it was made from. A file is claimed in the manifest, written
// under a temporary name, renamed and only then marked finished, so a crash at
// any moment leaves each file whole or plainly unfinished. A file that is not
// Muster's, or that someone has changed, is never overwritten.
package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/gofrs/flock"

	"github.com/lineuplab/muster/internal/fault"
)

const (
	lockName   = ".muster-lock"
	tempSuffix = ".muster-tmp"
)

// Why Get may not return a file.
var (
	ErrMissing = errors.New("is missing")
	ErrStale   = errors.New("is stale: it was made from another game, history or plan")
	ErrDamaged = errors.New("is damaged, or was changed after Muster wrote it")
)

// Folder is an open study folder. It is safe for concurrent use.
type Folder struct {
	// Notice, unless nil, is told when a changed file is moved out of the way.
	Notice func(text string)

	dir      string
	lock     *flock.Flock
	mutex    sync.Mutex
	manifest *manifest
}

// Open opens a folder for reading. It need not exist.
func Open(dir string) (*Folder, error) {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, fault.Inputf("%s is a file, but a study is a folder", dir)
	}
	m, err := readManifest(dir)
	if err != nil {
		return nil, err
	}
	return &Folder{dir: dir, manifest: m}, nil
}

// Lock makes this process the folder's one writer until Close, creating the
// folder if need be. The system drops the lock if the process dies.
func (f *Folder) Lock() error {
	if err := os.MkdirAll(f.dir, 0o755); err != nil {
		return err
	}
	lock := flock.New(f.Path(lockName), flock.SetPermissions(0o644))
	if held, err := lock.TryLock(); err != nil {
		return fmt.Errorf("cannot write to %s: %w", f.dir, err)
	} else if !held {
		return fmt.Errorf("another Muster is writing to %s; wait for it, or choose another folder with --study", f.dir)
	}
	f.lock = lock
	var err error
	f.manifest, err = readManifest(f.dir) // The last writer may have changed it since Open.
	return err
}

// Close releases the lock, if it is held.
func (f *Folder) Close() error {
	if f.lock == nil {
		return nil
	}
	return f.lock.Close()
}

// Path returns where a file of the study is.
func (f *Folder) Path(name string) string { return filepath.Join(f.dir, filepath.FromSlash(name)) }

// Exists reports whether the folder holds a study, finished or not.
// One that was stopped before Start returned does not count.
func (f *Folder) Exists() bool { return f.manifest != nil && f.manifest.Inputs != Inputs{} }

// Settings returns the settings of a study that exists.
func (f *Folder) Settings() Settings { return f.manifest.Settings }

// Inputs returns the inputs of a study that exists.
func (f *Folder) Inputs() Inputs { return f.manifest.Inputs }

// Fights returns how many fights went into the study's files.
func (f *Folder) Fights() (fights int) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	for _, file := range f.manifest.Files {
		fights += file.Fights
	}
	return fights
}

// File is a name and its content.
type File struct {
	Name string
	Data []byte
}

// Given returns a file for Start. Its name comes from its content, so a new
// study's inputs never displace the old one's before the manifest has changed.
func Given(name string, data []byte) File { return File{"inputs/" + Sum(data)[:12] + "-" + name, data} }

// Start makes the folder a study of these inputs, whose copies are in given,
// and removes the files that were made from others. It first checks that none
// of the outputs' names is taken, so that a refusal costs nothing.
func (f *Folder) Start(settings Settings, inputs Inputs, given []File, outputs []string) error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.manifest == nil {
		f.manifest = &manifest{Kind: manifestKind, Format: format}
	}
	for _, file := range given {
		outputs = append(outputs, file.Name)
	}
	for _, name := range outputs {
		if err := f.checkOurs(name); err != nil {
			return err
		}
	}
	for _, file := range given {
		if err := f.put(file, Inputs{}, 0); err != nil {
			return err
		}
	}
	f.manifest.Settings, f.manifest.Inputs = settings, inputs
	if err := f.save(); err != nil {
		return err
	}
	stale := func(file entry) bool {
		return file.MadeFrom != inputs && !slices.ContainsFunc(given, func(g File) bool { return g.Name == file.Name })
	}
	for _, file := range f.manifest.Files {
		if stale(file) {
			if err := f.clear(file); err != nil {
				return err
			}
		}
	}
	f.manifest.Files = slices.DeleteFunc(f.manifest.Files, stale)
	return f.save()
}

// Get returns a file's content if it is whole and current. Otherwise the error
// names the file and wraps ErrMissing, ErrStale or ErrDamaged.
func (f *Folder) Get(name string) ([]byte, error) {
	f.mutex.Lock()
	var file entry
	if at := f.find(name); at >= 0 {
		file = f.manifest.Files[at]
	}
	f.mutex.Unlock()

	data, err := os.ReadFile(f.Path(name))
	switch {
	case file.SHA256 == "" || errors.Is(err, fs.ErrNotExist):
		err = ErrMissing
	case err != nil:
		return nil, err
	case file.MadeFrom != f.manifest.Inputs && file.MadeFrom != Inputs{}:
		err = ErrStale
	case Sum(data) != file.SHA256:
		err = ErrDamaged
	default:
		return data, nil
	}
	return nil, fault.Inputf("%s %w", f.Path(name), err)
}

// Put writes a file, and records how many fights went into it.
func (f *Folder) Put(name string, data []byte, fights int) error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if err := f.checkOurs(name); err != nil {
		return err
	}
	return f.put(File{name, data}, f.manifest.Inputs, fights)
}

func (f *Folder) put(file File, inputs Inputs, fights int) error {
	if f.lock == nil {
		return fmt.Errorf("%s is not locked for writing", f.dir)
	}
	finished := entry{file.Name, Sum(file.Data), inputs, fights}
	if at := f.find(file.Name); at >= 0 {
		if old, err := os.ReadFile(f.Path(file.Name)); err == nil && bytes.Equal(old, file.Data) {
			return f.record(finished)
		}
		if err := f.clear(f.manifest.Files[at]); err != nil {
			return err
		}
	}
	if err := f.record(entry{Name: file.Name, MadeFrom: inputs}); err != nil {
		return err
	}
	if err := replace(f.Path(file.Name), file.Data); err != nil {
		return err
	}
	return f.record(finished)
}

func (f *Folder) find(name string) int {
	if f.manifest == nil {
		return -1
	}
	return slices.IndexFunc(f.manifest.Files, func(file entry) bool { return file.Name == name })
}

func (f *Folder) checkOurs(name string) error {
	obstacle := f.Path(name)
	if parent, err := os.Stat(filepath.Dir(obstacle)); err == nil && !parent.IsDir() {
		obstacle = filepath.Dir(obstacle)
	} else if _, err := os.Lstat(obstacle); err != nil || f.find(name) >= 0 {
		return nil //nolint:nilerr // Nothing is there.
	}
	return fault.Inputf("%s is in the way: no manifest lists it, so Muster did not make it or cannot tell that it did. Move it, or choose another folder with --study", obstacle)
}

// clear removes a file of the study. One that has changed may hold someone's
// work, so it is kept under another name.
func (f *Folder) clear(file entry) error {
	path := f.Path(file.Name)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	} else if file.SHA256 == "" || Sum(data) == file.SHA256 {
		return os.Remove(path)
	}
	// In the top folder, where it cannot be taken for a part of a table.
	kept := f.Path("changed-" + Sum(data)[:8] + "-" + filepath.Base(path))
	if f.Notice != nil {
		f.Notice(fmt.Sprintf("%s %v; it is kept as %s", path, ErrDamaged, kept))
	}
	return os.Rename(path, kept)
}

func (f *Folder) record(file entry) error {
	if at := f.find(file.Name); at >= 0 {
		f.manifest.Files[at] = file
	} else {
		f.manifest.Files = append(f.manifest.Files, file)
		slices.SortFunc(f.manifest.Files, func(a, b entry) int { return strings.Compare(a.Name, b.Name) })
	}
	return f.save()
}

func (f *Folder) save() error {
	text, err := f.manifest.seal()
	if err != nil {
		return err
	}
	return replace(f.Path(manifestName), text)
}

// replace writes a file whole or not at all. The temporary name starts with a
// dot, which readers of a folder of Parquet files pass over.
func replace(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	temp := filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+tempSuffix)
	_ = os.Remove(temp) // A crash may have left one.
	file, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		_ = os.Remove(temp) // The write's error is the one to report.
		return err
	}
	return os.Rename(temp, path)
}
