package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"

	"github.com/lineuplab/muster/internal/fault"
)

// Format is the newest format of a study that this release reads.
const Format = format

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
	// Band, unless zero, is how far from its peers a piece or trait still counts as balanced.
	Band float64 `json:"band,omitempty"`
	// Rules is an outside judge's name for its own. Its command is never kept.
	Rules string `json:"rules,omitempty"`
	// Engine is the built-in engine's signature, if that fights instead.
	Engine string `json:"engine,omitempty"`
	// Sources are the user's files that the study copied from.
	Sources []Source `json:"sources,omitempty"`
	// From, unless nil, is the study that this one started from.
	From *From `json:"from,omitempty"`
}

// From is a study that another started from. The other's Inputs identify it.
type From struct {
	// Name is its folder as the user gave it, and Path where that was.
	Name string `json:"name"`
	Path string `json:"path"`
	// Steps is 1 if it was made afresh, and else one more than its own.
	Steps int `json:"steps"`
}

// Source is a file that a study was given, as it was then.
type Source struct {
	Flag   string `json:"flag"`
	Path   string `json:"path"`
	SHA256 string `json:"sha256"`
	// The rest say how a file of matches was read.
	Queues   []string `json:"queues,omitempty"`
	Versions []string `json:"versions,omitempty"`
	Encoding string   `json:"encoding,omitempty"`
}

// Inputs holds the hashes of all that a study's files are made from.
type Inputs struct {
	Game    string `json:"game"`
	History string `json:"history,omitempty"`
	// Plan covers what the user chose: the seed, the preset and the budget.
	Plan string `json:"plan"`
	// Method covers what the build of Muster made of those choices.
	Method string `json:"method,omitempty"`
	// From is the Sum of the inputs of the study that it started from, if any.
	From string `json:"from,omitempty"`
}

// Sum identifies a study wherever it is, since its inputs decide all its tables.
func (i Inputs) Sum() string {
	return Sum(fmt.Appendf(nil, "%q", []string{i.Game, i.History, i.Plan, i.Method, i.From}))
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
	// Checksum comes last. It is that of the manifest's text, without the space
	// between its tokens and with this field empty.
	Checksum string `json:"checksum"`
}

// inputs are zero for no manifest.
func (m *manifest) inputs() Inputs {
	if m == nil {
		return Inputs{}
	}
	return m.Inputs
}

// names returns the name of every file that the manifest lists, and then its own.
func (m *manifest) names() (names []string) {
	for _, file := range m.Files {
		names = append(names, file.Name)
	}
	return append(names, manifestName)
}

// ownNames returns the name of every file that belongs to the study.
func (m *manifest) ownNames() []string { return append(m.names(), JournalName, lockName) }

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
	text, err := robustio.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) && holdsGivenFiles(dir) {
		text, err = robustio.ReadFile(path) // A study that is just starting has written both by now.
		if errors.Is(err, fs.ErrNotExist) {
			return nil, fault.Inputf("%s is missing, so nothing in that study can be checked. %s", path, manifestAdvice)
		}
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, fault.Input(err)
	}
	m, err := parseManifest(text)
	if err != nil {
		return nil, fault.Inputf("%s %w", path, err)
	}
	return m, nil
}

const manifestAdvice = "Put back a copy of it, or start afresh: choose another folder with --study, or remove this one"

// holdsGivenFiles tells a study that has lost its manifest from any other folder.
func holdsGivenFiles(dir string) bool {
	entries, _ := os.ReadDir(filepath.Join(dir, givenFolder)) // A folder that cannot be read shows nothing.
	return slices.ContainsFunc(entries, func(e fs.DirEntry) bool {
		sum, _, _ := strings.Cut(e.Name(), "-")
		if len(sum) != givenDigits || !e.Type().IsRegular() {
			return false
		}
		data, err := os.ReadFile(filepath.Join(dir, givenFolder, e.Name()))
		return err == nil && strings.HasPrefix(Sum(data), sum)
	})
}

// parseManifest returns errors that read as the rest of a sentence about the file.
func parseManifest(text []byte) (*manifest, error) {
	var m manifest
	err := json.Unmarshal(text, &m)
	if m.Kind == manifestKind && m.Format > format {
		return nil, fault.Newer(m.Format, format)
	}
	if err != nil || m.Kind != manifestKind || m.Format < 1 || !isSealed(text, m.Checksum) {
		return nil, errors.New("is damaged, or is not Muster's. " + manifestAdvice)
	}
	// Writing the manifest again would lose a key that this build does not know.
	strict := json.NewDecoder(bytes.NewReader(text))
	strict.DisallowUnknownFields()
	if err := strict.Decode(new(manifest)); err != nil {
		return nil, fmt.Errorf("has more than this Muster reads (%w); use a newer Muster", err)
	}
	for _, file := range m.Files {
		if !filepath.IsLocal(file.Name) {
			return nil, fmt.Errorf("names a file outside the study: %q", file.Name)
		}
	}
	return &m, nil
}

// isSealed checks the text itself, and not what it decodes to, so that the
// fields of a later build cannot change an earlier manifest's checksum. Spacing
// and line endings do not count.
func isSealed(text []byte, checksum string) bool {
	var compact bytes.Buffer
	if json.Compact(&compact, text) != nil {
		return false
	}
	bare, last := bytes.CutSuffix(compact.Bytes(), []byte(checksum+`"}`))
	return last && Sum(append(bare, `"}`...)) == checksum
}
