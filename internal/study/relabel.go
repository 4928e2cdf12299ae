package study

import (
	"cmp"
	"context"
	"slices"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/parallel"
	"github.com/lineuplab/muster/internal/rng"
)

// The label stage of a study that starts from an earlier one.

// refoughtOneIn bounds the fights of a training table that a study fights again. A patch of one piece reaches
// about as many. A warm network needs no more for a wider patch, and the rest stay stale until a later study.
const refoughtOneIn = 3

// relabel keeps the earlier study's training fights and test lineups, and fights again what the patch reaches.
func (s *Study) relabel(ctx context.Context, e *earlier) error {
	names, labels := trainingFiles(s), labelFiles(s)
	s.Progress.Start("Bringing the training set up to date", len(names))
	labels = append(labels, make([]string, len(names)-len(labels))...) // The labelled tables come first.
	err := parallel.For(ctx, min(2, parallel.Workers(s.Workers)), len(names), func(_, i int) error {
		return s.keepTable(ctx, e, names[i], labels[i])
	})
	if err != nil {
		return err
	}
	if err := s.retest(ctx, e); err != nil {
		return err
	}
	return s.retestLevels(ctx, e)
}

// keepTable writes a table of the earlier study's single fights, with some of the stale
// ones fought again. Unless labelsName is empty, it writes their labels too.
func (s *Study) keepTable(ctx context.Context, e *earlier, name, labelsName string) error {
	defer s.Progress.Advance(1)
	if s.has(name) && (labelsName == "" || s.has(labelsName)) {
		return nil
	}
	results, err := read(e.Study, name, dataset.ReadResults)
	if err != nil {
		return err
	}
	most, seed := len(results.Fights)/refoughtOneIn, s.laterSeed("refight", rng.Key(name))
	results, fights, err := s.refight(ctx, e, results, most, seed)
	if err == nil && labelsName != "" {
		err = s.putRows(labelsName, dataset.Labels(dataset.Kept, results), 0)
	}
	if err != nil {
		return err
	}
	return s.putResults(name, results, fights)
}

// refight returns some results of the earlier study as this one's, and how many of the stale ones it fought again.
func (s *Study) refight(
	ctx context.Context, e *earlier, before game.Results, most int, seed uint64,
) (game.Results, int, error) {
	results, fights := e.patch.CarriedResults(before), new(judge.Budget)
	labeller := dataset.Labeller{Game: s.Game, Judge: fights.Before(s.Session.Judge)}
	err := labeller.Refight(ctx, results, most, seed)
	return results, fights.Spent(), err
}

// laterSeed returns a seed that no earlier study of the chain has had.
func (s *Study) laterSeed(purpose string, keys ...uint64) uint64 {
	return s.Seed(purpose, append(keys, uint64(s.Settings.From.Steps))...)
}

// retest labels the earlier study's test lineups. It keeps the draft network that chose
// their opponents, so that it asks for the same fights.
func (s *Study) retest(ctx context.Context, e *earlier) error {
	file, errFile := e.get(draftModelFile)
	draft, errDraft := e.model(draftModelFile)
	test, errTest := e.carriedRows(testFile)
	pool, errPool := s.Pool()
	if err := cmp.Or(errFile, errDraft, errTest, errPool); err != nil {
		return err
	}
	if err := s.Folder.Put(draftModelFile, file, 0); err != nil {
		return err
	}
	return s.labelTest(ctx, test, pool, draft)
}

// retestLevels does the same for the boards of each player level.
func (s *Study) retestLevels(ctx context.Context, e *earlier) error {
	if s.has(slices.Concat(levelTestFiles(s), levelLedgers(s))...) {
		return nil
	}
	pools, errPools := e.carriedRows(levelPoolFile)
	tests, errTests := e.carriedRows(levelTestFile)
	if err := cmp.Or(errPools, errTests); err != nil {
		return err
	}
	plan, fights := s.preset.levels, new(judge.Budget)
	s.Progress.Start("Fighting boards of each level", s.Game.TeamSize*(plan.rounds+plan.test)*plan.pool)
	for level := range s.Game.TeamSize {
		pool, seed := pools[level*plan.pool:][:plan.pool], s.Seed("stage rate", uint64(level+1))
		if err := s.Labeller(nil, fights).Rerate(ctx, pool, plan.rounds, seed); err != nil {
			return err
		}
	}
	return s.testLevels(ctx, pools, tests, fights)
}
