package study

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/study/setup"
	"github.com/lineuplab/muster/internal/study/store"
)

// A study may start from an earlier one, of another version of its game. Each stage then keeps
// what the patch between them cannot reach, and goes on from there.

// earlier is the study that another starts from. It is only read, and never fights.
type earlier struct {
	*Study
	patch *analysis.Patch
}

// startsFromEarlier reports whether the study has an earlier one.
func (s *Study) startsFromEarlier() bool { return s.Settings.From != nil }

// chooseStart settles whether a study in a folder starts from the one that its request was filled in from.
func (s *Study) chooseStart(ctx context.Context, req setup.Request, own *store.Folder) error {
	switch from := s.Folder; {
	case req.From == nil:
		return nil
	case *req.From == "":
		s.StartAfresh()
		return nil
	case from == own && s.Difference() == "":
		if isFinished(own) {
			s.Progress.Notice("the study in " + req.Dir + " already has these choices, so it is not made again")
		}
		return nil
	case !isFinished(from):
		return fault.Inputf("--from: the study in %s is not finished. Finish it with muster run, "+
			"or start from another that muster studies lists", *req.From)
	}
	obstacle, err := s.obstacleToKeeping(ctx)
	if err := cmp.Or(err, s.StartFrom(own)); err != nil {
		return err
	}
	if obstacle != "" {
		s.Progress.Notice(fmt.Sprintf("the work in %s cannot be kept, since %s, so this study starts afresh",
			*req.From, obstacle))
		s.StartAfresh()
	}
	return nil
}

// obstacleToKeeping says why the study cannot go on from the one in its folder, or returns "" if it can.
func (s *Study) obstacleToKeeping(ctx context.Context) (string, error) {
	stored := s.Folder.Settings()
	switch {
	case stored.Preset != s.Settings.Preset || stored.Fights != s.Settings.Fights:
		return "it had another preset or budget", nil
	case s.Folder.Inputs().History != s.Inputs().History:
		return "it had other match history", nil
	case (stored.Rules == "") != (s.Settings.Rules == ""):
		return "only one of the two has an outside judge", nil
	}
	before, err := openToRead(ctx, s.Folder.Path(""))
	if err != nil {
		return "", err
	}
	if before.Game.HistoryOnly || s.Game.HistoryOnly {
		return "nothing is simulated", nil
	}
	m, errModel := before.FinalModel()
	pool, errPool := before.Pool()
	isNew := func(level game.Level) bool {
		_, found := before.Game.LevelLike(level)
		return !found
	}
	switch err := cmp.Or(errModel, errPool); {
	case err != nil:
		return "", err
	case !m.Suits(s.Game) || before.Game.Mining.Items != s.Game.Mining.Items ||
		!slices.EqualFunc(before.Game.Items, s.Game.Items, func(a, b game.Item) bool { return a.Name == b.Name }):
		return "the patch adds, removes or renames a piece, star, trait, tier or item, " +
			"or gives a piece other traits", nil
	case before.Game.TeamSize != s.Game.TeamSize || before.Game.Mining.Cells != s.Game.Mining.Cells ||
		slices.ContainsFunc(s.Game.Mining.Levels, isNew):
		return "the patch changes the team's size, the search for cells, or a level's gold by over a fifth", nil
	case slices.ContainsFunc(pool, func(l game.Lineup) bool { return !fieldable(s.Game, before.Game.Format(l)) }):
		return "the patch rules out lineups of its pool", nil
	case s.Folder.Inputs().Method != s.method():
		return "a version of Muster with another method made it", nil
	}
	return "", nil
}

func fieldable(g *game.Game, lineup string) bool {
	_, err := g.ParseLineup(lineup)
	return err == nil
}

// openToRead opens a study with no judge but the built-in engine, so that it needs no closing.
func openToRead(ctx context.Context, dir string) (*Study, error) {
	return Open(ctx, setup.Request{Dir: dir, Progress: setup.Silence{}})
}

func (s *Study) openEarlier(ctx context.Context) (*earlier, error) {
	folder := setup.FindEarlier(s.Folder, s.Folder)
	if folder == nil {
		return nil, fault.Inputf("the study in %s started from one that is no longer in %s. Name that with "+
			"muster run --from, or start afresh with --from ''", s.Folder.Path(""), s.Settings.From.Path)
	}
	before, err := openToRead(ctx, folder.Path(""))
	if err != nil {
		return nil, err
	}
	lab, err := before.Lab("patch", new(judge.Budget))
	if err != nil {
		return nil, err
	}
	unseen := slices.Concat(rulesChange(before.Settings.Rules, s.Settings.Rules), unapplied(before.Game, s.Game))
	patch, err := lab.Patch(s.Game, s.Session.Judge, unseen...)
	return &earlier{before, patch}, err
}

// carriedRows returns a table of the earlier study with its lineups as the later game has them.
func (e *earlier) carriedRows(name string) ([]dataset.Row, error) {
	rows, err := e.rows(name)
	for i := range rows {
		var exists bool
		if rows[i].Lineup, exists = e.patch.Carry(rows[i].Lineup); !exists {
			return nil, fault.Inputf("the patch rules out lineup %d of %s; start afresh with --from ''",
				i+1, e.Folder.Path(name))
		}
	}
	return rows, err
}
