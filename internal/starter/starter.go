// Package starter writes a designer's first game file: from their roster, or
// else a small example.
package starter

import (
	_ "embed"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/lineuplab/muster/internal/fault"
)

// Example is a small commented game that has all its numbers.
//
//go:embed example.yaml
var Example []byte

// Write saves a game file, and makes its folder if need be. It replaces a file
// that is there only if told to, and then in one step.
func Write(path string, content []byte, replace bool) error {
	err := os.MkdirAll(filepath.Dir(path), 0o755)
	if err == nil {
		err = create(path, content)
		if errors.Is(err, fs.ErrExist) && !replace {
			return fault.Inputf("%s exists already; name another file with -o, or replace it with --force", path)
		} else if errors.Is(err, fs.ErrExist) {
			err = swap(path, content)
		}
	}
	if cause := errors.Unwrap(err); cause != nil {
		return fault.Inputf("cannot write %s: %w", path, cause)
	}
	return err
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
	draft := filepath.Join(folder, "game.yaml")
	if err := create(draft, content); err != nil {
		return err
	}
	return os.Rename(draft, path)
}
