package cli

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/textfile"
)

// A patch file has an override on each line, and comments that start with #.
const maxPatchBytes = 1 << 20

func readPatch(path string) (overrides []string, err error) {
	text, err := textfile.Read(path, maxPatchBytes)
	for line := range strings.Lines(string(text)) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			overrides = append(overrides, line)
		}
	}
	return overrides, err
}

// checkFree refuses a path at which no new file could be made.
func checkFree(path string) error {
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
		return fault.Inputf("%s is already there, and is left as it is; choose another name", path)
	}
	if info, err := os.Stat(filepath.Dir(path)); err != nil || !info.IsDir() {
		return fault.Inputf("cannot write %s: %s is not a folder", path, filepath.Dir(path))
	}
	return nil
}

func writePatch(path string, overrides []string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.WriteString("# From muster tune. Give this file to any command with --patch.\n" + strings.Join(overrides, "\n") + "\n")
	return errors.Join(err, file.Close())
}
