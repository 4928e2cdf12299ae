package setup

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/games"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/textfile"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/study/store"
)

// loader loads one game file, with options that say nothing of its data.
type loader func(game.Options) (*game.Game, error)

// resolveGame loads the game that a request names, or else the study's own.
func (s *Setup) resolveGame() error {
	req, folder := s.req, s.Folder
	s.Settings.Overrides = req.Overrides
	choose := s.namedGame
	if req.Game == "" && folder.Exists() {
		choose = s.storedGame
	}
	load, err := choose()
	if err != nil {
		return err
	}
	options := game.Options{Items: s.Settings.Items, Judged: s.judged}
	if folder.Exists() {
		options.Accepted = folder.Settings().Overrides
	}
	if s.Base, err = load(options); err != nil {
		return err
	}
	if s.Base.Origin != nil && sourceOf(s.Settings, dataFlag).Path == "" {
		s.noteSource(store.Source{Flag: gameFlag, Path: s.Base.Origin.DataPath}) // The game file names it.
	}
	s.Game, options.Overrides = s.Base, s.Settings.Overrides
	if len(options.Overrides) > 0 {
		if s.Game, err = load(options); err != nil {
			return err
		}
	}
	if req.Items != nil && *req.Items && len(s.Game.Items) == 0 {
		return fault.Inputf("--items needs a game with items, and %s has none", s.Game.Name)
	}
	return nil
}

// namedGame returns a way to load the request's game. A later version of the study's
// game keeps the study's --data, and its table is read as the study's was.
func (s *Setup) namedGame() (loader, error) {
	req, data, origin := s.req, s.req.Data, storedOrigin(s.Folder)
	before, now := headingsOf(origin, req.Game)
	if before.name != now.name {
		origin = nil
	}
	if origin != nil && data == "" {
		var err error
		if data, err = rememberedData(req, s.Folder.Settings(), before, now); err != nil {
			return nil, err
		}
	}
	if !slices.Contains(games.Names(), req.Game) {
		s.noteSource(store.Source{Flag: gameFlag, Path: req.Game})
	}
	s.noteSource(store.Source{Flag: dataFlag, Path: data})
	return func(options game.Options) (*game.Game, error) {
		options.Data, options.Hold = data, origin
		return game.Load(req.Game, options)
	}, nil
}

// storedGame returns a way to load the study's own game, with the request's data if it names any.
func (s *Setup) storedGame() (loader, error) {
	req, folder, stored := s.req, s.Folder, s.Folder.Settings()
	load, err := ownGame(folder)
	if err != nil {
		return nil, fmt.Errorf("%w; run the study again with --game to mend it", err)
	}
	if req.Overrides == nil {
		s.Settings.Overrides = stored.Overrides
	}
	if req.Data == "" {
		s.inheritSources(sourcesOf(stored, gameFlag, dataFlag))
		return load, nil
	}
	origin := storedOrigin(folder)
	if origin == nil {
		return nil, fault.Inputf("--data needs a game that binds to a data file, "+
			"and the study in %s has no record that %s does; name the game file with --game", req.Dir, stored.Game)
	}
	if file := sourceOf(stored, gameFlag); file.Path != "" {
		s.inheritSources([]store.Source{file})
	}
	s.noteSource(store.Source{Flag: dataFlag, Path: req.Data})
	return func(options game.Options) (*game.Game, error) {
		return rebind(stored.Game, origin, req.Data, options)
	}, nil
}

// ownGame returns a way to load a study's copy of its game, as it was before overrides.
func ownGame(folder *store.Folder) (loader, error) {
	stored := folder.Settings()
	source, err := folder.Get(stored.GameFile)
	if err != nil {
		return nil, err
	}
	var origin *game.Origin
	if stored.OriginFile != "" {
		text, err := folder.Get(stored.OriginFile)
		if err := cmp.Or(err, json.Unmarshal(text, &origin)); err != nil {
			return nil, err
		}
	}
	return func(options game.Options) (*game.Game, error) {
		options.Origin = origin
		return game.Parse(folder.Path(stored.GameFile), source, options)
	}, nil
}

// storedOrigin returns nil if there is no study, or its game had no data file. So it does
// for a damaged copy, since naming the game is the way to mend that.
func storedOrigin(folder *store.Folder) *game.Origin {
	if !folder.Exists() || folder.Settings().OriginFile == "" {
		return nil
	}
	load, err := ownGame(folder)
	if err != nil {
		return nil
	}
	g, err := load(game.Options{})
	if err != nil {
		return nil
	}
	return g.Origin
}

// rebind gives the game file of an origin another data file.
func rebind(name string, origin *game.Origin, data string, options game.Options) (*game.Game, error) {
	options.Data, options.Hold = data, origin
	return game.Parse(name+" (the study's game file)", []byte(origin.Source), options)
}

// heading is what tells whether one game file is a version of another, with the same data.
type heading struct {
	name, dataFile string
	bound          bool
}

// headingsOf returns the headings of an origin's game file, and of a bundled game or a
// game file. What cannot be read has none, and loading it will say why.
func headingsOf(origin *game.Origin, name string) (before, now heading) {
	if origin == nil {
		return before, now
	}
	source, bundled := games.Source(name)
	// A pipe can be read only once.
	if info, err := os.Stat(name); !bundled && err == nil && info.Mode().IsRegular() {
		source, _ = textfile.Read(name, gamefile.MaxBytes)
	}
	return headingOf([]byte(origin.Source)), headingOf(source)
}

func headingOf(source []byte) (h heading) {
	if file := gamefile.Draft(source, new(fault.List)); file != nil {
		h.name = file.Name.Text
		if file.Data != nil {
			h.bound, h.dataFile = true, file.Data.File.Text
		}
	}
	return h
}

// rememberedData returns the study's --data, or "" if it had none. A game file's own
// data file wins, unless it is the very one that the study's --data overruled.
func rememberedData(req Request, stored store.Settings, before, now heading) (string, error) {
	path := sourceOf(stored, dataFlag).Path
	if path == "" {
		return "", nil
	}
	overruled := before == now && textfile.Same(req.Game, sourceOf(stored, gameFlag).Path)
	if !now.bound || now.dataFile != "" && !overruled {
		req.Progress.Notice(req.Game + " has numbers of its own, so the study's --data " + path + " is dropped")
		return "", nil
	}
	if _, err := os.Stat(path); err != nil {
		return "", fault.Inputf("the study takes its numbers from --data %s, which is gone; "+
			"name the data file with --data", path)
	}
	req.Progress.Notice("the numbers come from the study's --data " + path)
	return path, nil
}
