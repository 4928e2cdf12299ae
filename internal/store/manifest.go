package store

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/lineuplab/muster/internal/fault"
)

const (
	// format is the version of the study folder that this build writes.
	format       = 1
	manifestName = "manifest.json"
	manifestKind = "muster study"
)

// Settings are what a user chose for a study.
type Settings struct {
	Game string `json:"game"`
	// GameFile, OriginFile and HistoryFile name the study's copies of what it was given.
	GameFile    string   `json:"game_file"`
	OriginFile  string   `json:"origin_file,omitempty"`
	HistoryFile string   `json:"history_file,omitempty"`
	Preset      string   `json:"preset"`
	Seed        uint64   `json:"seed"`
	Overrides   []string `json:"overrides,omitempty"`
	// Items, unless nil, overrules the game on whether lineups hold items.
	Items *bool `json:"items,omitempty"`
	// Fights, unless zero, is the budget.
	Fights int `json:"fights,omitempty"`
	// Rules is an outside judge's name for its own. Its command is never kept.
	Rules string `json:"rules,omitempty"`
	// Sources are the user's files that the study copied from.
	Sources []Source `json:"sources,omitempty"`
}

// Source is a file that a study was given, as it was then.
type Source struct {
	Flag   string `json:"flag"`
	Path   string `json:"path"`
	SHA256 string `json:"sha256"`
}

// Inputs holds the hashes of all that a study's files are made from.
type Inputs struct {
	Game    string `json:"game"`
	History string `json:"history,omitempty"`
	// Plan covers the seed, the preset and the version of Muster's methods.
	Plan string `json:"plan"`
}

type entry struct {
	Name string `json:"name"`
	// SHA256 is empty while the file is claimed but not yet finished.
	SHA256 string `json:"sha256"`
	// MadeFrom is empty for a file that the study was given.
	MadeFrom Inputs `json:"made_from,omitzero"`
	Fights   int    `json:"fights,omitempty"`
}

type manifest struct {
	Kind     string   `json:"kind"`
	Format   int      `json:"format"`
	Settings Settings `json:"settings"`
	Inputs   Inputs   `json:"inputs"`
	Files    []entry  `json:"files"`
	// Checksum is that of the manifest with this field empty.
	Checksum string `json:"checksum"`
}

// Sum returns the SHA-256 of data in hexadecimal.
func Sum(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// seal sets the manifest's checksum and returns its text.
func (m *manifest) seal() ([]byte, error) {
	m.Checksum = ""
	bare, err := json.Marshal(m)
	if err != nil {
		return nil, err
	}
	m.Checksum = Sum(bare)
	text, err := json.MarshalIndent(m, "", "  ")
	return append(text, '\n'), err
}

// readManifest returns the manifest in dir, or nil if there is none.
func readManifest(dir string) (*manifest, error) {
	path := filepath.Join(dir, manifestName)
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, fault.Input(err)
	}
	var m manifest
	err = json.Unmarshal(text, &m)
	if m.Kind == manifestKind && m.Format > format {
		return nil, fault.Inputf("%s has format %d, but this Muster reads format %d; use a newer Muster", path, m.Format, format)
	}
	// Sealing it again must give the same text, but for spacing and line endings.
	sealed, sealErr := m.seal()
	if err != nil || sealErr != nil || m.Kind != manifestKind || !slices.Equal(strings.Fields(string(sealed)), strings.Fields(string(text))) {
		return nil, fault.Inputf("%s is damaged, or is not Muster's; choose another folder with --study, or remove this one", path)
	}
	for _, file := range m.Files {
		if !filepath.IsLocal(file.Name) {
			return nil, fault.Inputf("%s names a file outside the study: %q", path, file.Name)
		}
	}
	return &m, nil
}
