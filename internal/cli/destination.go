package cli

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"
	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/study/store"
)

// destination is a file that a user asked a command to write. One that is there
// is replaced only by force, and then in one step.
type destination struct {
	path  string
	force bool
}

// addFlags adds -o and --force. The flag's usage says what the file is.
func (d *destination) addFlags(command *cobra.Command, fallback, usage string) {
	command.Flags().StringVarP(&d.path, "output", "o", fallback, usage)
	command.Flags().BoolVar(&d.force, "force", false, "replace that file if it exists")
}

// check refuses, before any long work, what write would. No path is no mistake.
func (d destination) check() error {
	info, err := os.Lstat(d.path)
	switch {
	case d.path == "" || errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return fault.Inputf("cannot write %s: %w", d.path, errors.Unwrap(err))
	case info.IsDir():
		return fault.Inputf("cannot write %s: it is a folder", d.path)
	}
	if owner := store.Owner(d.path); owner != "" {
		return fault.Inputf("%s belongs to the study in %s, so not even --force replaces it; name another file",
			d.path, owner)
	} else if !d.force {
		return d.taken()
	}
	return nil
}

func (d destination) taken() error {
	return fault.Inputf("%s exists already; name another file, or replace it with --force", d.path)
}

// write saves the file, and makes its folder if need be.
func (d destination) write(content []byte) error {
	if err := d.check(); err != nil {
		return err
	}
	err := os.MkdirAll(filepath.Dir(d.path), 0o755)
	if err == nil {
		err = create(d.path, content)
		if errors.Is(err, fs.ErrExist) && !d.force {
			return d.taken()
		} else if errors.Is(err, fs.ErrExist) {
			err = swap(d.path, content)
		}
	}
	return fault.Unwritable(d.path, err)
}

func create(path string, content []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	if err = errors.Join(err, file.Close()); err != nil {
		os.Remove(path)
	}
	return err
}

func swap(path string, content []byte) error {
	folder, err := os.MkdirTemp(filepath.Dir(path), ".muster-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	draft := filepath.Join(folder, "draft")
	if err := create(draft, content); err != nil {
		return err
	}
	return robustio.Rename(draft, path)
}
