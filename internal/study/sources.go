package study

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/store"
)

// noteSource remembers a file of the user's, so that a later command can say
// if the study has fallen behind it.
func (s *setup) noteSource(flag, path string) {
	if absolute, err := filepath.Abs(path); err == nil && path != "" {
		if sum, ok := sumFile(absolute); ok {
			s.settings.Sources = append(s.settings.Sources, store.Source{Flag: flag, Path: absolute, SHA256: sum})
		}
	}
}

func (s *setup) inheritSources(req Request, stored store.Settings, flags ...string) {
	for _, source := range stored.Sources {
		if !slices.Contains(flags, source.Flag) {
			continue
		}
		s.settings.Sources = append(s.settings.Sources, source)
		if sum, ok := sumFile(source.Path); ok && sum != source.SHA256 {
			flags := strings.Replace(source.Flag, "--data", "--game and --data", 1)
			req.Progress.Notice(fmt.Sprintf("%s has changed since this study was made, and the study's own copy is used; to catch up, give muster run its %s again", source.Path, flags))
		}
	}
}

// withOrigin adds to a study's given files the origin of a game that was bound
// to a data file, so that the next data file can be compared with it.
func (s *setup) withOrigin(given []store.File) ([]store.File, error) {
	if s.base.Origin == nil {
		return given, nil
	}
	text, err := json.Marshal(s.base.Origin)
	file := store.Given("origin.json", text)
	s.settings.OriginFile = file.Name
	return append(given, file), err
}

// storedOrigin returns nil if the study has none.
func storedOrigin(folder *store.Folder) (origin *game.Origin, err error) {
	if folder.Settings().OriginFile == "" {
		return nil, nil
	}
	text, err := folder.Get(folder.Settings().OriginFile)
	if err == nil {
		err = json.Unmarshal(text, &origin)
	}
	return origin, err
}

// sumFile returns the checksum of a regular file, if it can be read.
func sumFile(path string) (string, bool) {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return "", false
	}
	file, err := os.Open(path)
	if err != nil {
		return "", false
	}
	defer file.Close()
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return hex.EncodeToString(hash.Sum(nil)), err == nil
}
