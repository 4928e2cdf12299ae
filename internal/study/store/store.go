// Package store keeps a study's files in a folder, safely.
//
// A manifest lists every file that Muster made, with its checksum and the
// hashes of what it was made from. A file is written under a temporary name,
// claimed in the manifest, renamed and only then marked finished, so a crash at
// any moment leaves each file whole or plainly unfinished, and a disk too full
// for a file leaves the one before it. A file that is not Muster's, or that
// someone has changed, is never overwritten, and a study that is replaced is kept.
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
	"github.com/rogpeppe/go-internal/robustio"

	"github.com/lineuplab/muster/internal/fault"
)

// JournalName is that of an outside judge's journal. The manifest does not list it,
// and it stays when the study is replaced, since its fights stay true.
const JournalName = "fights.journal"

const (
	lockName = ".muster-lock"
	// A given file is in givenFolder, and its name starts with givenDigits digits of its checksum.
	givenFolder = "inputs"
	givenDigits = 12
)

// Why Get may not return a file.
var (
	ErrMissing = errors.New("is missing")
	// errDeleted is no ErrMissing: to do without such a file would change a result.
	errDeleted = errors.New("is missing, though Muster had written it")
	errStale   = errors.New("is stale: it was made from another game, history or plan")
	errDamaged = errors.New("is damaged, or was changed after Muster wrote it")
)

// Folder is an open study folder. It is safe for concurrent use.
type Folder struct {
	// Notice, unless nil, is told where a changed file or a replaced study has gone.
	Notice func(text string)

	dir      string
	disk     disk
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
	return &Folder{dir: dir, disk: realDisk{}, manifest: m}, nil
}

// Lock makes this process the folder's one writer until Close, creating the
// folder if need be. The system drops the lock if the process dies.
func (f *Folder) Lock() error {
	if err := os.MkdirAll(f.dir, 0o755); err != nil {
		return fault.Unwritable(f.dir, err)
	}
	lock, err := lockFolder(f.dir)
	if err != nil {
		return err
	}
	m, err := readManifest(f.dir) // The last writer may have added files since Open.
	if err == nil && m.inputs() != f.manifest.inputs() {
		err = f.replacedError()
	}
	if err != nil {
		return errors.Join(err, lock.Close())
	}
	f.lock, f.manifest = lock, m
	return nil
}

func lockFolder(dir string) (*flock.Flock, error) {
	lock := flock.New(filepath.Join(dir, lockName), flock.SetPermissions(0o644))
	if held, err := lock.TryLock(); err != nil {
		return nil, fault.Unwritable(lock.Path(), err)
	} else if !held {
		return nil, fmt.Errorf("another Muster is writing to %s; wait for it, "+
			"or choose another folder with --study", dir)
	}
	return lock, nil
}

func (f *Folder) replacedError() error {
	return fmt.Errorf("another Muster changed the study in %s while this one was reading it; "+
		"give the command again", f.dir)
}

// CheckWritable refuses a locked folder that takes no new file. It is for long
// work that writes only at its end.
func (f *Folder) CheckWritable() error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	defer f.discard(f.Path(manifestName))
	return f.draft(f.Path(manifestName), nil)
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
func (f *Folder) Exists() bool { return f.manifest.inputs() != Inputs{} }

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

// Names lists the files that the study has finished or begun, whatever has become of them.
func (f *Folder) Names() (names []string) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	for _, file := range f.manifest.Files {
		if file.MadeFrom == f.manifest.Inputs {
			names = append(names, file.Name)
		}
	}
	return names
}

// File is a name and its content.
type File struct {
	Name string
	Data []byte
}

// Given returns a file for Start. Its name comes from its content, so a new
// study's inputs never displace the old one's before the manifest has changed.
func Given(name string, data []byte) File {
	return File{givenFolder + "/" + Sum(data)[:givenDigits] + "-" + name, data}
}

// Start makes the folder a study of these inputs, whose copies are in given. A study
// of other inputs joins the Kept ones, and its files make way. Start forgets a deleted
// file that is not among the outputs, since nothing would make it again. It first
// checks that none of the outputs' names is taken, so that a refusal changes nothing.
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
	if f.Exists() && f.Inputs() != inputs {
		if err := f.keep(); err != nil {
			return err
		}
		f.announceKept()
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
		if file.MadeFrom != inputs {
			return !slices.ContainsFunc(given, func(g File) bool { return g.Name == file.Name })
		}
		_, err := os.Lstat(f.Path(file.Name))
		return errors.Is(err, fs.ErrNotExist) && !slices.Contains(outputs, file.Name)
	}
	var kept []entry
	for _, file := range f.manifest.Files {
		if !stale(file) {
			kept = append(kept, file)
		} else if err := f.clear(file); err != nil {
			return err
		}
	}
	f.manifest.Files = kept
	return f.save()
}

// Get returns a file's content if it is whole and current. Otherwise the error
// names the file and wraps ErrMissing, errDeleted, errStale or errDamaged.
func (f *Folder) Get(name string) ([]byte, error) {
	f.mutex.Lock()
	var file entry
	if at := f.find(name); at >= 0 {
		file = f.manifest.Files[at]
	}
	f.mutex.Unlock()

	data, err := robustio.ReadFile(f.Path(name))
	switch {
	case file.SHA256 == "":
		return nil, fault.Inputf("%s %w", f.Path(name), ErrMissing)
	case file.MadeFrom != f.manifest.Inputs && file.MadeFrom != Inputs{}:
		err = errStale
	case errors.Is(err, fs.ErrNotExist):
		err = errDeleted
	case err != nil:
		return nil, err
	case Sum(data) != file.SHA256:
		err = errDamaged
	default:
		return data, nil
	}
	if f.lock == nil { // A reader takes no lock, so what looks like damage may be a writer's work.
		if now, _ := readManifest(f.dir); now != nil && !slices.Contains(now.Files, file) {
			return nil, f.replacedError()
		}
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
	path, finished := f.Path(file.Name), entry{file.Name, Sum(file.Data), inputs, fights}
	at := f.find(file.Name)
	if at >= 0 {
		if old, err := robustio.ReadFile(path); err == nil && bytes.Equal(old, file.Data) {
			return f.record(finished)
		}
	}
	if err := f.draft(path, file.Data); err != nil {
		return err
	}
	defer f.discard(path)
	if at >= 0 {
		if err := f.keepIfChanged(f.manifest.Files[at]); err != nil {
			return err
		}
	}
	if err := f.record(entry{Name: file.Name, MadeFrom: inputs}); err != nil {
		return err
	}
	if err := f.publish(path); err != nil {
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
	return inTheWayError(obstacle)
}

func inTheWayError(path string) error {
	return fault.Inputf("%s is in the way: no manifest lists it, "+
		"so Muster did not make it or cannot tell that it did. "+
		"Move it, or choose another folder with --study", path)
}

// clear removes a file of the study, and any draft of it.
func (f *Folder) clear(file entry) error {
	if err := f.keepIfChanged(file); err != nil {
		return err
	}
	path := f.Path(file.Name)
	f.discard(path)
	if err := f.disk.remove(path); !errors.Is(err, fs.ErrNotExist) {
		return fault.Unwritable(path, err)
	}
	return nil
}

// keepIfChanged gives another name to a file that has changed since it was
// finished, since it may hold someone's work.
func (f *Folder) keepIfChanged(file entry) error {
	path := f.Path(file.Name)
	data, err := robustio.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil || file.SHA256 == "" || Sum(data) == file.SHA256 {
		return err
	}
	// In the top folder, where it cannot be taken for a part of a table.
	kept := f.Path("changed-" + Sum(data)[:8] + "-" + filepath.Base(path))
	if err := f.disk.rename(path, kept); err != nil {
		return fault.Unwritable(kept, err)
	}
	if f.Notice != nil {
		f.Notice(fmt.Sprintf("%s %v; it is kept as %s", path, errDamaged, kept))
	}
	return nil
}

// record saves the manifest with an entry added or replaced. After a failure the
// entry is as it was, so that no later save can record what did not happen.
func (f *Folder) record(file entry) error {
	before := f.manifest.Files
	files := slices.DeleteFunc(slices.Clone(before), func(e entry) bool { return e.Name == file.Name })
	at, _ := slices.BinarySearchFunc(files, file.Name, func(e entry, name string) int {
		return strings.Compare(e.Name, name)
	})
	f.manifest.Files = slices.Insert(files, at, file)
	err := f.save()
	if err != nil {
		f.manifest.Files = before
	}
	return err
}

// save writes the manifest only if it has changed, so that a finished study can
// be reported from a folder that is read-only.
func (f *Folder) save() error {
	path := f.Path(manifestName)
	text, err := f.manifest.seal()
	if err != nil {
		return err
	}
	if old, err := robustio.ReadFile(path); err == nil && bytes.Equal(old, text) {
		return nil
	}
	if err := f.draft(path, text); err != nil {
		return err
	}
	return f.publish(path)
}
