package setup

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/study/store"
)

// The flags that name a study's sources. A data file that the game file names counts
// under gameFlag, after the game file itself.
const (
	gameFlag    = "--game"
	dataFlag    = "--data"
	matchesFlag = "--matches"
)

// noteSource remembers a file of the user's, so that a later command can say
// if the study has fallen behind it.
func (s *Setup) noteSource(source store.Source) {
	absolute, err := filepath.Abs(source.Path)
	if err != nil || source.Path == "" {
		return
	}
	if source.SHA256, err = sumPath(absolute); err == nil {
		source.Path = absolute
		s.Settings.Sources = append(s.Settings.Sources, source)
	}
}

// sourceOf returns the first source that a flag named, or the zero value.
func sourceOf(settings store.Settings, flag string) store.Source {
	if sources := sourcesOf(settings, flag); len(sources) > 0 {
		return sources[0]
	}
	return store.Source{}
}

// sourcesOf returns the sources that any of some flags named.
func sourcesOf(settings store.Settings, flags ...string) []store.Source {
	return slices.DeleteFunc(slices.Clone(settings.Sources), func(source store.Source) bool {
		return !slices.Contains(flags, source.Flag)
	})
}

// inheritSources takes on sources whose copies in the study are used, and tells of any that has changed.
func (s *Setup) inheritSources(sources []store.Source) {
	s.Settings.Sources = append(s.Settings.Sources, sources...)
	for _, source := range sources {
		if hasChanged(source) {
			s.Progress.Notice(fmt.Sprintf("%s has changed since this study was made, "+
				"and the study's own copy is used; to catch up: muster run --study %s --from %s %s %s",
				source.Path, words.ShellWord(s.req.Dir), words.ShellWord(s.Folder.Path("")),
				source.Flag, words.ShellWord(sourceOf(s.Settings, source.Flag).Path)))
		}
	}
}

// hasChanged is false for a source that can no longer be read.
func hasChanged(source store.Source) bool {
	sum, err := sumPath(source.Path)
	return err == nil && sum != source.SHA256
}

// sumPath returns the checksum of a file, or of the names and content of those in a folder.
func sumPath(path string) (string, error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return sumFile(path)
	}
	hash := sha256.New()
	err := fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			sum, _ := sumFile(filepath.Join(path, name)) // One that cannot be read counts by its name.
			_, err = fmt.Fprintf(hash, "%q %s\n", name, sum)
		}
		return err
	})
	return hex.EncodeToString(hash.Sum(nil)), err
}

// sumFile refuses a pipe, which can be read only once.
func sumFile(path string) (string, error) {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return "", cmp.Or(err, fs.ErrInvalid)
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return hex.EncodeToString(hash.Sum(nil)), err
}
