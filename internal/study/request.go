package study

import (
	"cmp"
	"context"
	"slices"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/study/store"
)

// DefaultSeed is the seed of a study for which none is chosen.
const DefaultSeed = 1

// Request is what a user asked for. Whatever it leaves empty comes from the
// study in Dir, if there is one, and otherwise from the defaults.
type Request struct {
	Dir string
	// NeedStudy is set if the user named Dir, and so expects a study there.
	NeedStudy  bool
	Game, Data string
	// Overrides, unless nil, replace the study's own when it is run, and otherwise add to them.
	Overrides []string
	// Matches is a file of match history, or empty to drop the study's history.
	Matches *string
	// History says how Matches is read.
	History dataset.HistoryOptions
	// Band is how far from its peers a piece or trait still counts as balanced.
	Band float64
	// Items says whether lineups hold items. By default the game says.
	Items  *bool
	Preset string
	Seed   *uint64
	// Fights is a budget for the whole study, or zero for none.
	Fights   *int
	Venue    judge.Venue
	Workers  int
	Progress Progress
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

// Silence is the Progress of work that no one watches.
type Silence struct{}

// Start does nothing.
func (Silence) Start(string, int) {}

// Advance does nothing.
func (Silence) Advance(int) {}

// Notice does nothing.
func (Silence) Notice(string) {}

// setup is a request with everything filled in.
type setup struct {
	Game *game.Game
	// base is the game before overrides.
	base *game.Game
	// history is nil if there is none. historyText is the study's copy of it.
	history     *dataset.History
	historyText []byte
	settings    store.Settings
	plan        plan
	// unplanned says why this build has no plan for choices that the study was made
	// with. The default plan then stands in, for the commands that only read it.
	unplanned error
	// judged says that an outside judge fights the game.
	judged bool
}

// LoadGame returns the game and the seed that a request means.
func LoadGame(req Request) (judge.Version, uint64, error) {
	s, err := load(req)
	return s.version(), s.settings.Seed, err
}

func load(req Request) (setup, error) {
	folder := new(store.Folder) // A game that is named needs nothing from a study.
	if req.Game == "" {
		var err error
		if folder, err = store.Open(req.Dir); err != nil {
			return setup{}, err
		} else if req.NeedStudy && !folder.Exists() {
			return setup{}, noStudyError(req.Dir)
		}
	}
	return resolve(req.onTopOf(folder), folder)
}

// OpenRing returns the game and the seed that a request means, and a ring for
// that game. It needs no study.
func OpenRing(ctx context.Context, req Request) (*game.Game, uint64, *judge.Ring, error) {
	s, err := load(req)
	if err != nil {
		return nil, 0, nil, err
	}
	req.Venue.Workers = req.Workers
	ring, err := req.Venue.OpenFor(ctx, s.settings.Rules, s.version())
	return s.Game, s.settings.Seed, ring, err
}

// onTopOf returns the request as a question about a study: its overrides come
// after the study's, unless it repeats those or names a game of its own.
func (req Request) onTopOf(folder *store.Folder) Request {
	if req.Game == "" && folder.Exists() {
		if stored := folder.Settings().Overrides; !slices.Equal(stored, req.Overrides[:min(len(stored), len(req.Overrides))]) {
			req.Overrides = slices.Concat(stored, req.Overrides)
		}
	}
	return req
}

func resolve(req Request, folder *store.Folder) (s setup, err error) {
	s.settings = store.Settings{Preset: DefaultPreset, Seed: DefaultSeed}
	if folder.Exists() {
		stored := folder.Settings()
		s.settings.Preset, s.settings.Seed, s.settings.Items = stored.Preset, stored.Seed, stored.Items
		s.settings.Band = stored.Band
		if s.settings.Fights = stored.Fights; !req.Venue.Builtin {
			s.settings.Rules = stored.Rules
		}
	}
	s.settings.Fights = *cmp.Or(req.Fights, &s.settings.Fights)
	s.judged = req.Venue.Judge != nil || s.settings.Rules != ""
	s.settings.Band = cmp.Or(req.Band, s.settings.Band)
	s.settings.Items = cmp.Or(req.Items, s.settings.Items)
	if s.settings.Preset = cmp.Or(req.Preset, s.settings.Preset); req.Seed != nil {
		s.settings.Seed = *req.Seed
	}
	if err := s.resolveGame(req, folder); err != nil {
		return s, err
	}
	return s, s.resolvePlan(folder)
}

func (s *setup) resolvePlan(folder *store.Folder) (err error) {
	if s.plan, err = findPlan(s.settings.Preset); err == nil && s.settings.Fights != 0 {
		s.plan, err = s.plan.within(s.settings.Fights, s.Game)
	}
	if err != nil && folder.Exists() && folder.Inputs().Plan == choices(s.settings) {
		s.unplanned = err
		s.plan, err = findPlan(DefaultPreset)
	}
	return err
}
