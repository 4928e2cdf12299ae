package study

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/lineuplab/muster/internal/gamefile/diff"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/study/setup"
)

// pastFolders returns those of the studies that came before this one, the latest first: the
// ones that it goes back to by --from, as far as they can be found, and then those that it keeps.
func (s *Study) pastFolders() (dirs []string) {
	for later := s.Folder; later.Settings().From != nil && len(dirs) < findings.MostPast; {
		earlier := setup.FindEarlier(later, s.Folder)
		if earlier == nil {
			break
		}
		later, dirs = earlier, append(dirs, earlier.Path(""))
	}
	for _, name := range s.Folder.Kept() {
		if dir := s.Folder.Path(name); !slices.Contains(dirs, dir) {
			dirs = append(dirs, dir)
		}
	}
	return dirs
}

// past reads the finished studies of this game in some folders, which are given the latest first. It
// returns the latest findings.MostPast, the oldest first, and passes over any that cannot be read.
func (s *Study) past(dirs []string) (list []findings.Past) {
	if len(dirs) == 0 {
		return nil
	}
	now := setup.ChoicesOf(s.Folder)
	for _, dir := range dirs {
		earlier := s.openPast(dir)
		if earlier == nil {
			continue
		}
		found, err := earlier.gatherJudged()
		if err != nil {
			continue
		}
		past := findings.Past{
			Name: s.pastName(dir), Game: earlier.Game, Rulings: found.Rulings, Metas: found.Metas,
			Differences: append(setup.ChoicesOf(earlier.Folder).Differences(now), s.otherDifferences(earlier)...),
		}
		if compared, err := diff.Compare(earlier.Game, s.Game); err == nil {
			past.Changes = compared.Changes
		}
		list = append(list, past)
		if len(list) == findings.MostPast {
			break
		}
	}
	slices.Reverse(list)
	return list
}

// openPast opens a study just far enough to read its tables: with no judge, lock or history.
// It returns nil unless the folder has a finished study of this game.
func (s *Study) openPast(dir string) *Study {
	folder, err := setup.OpenFolder(dir, true)
	if err != nil || !isFinished(folder) || folder.Settings().Game != s.Game.Name {
		return nil
	}
	resolved, err := setup.Resolve(setup.Request{Dir: dir, Progress: setup.Silence{}}, folder)
	if err != nil {
		return nil
	}
	return &Study{Setup: resolved, stages: s.stages}
}

// gatherJudged returns the verdicts and metas that the study's own report has, and nothing else.
func (s *Study) gatherJudged() (*findings.Study, error) {
	f := &findings.Study{}
	if s.Game.HistoryOnly {
		return f, nil
	}
	pool, errPool := s.rows(poolFile)
	f.Band, f.AllDrawn = s.Band(), allDrawn(pool)
	errMetas := s.gatherMetas(f)
	return f, cmp.Or(errPool, errMetas, s.gatherVerdicts(f))
}

// pastName is short for a study that is kept inside this one, and the same wherever that is.
// Any other goes by its folder's own name, since a page that is passed on should tell no path.
func (s *Study) pastName(dir string) string {
	if within, err := filepath.Rel(s.Folder.Path(""), dir); err == nil && filepath.IsLocal(within) {
		return filepath.ToSlash(within)
	}
	return filepath.Base(dir)
}

// otherDifferences lists those that move a verdict, but start no study afresh.
func (s *Study) otherDifferences(earlier *Study) (list []string) {
	if was, now := earlier.Band(), s.Band(); was != now {
		list = append(list, fmt.Sprintf("band %.4g%% (now %.4g%%)", 100*was, 100*now))
	}
	if methodVersionOf(earlier.Folder.Inputs().Method) != methodVersionOf(s.Folder.Inputs().Method) {
		list = append(list, "another version of Muster's method")
	}
	return list
}

// methodVersionOf leaves out the part of a method that differs between presets.
func methodVersionOf(method string) string {
	version, _, _ := strings.Cut(method, ":")
	return version
}
