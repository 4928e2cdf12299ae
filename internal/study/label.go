package study

import (
	"context"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/parallel"
	"github.com/lineuplab/muster/internal/rng"
)

// Label makes the test set, each lineup of which meets the whole pool, and the
// training set, each lineup of which has a few fights. It then does the same
// for each player level, against boards of that level.
func (s *Study) Label(ctx context.Context) error {
	pool, err := s.rows(poolFile)
	if err != nil || s.Game.HistoryOnly {
		return err
	}
	references := dataset.Lineups(pool)
	sampler := s.sampler(references)
	test := s.testLineups(sampler)
	if !s.done(testFile) {
		fought := 0
		s.progress.Start("Labelling the test set", len(test)*len(pool))
		if err := s.labeller(references, &fought).Label(ctx, test, len(pool), s.seed("test fights")); err != nil {
			return err
		}
		if err := s.putRows(testFile, test, fought); err != nil {
			return err
		}
	}
	if err := s.labelParts(ctx, sampler.Focused(references), references, s.newLineupSet(dataset.Lineups(test))); err != nil {
		return err
	}
	return s.labelStages(ctx, pool)
}

func (s *Study) training() labelling {
	if s.history != nil {
		return s.plan.historical
	}
	return s.plan.generated
}

// testLineups draws the test set. It takes only one in a few of the distinct
// lineups drawn, so that a very small game has some left to train on.
func (s *Study) testLineups(sampler *dataset.Sampler) []dataset.Row {
	const oneIn = 4
	drawn := sampler.Distinct(oneIn*s.plan.testLineups, s.seed("test lineups"))
	r := rng.New(s.seed("test choice"))
	rng.Shuffle(&r, drawn)
	return drawn[:len(drawn)/oneIn]
}

// labelParts makes the parts of the training set that are not yet on disk. Two
// are under way at once, so that one fights while the other is drawn or written.
func (s *Study) labelParts(ctx context.Context, sampler *dataset.Sampler, references []game.Lineup, heldOut *lineupSet) error {
	size := func(part int) int { return min(partLineups, s.training().lineups-part*partLineups) }
	var waiting []int
	lineups := 0
	for part := range s.parts() {
		if !s.done(partFile(part)) {
			waiting, lineups = append(waiting, part), lineups+size(part)
		}
	}
	if waiting == nil {
		return nil
	}
	s.progress.Start("Labelling the training set", lineups*min(s.training().fights, len(references)))
	return parallel.For(ctx, min(2, parallel.Workers(s.workers)), len(waiting), func(_, job int) error {
		part, fought := waiting[job], 0
		rows := s.sample(sampler, size(part), s.seed("train lineups", uint64(part)), heldOut)
		if err := s.labeller(references, &fought).Label(ctx, rows, s.training().fights, s.seed("train fights", uint64(part))); err != nil {
			return err
		}
		return s.putRows(partFile(part), rows, fought)
	})
}

// sample draws so many lineups, and drops those that are held out.
func (s *Study) sample(sampler *dataset.Sampler, count int, seed uint64, heldOut *lineupSet) []dataset.Row {
	rows := make([]dataset.Row, 0, count)
	for i := range uint64(count) {
		if entry := sampler.Sample(rng.At(seed, i)); heldOut == nil || !heldOut.has(entry.Lineup) {
			rows = append(rows, dataset.Row{Entry: entry})
		}
	}
	return rows
}

// lineupSet holds lineups by their units. Two that differ only in surplus are
// one, since the network may see them as the same.
type lineupSet struct {
	game  *game.Game
	texts map[string]bool
}

func (s *Study) newLineupSet(lineups []game.Lineup) *lineupSet {
	set := &lineupSet{s.Game, map[string]bool{}}
	for _, l := range lineups {
		set.add(l)
	}
	return set
}

func (set *lineupSet) key(l game.Lineup) string { return set.game.Format(game.Lineup{Units: l.Units}) }
func (set *lineupSet) add(l game.Lineup)        { set.texts[set.key(l)] = true }
func (set *lineupSet) has(l game.Lineup) bool   { return set.texts[set.key(l)] }
