package store

import (
	"cmp"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"

	"github.com/lineuplab/muster/internal/fault"
)

const tempSuffix = ".muster-tmp"

// disk makes every change to a study's files, so that a test can stop at each.
type disk interface {
	// create writes a new file, and its folder if need be.
	create(path string, data []byte) error
	rename(from, to string) error
	remove(path string) error
}

type realDisk struct{}

func (realDisk) create(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return cmp.Or(err, file.Sync(), file.Close())
}

// On Windows, rename waits for a brief reader of the file, such as a virus scanner.
func (realDisk) rename(from, to string) error { return robustio.Rename(from, to) }
func (realDisk) remove(path string) error     { return os.Remove(path) }

// tempPath starts with a dot, which readers of a folder of Parquet files pass over.
func tempPath(path string) string {
	return filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+tempSuffix)
}

// draft writes the next content of path beside it, where publish finds it.
func (f *Folder) draft(path string, data []byte) error {
	f.discard(path) // A crash may have left one.
	err := f.disk.create(tempPath(path), data)
	if err != nil {
		f.discard(path)
	}
	return fault.Unwritable(path, err)
}

// publish replaces path with its draft, in one step.
func (f *Folder) publish(path string) error {
	return fault.Unwritable(path, f.disk.rename(tempPath(path), path))
}

// discard removes the draft of path. There is seldom one, and one that stays does no harm.
func (f *Folder) discard(path string) { _ = f.disk.remove(tempPath(path)) }
