// Package study runs the stages of a study, which stages.go lists, and reads what they made.
// Package setup says what a request means, and package ask puts questions to a study.
//
// Every random choice derives from the study's seed, so a run that was stopped
// ends, when started again, with the same files as one that was not.
package study

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/gamefile/lint"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/judge/journal"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/study/setup"
	"github.com/lineuplab/muster/internal/study/store"
	"github.com/lineuplab/muster/model"
)

// Study is an open study.
type Study struct {
	*setup.Setup
	// Session decides the study's fights.
	Session *judge.Session

	stages []*Stage
	views  findings.Views[findings.Study]
	preset preset
	// named is the folder as the user typed it, if they did.
	named string
	// unplanned says why this build has no plan for choices that the study was made
	// with. The default plan then stands in, for the commands that only read it.
	unplanned error
	// inherited says that another method made the study, so that no stage adds to it.
	inherited bool
	// fights holds the training set once a stage has read it.
	fights *model.Fights
	// warnings gives the game's, which take trial fights to find.
	warnings func() []lint.Warning
	// earlier opens the study that this one started from. It is for a study that has one.
	earlier func() (*earlier, error)
	// reported holds the findings once the report has shown them.
	reported *findings.Study
}

// Open opens an existing study for reading. The request may name another
// version of the game, with which the study's pool can still be fought.
func Open(ctx context.Context, req setup.Request) (*Study, error) {
	folder, err := setup.OpenFolder(req.Dir, true)
	if err != nil {
		return nil, err
	}
	s, err := open(ctx, req.OnTopOf(folder), folder, folder)
	if err == nil {
		s.noteEngine()
	}
	return s, err
}

// Start opens the study that a request describes, for writing. If the folder
// holds a study of other inputs, that one is kept, and this one takes its place.
func Start(ctx context.Context, req setup.Request) (*Study, error) {
	return start(ctx, req, (*Study).checkTeachable)
}

// Resume opens an existing study for its stages. The request must agree with it.
func Resume(ctx context.Context, req setup.Request) (*Study, error) {
	s, err := reopen(ctx, req)
	if err != nil {
		return nil, err
	}
	return s.orClose(s.inherit())
}

// StartOrResume opens a study for work that is no stage, and so suits a study of any
// method. It starts one if the folder has none.
func StartOrResume(ctx context.Context, req setup.Request) (*Study, error) {
	if folder, err := store.Open(req.Dir); err != nil {
		return nil, err
	} else if folder.Exists() {
		return reopen(ctx, req)
	}
	return start(ctx, req, func(*Study) error { return nil })
}

// Close stops the study's judge, and lets another process write to the study.
func (s *Study) Close() error {
	s.Session.Release()
	return errors.Join(s.Judges.Journal.Close(), s.Folder.Close())
}

// open fills in a request from the study that one folder remembers, for a study in another or the same.
func open(ctx context.Context, req setup.Request, remembered, folder *store.Folder) (s *Study, err error) {
	folder.Notice = req.Progress.Notice
	req.Judge.Journal = journal.New(folder.Path(store.JournalName), req.Progress.Notice)
	s = &Study{stages: Stages, views: req.Report}
	if req.NeedStudy {
		s.named = req.Dir
	}
	if s.Setup, err = setup.Resolve(req, remembered); err != nil {
		return nil, err
	}
	s.warnings = sync.OnceValue(func() []lint.Warning { return lint.Warnings(s.Game) })
	s.earlier = sync.OnceValues(func() (*earlier, error) { return s.openEarlier(ctx) })
	if err := s.resolvePreset(); err != nil {
		return nil, err
	}
	if s.Session, err = s.OpenJudge(ctx); err != nil {
		return nil, err
	}
	return s, nil
}

// orClose returns the study, or closes it if there is an error.
func (s *Study) orClose(err error) (*Study, error) {
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func reopen(ctx context.Context, req setup.Request) (*Study, error) {
	s, err := Open(ctx, req)
	if err != nil {
		return nil, err
	}
	if err := s.Folder.Lock(); err != nil {
		return s.orClose(err)
	}
	if err := s.ResolveHistory(ctx); err != nil {
		return s.orClose(err)
	}
	return s.orClose(s.CheckSameChoices())
}

// start runs check before it changes anything.
func start(ctx context.Context, req setup.Request, check func(*Study) error) (*Study, error) {
	folder, err := store.Open(req.Dir)
	if err != nil {
		return nil, err
	}
	remembered := folder
	if req.From != nil && *req.From != "" {
		if req, remembered, err = req.AfterEarlier(folder); err != nil {
			return nil, err
		}
	}
	s, err := open(ctx, req, remembered, folder)
	if err != nil {
		return nil, err
	}
	if err := s.ResolveHistory(ctx); err != nil {
		return s.orClose(err)
	}
	if err := s.chooseStart(ctx, req, folder); err != nil {
		return s.orClose(err)
	}
	return s.orClose(s.begin(check))
}

func (s *Study) begin(check func(*Study) error) error {
	if features := model.Features(s.Game); features > model.MaxFeatures {
		return fault.Inputf("%s needs %d network inputs, %d of them for items, but the limit is %d",
			s.Game.Name, features, features-model.Slots(s.Game), model.MaxFeatures)
	}
	if err := check(s); err != nil {
		return err
	}
	if err := s.Folder.Lock(); err != nil {
		return err
	}
	inputs, err := s.inputsToStart()
	if err != nil {
		return err
	}
	if err := s.Adopt(inputs, s.outputs()); err != nil {
		return err
	}
	s.noteInputs()
	s.announceBudget()
	return nil
}

// inputsToStart returns the folder's inputs, unless the user's choices have changed.
func (s *Study) inputsToStart() (store.Inputs, error) {
	if !s.Folder.Exists() || s.Difference() != "" {
		inputs := s.Inputs()
		inputs.Method = s.method()
		return inputs, s.unplanned
	}
	err := s.inherit()
	if s.inherited {
		err = s.checkInheritance(s.Folder.Names())
	}
	return s.Folder.Inputs(), err
}

// noteInputs tells of what may be wrong with the inputs, while there is still time to stop.
func (s *Study) noteInputs() {
	if s.History != nil {
		for _, note := range s.History.Account() {
			s.Progress.Notice(note)
		}
	}
	if warnings := s.warnings(); len(warnings) > 0 && !isFinished(s.Folder) {
		s.Progress.Notice(fmt.Sprintf("the game may have a mistake (warning 1 of %d; muster check lists all). %s: %s",
			len(warnings), warnings[0].Path, warnings[0].Note))
	}
}
