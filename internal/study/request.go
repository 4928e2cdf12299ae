package study

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/games"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/store"
)

// DefaultSeed is the seed of a study for which none is chosen.
const DefaultSeed = 1

// Request is what a user asked for. Whatever it leaves empty comes from the
// study in Dir, if there is one, and otherwise from the defaults.
type Request struct {
	Dir        string
	Game, Data string
	// Overrides, if there are any, replace the study's own.
	Overrides []string
	Matches   string
	Preset    string
	Seed      *uint64
	Workers   int
	Progress  Progress
}

// Progress is told what a study is doing.
type Progress interface {
	// Start begins a task, and ends the one before it.
	Start(title string, total int)
	// Advance adds to the work done on the task. It may be called concurrently.
	Advance(done int)
	// Notice passes on something that the user should know.
	Notice(text string)
}

// setup is a request with everything filled in.
type setup struct {
	Game *game.Game
	// base is the game before overrides.
	base     *game.Game
	history  []game.Lineup
	settings store.Settings
	plan     plan
}

// LoadGame returns the game that a request means.
func LoadGame(req Request) (*game.Game, error) {
	folder := new(store.Folder) // A game that is named needs nothing from a study.
	if req.Game == "" {
		var err error
		if folder, err = store.Open(req.Dir); err != nil {
			return nil, err
		}
	}
	var s setup
	err := s.resolveGame(req, folder)
	return s.Game, err
}

func resolve(req Request, folder *store.Folder) (s setup, err error) {
	s.settings = store.Settings{Preset: DefaultPreset, Seed: DefaultSeed}
	if folder.Exists() {
		s.settings.Preset, s.settings.Seed = folder.Settings().Preset, folder.Settings().Seed
	}
	if s.settings.Preset = cmp.Or(req.Preset, s.settings.Preset); req.Seed != nil {
		s.settings.Seed = *req.Seed
	}
	if s.plan, err = findPlan(s.settings.Preset); err != nil {
		return s, err
	}
	return s, s.resolveGame(req, folder)
}

func (s *setup) resolveGame(req Request, folder *store.Folder) (err error) {
	s.settings.Overrides = req.Overrides
	if req.Game != "" || !folder.Exists() {
		err = s.loadNamedGame(req)
	} else {
		err = s.loadStoredGame(req, folder)
	}
	if s.Game = s.base; err != nil || len(s.settings.Overrides) == 0 {
		return err
	}
	// The named file is read again, so that an error can give its lines.
	if opts := (game.Options{Data: req.Data, Overrides: s.settings.Overrides}); req.Game != "" || !folder.Exists() {
		s.Game, err = game.Load(req.Game, opts)
	} else {
		s.Game, err = game.Parse(folder.Path(baseGameFile), s.base.Resolved(), opts)
	}
	return err
}

func (s *setup) loadNamedGame(req Request) (err error) {
	if s.base, err = game.Load(req.Game, game.Options{Data: req.Data}); err != nil {
		return err
	}
	if !slices.Contains(games.Names(), req.Game) {
		s.noteSource("--game", req.Game)
	}
	s.noteSource("--data", req.Data)
	return nil
}

func (s *setup) loadStoredGame(req Request, folder *store.Folder) error {
	stored := folder.Settings()
	if req.Data != "" {
		return fault.Inputf("--data needs --game: the study in %s keeps its game with the numbers already in it", req.Dir)
	}
	name := gameFile
	if len(stored.Overrides) > 0 {
		name = baseGameFile
	}
	source, err := folder.Get(name)
	if err != nil {
		return fmt.Errorf("%w; run the study again with --game to mend it", err)
	}
	if len(req.Overrides) == 0 {
		s.settings.Overrides = stored.Overrides
	}
	s.inheritSources(req, stored, "--game", "--data")
	s.base, err = game.Parse(folder.Path(name), source, game.Options{})
	return err
}

// resolveHistory reads the request's matches, or else keeps the study's own
// as long as the game is still of the same name.
func (s *setup) resolveHistory(req Request, folder *store.Folder) error {
	if req.Matches != "" {
		history, err := dataset.ReadHistory(s.Game, req.Matches)
		if err != nil {
			return err
		}
		s.history, s.settings.History = history.Boards, history.Notes
		s.noteSource("--matches", req.Matches)
		return nil
	}
	if !folder.Exists() || folder.Inputs().History == "" || folder.Settings().Game != s.Game.Name {
		return nil
	}
	rows, err := readRows(folder, historyFile, s.Game)
	if err != nil {
		return fmt.Errorf("%w; run the study again with --matches to mend it", err)
	}
	s.history, s.settings.History = dataset.Lineups(rows), folder.Settings().History
	s.inheritSources(req, folder.Settings(), "--matches")
	return nil
}

func (s *setup) inputs() store.Inputs {
	inputs := store.Inputs{Game: store.Sum(s.Game.Resolved()), Plan: s.plan.hash(s.settings.Seed)}
	if len(s.history) > 0 {
		var text strings.Builder
		for _, board := range s.history {
			text.WriteString(s.Game.Format(board) + "\n")
		}
		inputs.History = store.Sum([]byte(text.String()))
	}
	return inputs
}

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
			req.Progress.Notice(fmt.Sprintf("%s has changed since this study was made, and the study's own copy is used; pass it to muster run with %s to catch up", source.Path, source.Flag))
		}
	}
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

// differences names the ways in which two sets of inputs differ.
func differences(a, b store.Inputs) string {
	var list []string
	if a.Game != b.Game {
		list = append(list, "game")
	}
	if a.History != b.History {
		list = append(list, "match history")
	}
	if a.Plan != b.Plan {
		list = append(list, "seed, preset or version of Muster")
	}
	return strings.Join(list, " and ")
}
