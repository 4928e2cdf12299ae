package study

import (
	"fmt"
	"path"
	"slices"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/study/setup"
	"github.com/lineuplab/muster/internal/study/store"
)

// How a study of an earlier release comes in. Its files are never rewritten: they
// are read as they are, by three rules that a change to a study must keep to.
//
//   - A new column is optional, and parquet.Read leaves it nil in a table that lacks it.
//   - A new file reads as empty in a study that was finished without it (isWholeWithout).
//   - Either of those, like any other change to the tables, raises methodVersion. An earlier
//     study is then reported and asked, but no stage adds to it (inherit).
//
// A model file has a version of its own, which model.Read looks after.

// methodVersion rises whenever the same game, plan and seed would give other tables.
const methodVersion = 7

// DiffFolder holds a study's latest comparison and scan. No stage reads them, and
// their fights are not counted among the study's.
const DiffFolder = "diff"

const afreshAdvice = "choose another folder with --study, or remove this one"

// method identifies what this build makes of a user's choices.
func (s *Study) method() string {
	sum := store.Sum(fmt.Appendf(nil, "%s %d", s.Settings.Engine, s.preset.numbers()))
	return fmt.Sprintf("%d:%s", methodVersion, sum)
}

// noteEngine warns that new fights may not agree with the study's.
func (s *Study) noteEngine() {
	if before, now := s.Folder.Settings().Engine, s.Settings.Engine; before != "" && now != "" && before != now {
		s.Progress.Notice("the study was fought by another version of Muster's engine, " +
			"so new fights may differ from its figures")
	}
}

// isFinished reports whether every stage has ended, whatever became of its files.
func isFinished(folder *store.Folder) bool { return slices.Contains(folder.Names(), predictionsFile) }

// isWholeWithout reports whether a missing file is none that the study still has to make:
// no stage makes it for this game and history, or the study was finished before any did.
func (s *Study) isWholeWithout(name string) bool {
	return s.makerOf(name) == nil || isFinished(s.Folder) && !slices.Contains(s.Folder.Names(), name)
}

// inherit takes a study of the request's own choices as it is, if another method
// made it. Half of one method's tables and half of another's would be neither's.
func (s *Study) inherit() error {
	if s.unplanned == nil && s.Folder.Inputs().Method == s.method() {
		return nil
	} else if !isFinished(s.Folder) {
		return fault.Inputf("the study in %s was begun by a version of Muster with another method, so this one "+
			"cannot go on with it. Finish it with that version, or start afresh: %s", s.Folder.Path(""), afreshAdvice)
	}
	s.inherited, s.Settings.Engine = true, s.Folder.Settings().Engine
	s.Progress.Notice("the study was finished by a version of Muster with another method, " +
		"and its tables stay as they are. For this version's, " + afreshAdvice)
	return nil
}

// checkInheritance refuses an inherited study that has lost any of some files, unless it can be made again.
func (s *Study) checkInheritance(names []string) error {
	begun, madeAgain := s.Folder.Names(), append(reportFiles(s), setup.GameFile, labelsModelFile)
	for _, name := range names {
		if slices.Contains(madeAgain, name) || path.Dir(name) == DiffFolder || !slices.Contains(begun, name) {
			continue
		}
		if _, err := s.Folder.Get(name); err != nil {
			return fmt.Errorf("%w, and this version of Muster would make it differently. "+
				"Put back a copy of it, or start afresh: %s", err, afreshAdvice)
		}
	}
	return nil
}
