// Package setup works out what a user's request means: which game, history, settings
// and judge, given what the study in the folder remembers. It writes nothing but for Adopt.
package setup

import (
	"cmp"
	"context"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/study/store"
)

// Setup is a request with everything filled in.
type Setup struct {
	Game *game.Game
	// Base is Game before overrides.
	Base *game.Game
	// History is nil if there is none, or until ResolveHistory.
	History  *dataset.History
	Settings store.Settings
	// Folder need not hold a study.
	Folder *store.Folder
	// Judges opens the judge of any version of the game.
	Judges   judge.Config
	Workers  int
	Progress Progress

	req Request
	// historyText is the study's copy of History.
	historyText []byte
	// judged says that an outside judge fights the game.
	judged bool
	// gameSum identifies the game, once its judge is known.
	gameSum string
	// from, unless nil, is the store.Inputs.From that the request asks for.
	from *string
}

// Load resolves a request that needs a game, but no study.
func Load(req Request) (*Setup, error) {
	folder := new(store.Folder) // A game that is named needs nothing from a study.
	if req.Game == "" {
		var err error
		if folder, err = OpenFolder(req.Dir, req.NeedStudy); err != nil {
			return nil, err
		}
	}
	return Resolve(req.OnTopOf(folder), folder)
}

// OpenFolder opens a study's folder for reading.
func OpenFolder(dir string, needStudy bool) (*store.Folder, error) {
	folder, err := store.Open(dir)
	if err == nil && needStudy && !folder.Exists() {
		err = fault.Inputf("there is no study in %s; make one with muster run, or name its folder with --study", dir)
	}
	return folder, err
}

// Resolve fills in a request from the study in a folder, if there is one, and loads the game.
func Resolve(req Request, folder *store.Folder) (*Setup, error) {
	stored := store.Settings{Preset: DefaultPreset, Seed: DefaultSeed}
	if folder.Exists() {
		stored = folder.Settings()
	}
	s := &Setup{Folder: folder, Judges: req.Judge, Workers: req.Workers, Progress: req.Progress, req: req}
	s.Judges.Workers = req.Workers
	s.Settings = store.Settings{
		Preset: cmp.Or(req.Preset, stored.Preset),
		Seed:   *cmp.Or(req.Seed, &stored.Seed),
		Fights: *cmp.Or(req.Fights, &stored.Fights),
		Band:   cmp.Or(req.Band, stored.Band),
		Items:  cmp.Or(req.Items, stored.Items),
		From:   stored.From,
	}
	if !req.Judge.Builtin {
		s.Settings.Rules = stored.Rules
	}
	s.judged = req.Judge.Command != nil || s.Settings.Rules != ""
	return s, s.resolveGame()
}

// Version returns the game as a judge needs to know it.
func (s *Setup) Version() judge.Version {
	return judge.Version{Game: s.Game, Base: s.Base, Overrides: s.Settings.Overrides}
}

// OpenJudge opens the game's judge, and takes note of whose rules it fights by.
func (s *Setup) OpenJudge(ctx context.Context) (*judge.Session, error) {
	session, err := s.Judges.OpenFor(ctx, s.Settings.Rules, s.Version())
	if err != nil {
		return nil, err
	}
	s.Settings.Rules = session.Rules
	if session.Rules == "" && !s.Game.HistoryOnly {
		s.Settings.Engine = battle.Signature()
	}
	s.gameSum = s.sumGame()
	return session, nil
}

// Band returns the band that was asked for, or else the study's.
func (s *Setup) Band() float64 { return cmp.Or(s.Settings.Band, analysis.DefaultBand) }

// Seed returns the seed for one purpose. No two purposes share any fight.
func (s *Setup) Seed(purpose string, keys ...uint64) uint64 {
	return rng.For(s.Settings.Seed, purpose, keys...)
}
