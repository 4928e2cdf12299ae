// Package study runs the stages of a study, and owns its folder.
//
// Each stage makes its files from those of the stages before it, and passes
// over any that are already whole and current. Every random choice derives
// from the study's seed, so a run that was stopped ends, when started again,
// with the same files as one that was not. A study that another version's method
// finished is read as it is, and one that it left unfinished is not resumed.
package study

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/gamefile/lint"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/judge/journal"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/study/store"
	"github.com/lineuplab/muster/model"
)

// Study is an open study.
type Study struct {
	setup
	folder *store.Folder
	// gameSum identifies the request's game.
	gameSum string
	// inherited says that another method made the study, so that every stage passes.
	inherited bool

	venue judge.Venue
	ring  *judge.Ring
	// judge is the ring, or something before it.
	judge battle.Judge
	// guest is the last other version of the game that was fought.
	guest    *guest
	workers  int
	progress Progress
	// examples holds the training labels once a stage has read them.
	examples *model.Examples
}

// Start opens the study that a request describes, for writing. If the folder
// holds a study of other inputs, that one is kept, and this one takes its place.
func Start(ctx context.Context, req Request) (*Study, error) {
	return start(ctx, req, (*Study).checkTeachable)
}

// start runs check before it changes anything.
func start(ctx context.Context, req Request, check func(*Study) error) (*Study, error) {
	s, err := open(ctx, req, false)
	if err != nil {
		return nil, err
	}
	if err := s.begin(ctx, req, check); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	s.announceBudget()
	return s, nil
}

func (s *Study) begin(ctx context.Context, req Request, check func(*Study) error) error {
	if err := s.resolveHistory(ctx, req); err != nil {
		return err
	}
	if features := model.Features(s.Game); features > model.MaxFeatures {
		return fault.Inputf("%s needs %d network inputs, %d of them for items, but the limit is %d", s.Game.Name, features, features-model.Slots(s.Game), model.MaxFeatures)
	}
	if err := check(s); err != nil {
		return err
	}
	if err := s.folder.Lock(); err != nil {
		return err
	}
	inputs, err := s.inputsToStart()
	if err != nil {
		return err
	}
	if err := s.adopt(inputs); err != nil {
		return err
	}
	return s.checkWritable()
}

// inputsToStart returns the folder's inputs, unless the user's choices have changed.
func (s *Study) inputsToStart() (inputs store.Inputs, err error) {
	if inputs = s.inputs(); !s.folder.Exists() {
		return inputs, nil
	}
	if differences(s.folder.Inputs(), inputs) != "" {
		return inputs, s.unplanned
	}
	if err = s.inherit(); s.inherited {
		err = s.checkInheritance()
	}
	return s.folder.Inputs(), err
}

// checkWritable spares the work of a stage whose files could not be kept. A
// finished study may need no write at all.
func (s *Study) checkWritable() error {
	if s.finished() {
		return nil
	}
	return s.folder.CheckWritable()
}

// adopt makes the folder hold the request's settings, game and history.
func (s *Study) adopt(inputs store.Inputs) error {
	given := []store.File{store.Given("game.json", s.base.Resolved())}
	s.settings.Game, s.settings.GameFile = s.Game.Name, given[0].Name
	if s.history != nil {
		given = append(given, store.Given("history.csv", s.historyText))
		s.settings.HistoryFile = given[1].Name
	}
	given, err := s.withOrigin(given)
	if err != nil {
		return err
	}
	notices := s.replacementNotices(inputs)
	if err := s.folder.Start(s.settings, inputs, given, s.outputs()); err != nil {
		return err
	}
	for _, notice := range slices.Concat(notices, s.inputNotices()) {
		s.progress.Notice(notice)
	}
	return s.folder.Put(gameFile, s.Game.Resolved(), 0)
}

// replacementNotices say why a study of these inputs takes the place of the folder's, if it does.
func (s *Study) replacementNotices(inputs store.Inputs) (notices []string) {
	if !s.folder.Exists() || s.folder.Inputs() == inputs {
		return nil
	}
	before := choicesOf(s.folder)
	notice := fmt.Sprintf("the study in %s starts afresh, since it had another %s", s.folder.Path(""), differences(before.inputs, inputs))
	if details := before.differences(userChoices{s.settings, inputs, s.Game}); details != nil {
		notice += ": " + strings.Join(details, "; ")
	}
	notices = append(notices, notice)
	if before.Rules != s.settings.Rules {
		notices = append(notices, fmt.Sprintf("its fights had the rules %q, and now have %q", rulesName(before.Rules), rulesName(s.settings.Rules)))
	}
	for _, override := range before.Overrides {
		if !slices.Contains(s.settings.Overrides, override) {
			notices = append(notices, "the study no longer has --set "+override)
		}
	}
	return notices
}

// inputNotices tell of what may be wrong with the inputs, while there is still time to stop.
func (s *Study) inputNotices() (notices []string) {
	if s.history != nil {
		notices = s.history.Account()
	}
	if warnings := lint.Find(s.Game); len(warnings) > 0 && !s.finished() {
		notices = append(notices, fmt.Sprintf("the game may have a mistake (warning 1 of %d; muster check lists all). %s: %s",
			len(warnings), warnings[0].Path, warnings[0].Note))
	}
	return notices
}

// Resume opens an existing study for writing. The request must agree with it.
func Resume(ctx context.Context, req Request) (*Study, error) {
	s, err := reopen(ctx, req)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(s.inherit(), s.checkWritable()); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// reopen is Resume for work that is no stage, and so suits a study of any method.
func reopen(ctx context.Context, req Request) (*Study, error) {
	s, err := Open(ctx, req)
	if err != nil {
		return nil, err
	}
	if err := s.folder.Lock(); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	if err := s.resolveHistory(ctx, req); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	if difference := differences(s.inputs(), s.folder.Inputs()); difference != "" {
		return nil, errors.Join(staleError(req.Dir, difference), s.Close())
	}
	return s, nil
}

// Open opens an existing study for reading. The request may name another
// version of the game, with which the study's pool can still be fought.
func Open(ctx context.Context, req Request) (*Study, error) { return open(ctx, req, true) }

func open(ctx context.Context, req Request, existing bool) (*Study, error) {
	folder, err := store.Open(req.Dir)
	if err != nil {
		return nil, err
	}
	if existing {
		if !folder.Exists() {
			return nil, noStudyError(req.Dir)
		}
		req = req.onTopOf(folder)
	}
	folder.Notice = req.Progress.Notice
	setup, err := resolve(req, folder)
	if err != nil {
		return nil, err
	}
	s := &Study{setup: setup, folder: folder, venue: req.Venue, workers: req.Workers, progress: req.Progress}
	s.venue.Workers, s.venue.Journal = req.Workers, journal.New(folder.Path(store.JournalName), req.Progress.Notice)
	if s.ring, err = s.venue.OpenFor(ctx, s.settings.Rules, s.version()); err != nil {
		return nil, err
	}
	s.judge, s.settings.Rules = s.ring.Judge, s.ring.Rules
	if s.settings.Engine, s.gameSum = s.engine(), s.sumGame(); existing {
		s.noteEngine()
	}
	return s, nil
}

func noStudyError(dir string) error {
	return fault.Inputf("there is no study in %s; make one with muster run, or name its folder with --study", dir)
}

func staleError(dir, difference string) error {
	return fault.Inputf("the study in %s is stale for this command: it was made with another %s. "+
		"Give these flags to muster run, with a new --study folder if this study should be kept", dir, difference)
}

// Close stops the study's judges, and lets another process write to it.
func (s *Study) Close() error {
	if s.ring.Rest(); s.guest != nil {
		s.guest.ring.Rest()
	}
	return errors.Join(s.venue.Journal.Close(), s.folder.Close())
}

// Run runs every stage but the report.
func (s *Study) Run(ctx context.Context) error {
	return inTurn(ctx, s.Pool, s.Label, s.Train, s.Sweep, s.Analyse)
}

// Analyse runs the stages between the sweep and the report.
func (s *Study) Analyse(ctx context.Context) error { return inTurn(ctx, s.Assess, s.Meta, s.Reach) }

func inTurn(ctx context.Context, stages ...func(context.Context) error) error {
	for _, stage := range stages {
		if err := stage(ctx); err != nil {
			return err
		}
	}
	return nil
}

// Band returns the band that was asked for, or else the study's.
func (s *Study) Band() float64 { return cmp.Or(s.settings.Band, analysis.DefaultBand) }

// Fights returns how many fights the study rests on.
func (s *Study) Fights() int { return s.folder.Fights() }

// seed returns the seed for one purpose. No two purposes share any fight.
func (s *Study) seed(purpose string, keys ...uint64) uint64 {
	return rng.Derive(rng.Derive(s.settings.Seed, rng.Key(purpose)), keys...)
}

// labeller returns a labeller for a pool, which counts its fights in fought.
func (s *Study) labeller(pool []game.Lineup, fought *int) *dataset.Labeller {
	return &dataset.Labeller{Game: s.Game, Judge: s.judge, Pool: pool, Fought: func(fights int) {
		*fought += fights
		s.progress.Advance(fights)
	}}
}

// track adapts Progress to a callback that reports its own total.
func (s *Study) track(title string) func(done, total int) {
	const steps = 1000
	s.progress.Start(title, steps)
	shown := 0
	return func(done, total int) {
		if now := steps * done / max(total, 1); now > shown {
			s.progress.Advance(now - shown)
			shown = now
		}
	}
}
