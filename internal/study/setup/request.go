package setup

import (
	"slices"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/study/store"
)

// What a study has unless its user chooses.
const (
	DefaultSeed   = 1
	DefaultPreset = "standard"
)

// Request is what a user asked for. Whatever it leaves empty comes from the
// study in Dir, if there is one, and otherwise from the defaults.
type Request struct {
	Dir string
	// NeedStudy is set if the user named Dir, and so expects a study there.
	NeedStudy  bool
	Game, Data string
	// From is the folder of a study to start from, or empty to start afresh. What
	// the request leaves out then comes from that study, and its overrides add to that one's.
	From *string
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
	Judge    judge.Config
	Workers  int
	Progress Progress
	// Report holds the files in which a study shows its findings.
	Report findings.Views[findings.Study]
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

// OnTopOf returns the request as a question about a study: its overrides come
// after the study's, unless it repeats those or names a game of its own.
func (req Request) OnTopOf(folder *store.Folder) Request {
	if req.Game == "" && folder.Exists() {
		stored := folder.Settings().Overrides
		if !slices.Equal(stored, req.Overrides[:min(len(stored), len(req.Overrides))]) {
			req.Overrides = slices.Concat(stored, req.Overrides)
		}
	}
	return req
}
