package study

import (
	"context"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/study/findings"
)

// Stages lists the stages of a study in their order. The commands, the budget, resuming
// and the findings all derive from it, so a new stage is a file of its own and a row before Report.
var Stages = []*Stage{
	Pool,
	Label,
	Train,
	Sweep,
	Meta,
	Assess,
	Rank,
	Reach,
	Combat,
	Plan,
	Report,
}

// Stage is one step of a study. It makes its files from those of the stages before it.
type Stage struct {
	// Name is that of its command, and Purpose the command's help.
	Name, Purpose string
	// withFights is its work on a game that can be simulated, and withoutFights that on
	// a game which has only history. Either may be empty.
	withFights, withoutFights work
	// fit shrinks the stage's part of a plan to its share of a budget, and cost
	// returns the most fights that it then takes. They are nil if it fights none.
	fit  func(*budget)
	cost func(*preset, *game.Game) int
	// outdated, unless nil, reports whether its files no longer answer the study's settings.
	outdated func(*Study) bool
	// implied has a later stage's command run this one first, if that needs its files.
	implied bool
	// always has it run even if its files are there, or the study is another method's.
	always bool
}

// work is what a stage does for one kind of game.
type work struct {
	needs, makes fileList
	// run makes the files. It passes over any long work whose file is whole.
	run func(*Study, context.Context) error
	// again, unless nil, makes them in a study that starts from an earlier one.
	again func(*Study, context.Context, *earlier) error
	// gather, unless nil, adds what the files hold to the findings of the stages before.
	gather func(*Study, *findings.Study) error
}

// fileList names some files of a study. A nil one names none.
type fileList func(*Study) []string

func files(names ...string) fileList { return func(*Study) []string { return names } }

func (list fileList) of(s *Study) []string {
	if list == nil {
		return nil
	}
	return list(s)
}

// and adds the files of another list.
func (list fileList) and(more fileList) fileList {
	return func(s *Study) []string { return slices.Concat(list.of(s), more.of(s)) }
}

func (s *Study) workOf(stage *Stage) work {
	if s.Game.HistoryOnly {
		return stage.withoutFights
	}
	return stage.withFights
}

// through returns the stages up to and including last.
func (s *Study) through(last *Stage) []*Stage { return s.stages[:slices.Index(s.stages, last)+1] }

// RunThrough runs the stages up to and including last.
func (s *Study) RunThrough(ctx context.Context, last *Stage) error {
	for _, stage := range s.through(last) {
		if err := s.Run(ctx, stage); err != nil {
			return err
		}
	}
	return nil
}

// Run runs one stage, unless its files are whole and current.
func (s *Study) Run(ctx context.Context, stage *Stage) error {
	w := s.workOf(stage)
	switch {
	case stage.always:
	case s.has(w.makes.of(s)...) && (s.inherited || stage.outdated == nil || !stage.outdated(s)):
		return nil
	case s.inherited:
		return s.checkInheritance(w.makes.of(s))
	default: // This spares the work of a stage whose files could not be kept.
		if err := s.Folder.CheckWritable(); err != nil {
			return err
		}
	}
	for _, name := range w.needs.of(s) {
		if maker := s.makerOf(name); maker != nil && maker.implied {
			if err := s.Run(ctx, maker); err != nil {
				return err
			}
		}
		if _, err := s.get(name); err != nil {
			return err
		}
	}
	if w.again == nil || !s.startsFromEarlier() {
		return w.run(s, ctx)
	}
	e, err := s.earlier()
	if err != nil {
		return err
	}
	return w.again(s, ctx, e)
}

// makerOf returns the stage that makes a file, or nil if none does in this study.
func (s *Study) makerOf(name string) *Stage {
	for _, stage := range s.stages {
		if slices.Contains(s.workOf(stage).makes.of(s), name) {
			return stage
		}
	}
	return nil
}

// outputs returns the name of every file that the stages write.
func (s *Study) outputs() (names []string) {
	for _, stage := range s.stages {
		names = append(names, s.workOf(stage).makes.of(s)...)
	}
	return names
}

// Findings returns what the stages up to and including last have found.
func (s *Study) Findings(last *Stage) (*findings.Study, error) {
	if last == Report && s.reported != nil {
		return s.reported, nil
	}
	return s.gather(s.through(last))
}

func (s *Study) gather(stages []*Stage) (*findings.Study, error) {
	f := &findings.Study{
		Game: s.Game, Preset: s.Settings.Preset, Seed: s.Settings.Seed, Overrides: s.Settings.Overrides,
		Fights: s.Folder.Fights(), Verdicts: analysis.Verdicts{Band: s.Band()}, Warnings: s.warnings(),
		Commands: s.Commands(),
	}
	if s.History != nil {
		f.Boards, f.BotBoards, f.HistoryNotes = len(s.History.Boards), s.History.Bots, s.History.Notes
	}
	for _, stage := range stages {
		if gather := s.workOf(stage).gather; gather != nil {
			if err := gather(s, f); err != nil {
				return nil, err
			}
		}
	}
	return f, nil
}
