// Package desk tries patches on a study while a designer waits. Each gives rough figures at
// once, and sharpens them until they are settled. It writes no file.
package desk

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/study/setup"
	"github.com/lineuplab/muster/internal/study/store"
)

// Options name the designer's files that a desk follows.
type Options struct {
	// Watch has every patch start from the game as it was last saved, and not as it was studied.
	Watch bool
	// Game and Data, unless empty, are watched in place of the study's own files.
	Game, Data string
	// Expect, unless empty, is a file of expectations.
	Expect string
}

// remembered is how many settled previews a desk keeps, so that an undo costs no fights.
const remembered = 16

// Desk is safe for concurrent use. It tries one patch at a time.
type Desk struct {
	study *study.Study
	files *files
	// turn is held while a patch is tried, and guards what follows.
	turn     chan struct{}
	baseline *study.Baseline
	met      expected

	mutex   sync.Mutex
	settled []settled // The latest last.
}

type settled struct {
	key     string
	preview *findings.Preview
}

// New returns the desk of an open study, whose tables it reads when it first needs them.
func New(s *study.Study, options Options) (*Desk, error) {
	files, err := newFiles(new(*s.Setup), options) // A copy, since reading the history adds to the study's.
	return &Desk{study: s, files: files, turn: make(chan struct{}, 1)}, err
}

// Status is what a desk offers at the moment.
type Status struct {
	// Revision changes whenever a patch would give other figures: with the study, or with a file that is followed.
	Revision string
	// Watched names the game's files, if they are watched.
	Watched []string
	// Fault is what is wrong with a file as it was last saved. Its last good state then stands.
	Fault error
	// Obstacle says why no patch can be tried, if none can.
	Obstacle error
	// Plan holds the overrides of the study's plan.
	Plan []string
}

// Status looks at the files again.
func (d *Desk) Status(ctx context.Context) Status {
	saved := d.files.look(ctx)
	status := Status{Watched: saved.names, Fault: saved.fault, Obstacle: d.obstacle()}
	status.Plan, _ = d.study.PlanOverrides() // A study may have none yet.
	status.Revision = store.Sum(fmt.Append(nil, d.study.Folder.Inputs(), d.study.Folder.Names(), saved.sum))
	return status
}

func (d *Desk) obstacle() error {
	switch s := d.study; {
	case s.Game.HistoryOnly:
		return fault.Inputf("%s has no combat numbers, so what a patch does cannot be simulated", s.Game.Name)
	case s.Settings.Rules != "" && s.Judges.Command == nil:
		return fault.Inputf("an outside judge fights %s; to try patches, give its command to muster serve --judge",
			s.Game.Name)
	}
	return nil
}

// Draft is a version of the game that can be tried.
type Draft struct {
	setup.Version
	overrides []string
	saved     saved
}

// Draft returns the game with some overrides, on top of the watched files or else of the study's game.
func (d *Desk) Draft(ctx context.Context, overrides []string) (draft Draft, err error) {
	draft = Draft{overrides: overrides, saved: d.files.look(ctx)}
	if err := d.obstacle(); err != nil {
		return draft, err
	}
	draft.Version, err = d.study.Further(draft.saved.version, overrides...)
	return draft, err
}

func (draft Draft) key() string { return fmt.Sprintf("%s %q", draft.saved.sum, draft.overrides) }

// Try shows what a draft does, again and again as its figures sharpen, until they are settled or
// ctx ends. It waits for any other to end first. A preview is not to be kept once show returns.
func (d *Desk) Try(ctx context.Context, draft Draft, show func(*findings.Preview)) (err error) {
	if d.recall(draft, show) {
		return nil
	}
	select {
	case d.turn <- struct{}{}:
		defer func() { <-d.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	defer fault.Recover(&err)
	if d.recall(draft, show) { // It may be the very one that this has waited for.
		return nil
	}
	preview, err := d.try(ctx, draft, show)
	if err == nil {
		d.remember(draft, preview)
	}
	return err
}

// recall shows a draft's settled preview, if that is remembered.
func (d *Desk) recall(draft Draft, show func(*findings.Preview)) bool {
	d.mutex.Lock()
	known := slices.Clone(d.settled)
	d.mutex.Unlock()
	at := slices.IndexFunc(known, func(s settled) bool { return s.key == draft.key() })
	if at >= 0 {
		show(known[at].preview)
	}
	return at >= 0
}

func (d *Desk) remember(draft Draft, preview *findings.Preview) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.settled = append(d.settled, settled{draft.key(), preview})
	d.settled = slices.Delete(d.settled, 0, max(0, len(d.settled)-remembered))
}
