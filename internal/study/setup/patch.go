package setup

import (
	"errors"
	"slices"
	"strings"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/judge"
)

// Patch is a later version of a study's game, as a user names it.
type Patch struct {
	// Game replaces the study's game file and its overrides, and Data its data file.
	Game, Data string
	// Overrides come on top of all else.
	Overrides []string
	// Judge, unless nil, is the command of another outside judge.
	Judge []string
}

// IsEmpty reports whether the patch names nothing to compare.
func (p Patch) IsEmpty() bool {
	return p.Game == "" && p.Data == "" && len(p.Overrides) == 0 && p.Judge == nil
}

// Edited returns the flags that would compare the study with those of its own files
// that have changed since it was made, or "" if none has.
func (s *Setup) Edited() string {
	files := sourcesOf(s.Settings, gameFlag, dataFlag)
	var flags []string
	for i, source := range files {
		flag := "--new-data "
		if i == 0 && source.Flag == gameFlag {
			flag = "--new-game "
		}
		if hasChanged(source) {
			flags = append(flags, flag+words.ShellWord(source.Path))
		}
	}
	return strings.Join(flags, " ")
}

// Version is another version of a study's game, which may have another judge.
type Version struct {
	judge.Version
	// Judge is nil for the study's own.
	Judge []string
}

// With returns the study's game with more overrides on top of its own.
func (s *Setup) With(overrides ...string) (Version, error) {
	return s.Patched(Patch{Overrides: overrides})
}

// Patched returns the version of the game that a patch means.
func (s *Setup) Patched(p Patch) (v Version, err error) {
	v = Version{Version: judge.Version{Overrides: s.Settings.Overrides}, Judge: p.Judge}
	if p.Game != "" {
		v.Overrides = nil
	}
	if v.Base, err = s.baseOf(p); err != nil {
		return v, err
	}
	return s.Further(v, p.Overrides...)
}

// baseOf returns the game of a patch's files, before any override.
func (s *Setup) baseOf(p Patch) (*game.Game, error) {
	options := game.Options{Data: p.Data, Items: s.Settings.Items, Judged: s.judged || p.Judge != nil}
	switch {
	case p.Game != "":
		return s.loadNewGame(p.Game, options)
	case p.Data != "" && s.Game.Origin == nil:
		return nil, fault.Inputf("--new-data needs a game that binds to a data file, "+
			"and the study has no record that %s does; name the game file with --new-game", s.Game.Name)
	case p.Data != "":
		return rebind(s.Game.Name, s.Game.Origin, p.Data, options)
	}
	return s.Base, nil
}

// Further returns a version with more overrides on top of its own.
func (s *Setup) Further(v Version, overrides ...string) (_ Version, err error) {
	v.Overrides = slices.Concat(v.Overrides, overrides)
	v.Game, err = game.Parse(v.Base.Name, v.Base.Resolved(), game.Options{
		Overrides: v.Overrides, Accepted: s.Settings.Overrides, Origin: v.Base.Origin,
		Judged: s.judged || v.Judge != nil,
	})
	return v, err
}

// loadNewGame gives a game file that has no data file the study's, if that is
// still as it was.
func (s *Setup) loadNewGame(name string, options game.Options) (*game.Game, error) {
	options.Hold = s.Game.Origin
	g, err := game.Load(name, options)
	if !errors.Is(err, game.ErrNoData) {
		return g, err
	}
	data := sourceOf(s.Settings, dataFlag)
	if sum, err := sumFile(data.Path); err != nil || sum != data.SHA256 {
		return nil, fault.Inputf("%s reads its numbers from a data file; give one with --new-data", name)
	}
	options.Data = data.Path
	return game.Load(name, options)
}
