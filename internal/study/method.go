package study

import (
	"fmt"
	"path"
	"slices"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/study/store"
)

// methodVersion rises whenever the same game, plan and seed would give other
// tables, so that a study is never resumed across the change.
const methodVersion = 1

const afreshAdvice = "choose another folder with --study, or remove this one"

// method identifies what this build makes of a user's choices. A study of another
// method can be read and reported, but no stage adds to it.
func (s *setup) method() string {
	return store.Sum(fmt.Appendf(nil, "%d %s %+v", methodVersion, s.settings.Engine, s.plan))
}

// engine is empty unless the built-in engine decides the study's fights.
func (s *setup) engine() string {
	if s.settings.Rules != "" || s.Game.HistoryOnly {
		return ""
	}
	return battle.Signature()
}

// noteEngine warns that new fights may not agree with the study's.
func (s *Study) noteEngine() {
	if before := s.folder.Settings().Engine; before != "" && s.settings.Engine != "" && before != s.settings.Engine {
		s.progress.Notice("the study was fought by another version of Muster's engine, so new fights may differ from its figures")
	}
}

// finished reports whether every stage has ended, whatever became of its files.
func (s *Study) finished() bool { return isFinished(s.folder) }

func isFinished(folder *store.Folder) bool { return slices.Contains(folder.Names(), predictionsFile) }

// inherit takes a study of the request's own choices as it is, if another method
// made it. Half of one method's tables and half of another's would be neither's.
func (s *Study) inherit() error {
	if s.folder.Inputs().Method == s.method() {
		return nil
	} else if !s.finished() {
		return fault.Inputf("the study in %s was begun by a version of Muster with another method, so this one cannot go on with it. "+
			"Finish it with that version, or start afresh: %s", s.folder.Path(""), afreshAdvice)
	}
	s.inherited, s.settings.Engine = true, s.folder.Settings().Engine
	s.progress.Notice("the study was finished by a version of Muster with another method, and its tables stay as they are. For this version's, " + afreshAdvice)
	return nil
}

// checkInheritance refuses an inherited study that lacks the work of a stage.
func (s *Study) checkInheritance() error {
	madeAgain := append(report.Files(), gameFile, predictionsFile, labelsModelFile)
	for _, name := range s.folder.Names() {
		if slices.Contains(madeAgain, name) || path.Dir(name) == diffFolder {
			continue
		}
		if _, err := s.folder.Get(name); err != nil {
			return fmt.Errorf("%w, and this version of Muster would make it differently. Put back a copy of it, or start afresh: %s", err, afreshAdvice)
		}
	}
	return nil
}
