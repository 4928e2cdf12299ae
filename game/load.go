package game

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/lineuplab/muster/games"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/textfile"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/gamefile/compile"
	"github.com/lineuplab/muster/internal/names"
)

// Options says where a game's numbers come from.
type Options struct {
	// Data is the path of the data file, for a game that binds to one. It
	// overrules the file that the game names.
	Data string
	// Overrides are applied in order. Each is KNOB=VALUE, as in
	// "piece.Reed Witch.attack=+10%".
	Overrides []string
	// Accepted lists those of Overrides that were accepted before, as a stored study's
	// were. Any other is refused if it is a change that changes nothing, like +10% of 0.
	Accepted []string
	// Items, unless nil, replaces the file's mining.items.
	Items *bool
	// Judged says that an outside judge will fight the game. It then needs no combat
	// numbers, and an override of a knob that it lacks is left to that judge.
	Judged bool
	// Origin, unless nil, is given to a game that binds to no data file. It is for
	// parsing the Resolved form of one that did.
	Origin *Origin
	// Hold, unless nil, is the Origin of an earlier version of this game. Whatever
	// the game file leaves to be guessed of its table is read as it was then, and a
	// table that can no longer be read so is refused.
	Hold *Origin
}

func (o *Options) excuses(override string, err error) bool {
	return errors.Is(err, gamefile.ErrNoEffect) && slices.Contains(o.Accepted, override)
}

// Load returns the bundled game of that name, or else the game in the file at
// that path. An empty name, or "default", is the default game.
func Load(name string, opts Options) (*Game, error) {
	if name == "" || name == "default" {
		name = games.Default
	}
	if source, ok := games.Source(name); ok {
		return Parse(name, source, opts)
	}
	isPath := filepath.Base(name) != name || slices.Contains([]string{".yaml", ".yml", ".json"}, filepath.Ext(name))
	if _, err := os.Stat(name); err != nil && !isPath {
		return nil, fault.Input(names.Unknown("game or file", name, games.Names()))
	}
	source, err := textfile.Read(name, gamefile.MaxBytes)
	if err != nil {
		return nil, err
	}
	return parse(name, filepath.Dir(name), source, opts)
}

// Parse returns the game in source. Errors call the file by name. It reads no
// data file but that of opts, even if source names one.
func Parse(name string, source []byte, opts Options) (*Game, error) {
	return parse(name, "", source, opts)
}

// parse is Parse for a game that may be a file in some folder.
func parse(name, folder string, source []byte, opts Options) (*Game, error) {
	text, err := textfile.Decode(name, source, gamefile.MaxBytes)
	if err != nil {
		return nil, err
	}
	problems := &fault.List{File: name}
	file := gamefile.Draft(text, problems)
	if file == nil {
		return nil, problems.Err()
	}
	origin, err := bind(file, text, cmp.Or(opts.Data, rememberedData(file, folder)), opts.Hold, problems)
	if err != nil {
		return nil, err
	}
	origin = cmp.Or(origin, opts.Origin)
	if opts.Items != nil {
		file.Mining.Items = *opts.Items && len(file.Items) > 0
	}
	g, err := build(file, origin, problems)
	if err == nil && opts.Judged && g.HistoryOnly {
		file.Judged = true
		g, err = build(file, origin, problems)
	}
	if err != nil || len(opts.Overrides) == 0 {
		return g, err
	}
	var unapplied []string
	knobs := file.Knobs(g.TeamSize)
	for _, override := range opts.Overrides {
		if (opts.Judged || g.Judged) && !knobs.Knows(override, g.Judged) {
			unapplied = append(unapplied, override)
		} else if err := knobs.Override(override); err != nil && !opts.excuses(override, err) {
			return nil, fault.Inputf("--set %.120q: %w", override, err)
		}
	}
	file.DropEmptyCosts()
	if g, err = build(file, g.Origin, problems); err != nil {
		return nil, fault.Inputf("with --set %s:\n%w", strings.Join(opts.Overrides, " --set "), err)
	}
	g.Unapplied = unapplied
	return g, nil
}

func build(file *gamefile.File, origin *Origin, problems *fault.List) (*Game, error) {
	compiled := compile.Compile(file, problems)
	if problems.Len() > 0 {
		return nil, problems.Err()
	}
	g := describe(file, compiled)
	g.Tables = compiled.Tables
	g.Mining.Levels = g.levels(file.Mining.Levels, problems)
	if problems.Len() > 0 {
		return nil, problems.Err()
	}
	var err error
	g.resolved, err = file.Marshal()
	if len(g.resolved) > gamefile.MaxBytes { // A study could not read it back.
		return nil, fault.Inputf("%s: written out in full, the game is larger than the limit of %d MB",
			problems.File, gamefile.MaxBytes>>20)
	}
	g.Origin = origin.withGame(g.resolved)
	return g, err
}
