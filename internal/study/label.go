package study

import (
	"context"
	"fmt"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/parallel"
	"github.com/lineuplab/muster/internal/rng"
)

// Label makes the test set, each lineup of which meets the whole pool, and the training
// set, each lineup of which has a few fights. It then does the same for each player
// level, against boards of that level.
var Label = &Stage{
	Name:    "label",
	Purpose: "Fight the test and training lineups against the pool",
	withFights: work{
		needs: files(poolFile),
		makes: files(testFile).and(partFiles).and(levelFiles),
		run:   (*Study).label,
	},
	fit: func(b *budget) {
		b.testLineups = b.afford(0.1, b.poolSize, 10, b.testLineups)
		fitLevels(b)
	},
	cost: func(p *plan, g *game.Game) int {
		return p.testLineups*p.poolSize + p.generated.lineups*p.generated.fights + p.levels.cost(g.TeamSize)
	},
}

const testFile = "test.parquet"

// partLineups is the size of one file of training labels: the most work that
// a stop can lose, and the most labels in memory while they are made.
const partLineups = 20_000

func partFiles(s *Study) []string {
	names := make([]string, (s.training().lineups+partLineups-1)/partLineups)
	for part := range names {
		names[part] = fmt.Sprintf("labels/part-%04d.parquet", part)
	}
	return names
}

func (s *Study) training() labelling {
	if s.History != nil {
		return s.plan.historical
	}
	return s.plan.generated
}

func (s *Study) label(ctx context.Context) error {
	pool, err := s.rows(poolFile)
	if err != nil {
		return err
	}
	references := dataset.Lineups(pool)
	sampler := s.sampler(references)
	test := s.testLineups(sampler)
	if !s.has(testFile) {
		s.Progress.Start("Labelling the test set", len(test)*len(pool))
		if err := s.putLabels(ctx, testFile, test, references, len(pool), s.Seed("test fights")); err != nil {
			return err
		}
	}
	heldOut := newLineupSet(s.Game, dataset.Lineups(test))
	if err := s.labelParts(ctx, sampler.Focused(references), references, heldOut); err != nil {
		return err
	}
	return s.labelLevels(ctx, pool)
}

// putLabels gives each row a number of fights against a pool, and writes the rows.
func (s *Study) putLabels(
	ctx context.Context, name string, rows []dataset.Row, pool []game.Lineup, each int, seed uint64,
) error {
	fights := new(judge.Budget)
	if err := s.Labeller(pool, fights).Label(ctx, rows, each, seed); err != nil {
		return err
	}
	return s.putRows(name, rows, fights.Spent())
}

// testLineups draws the test set. It takes only one in a few of the distinct
// lineups drawn, so that a very small game has some left to train on.
func (s *Study) testLineups(sampler *dataset.Sampler) []dataset.Row {
	const oneIn = 4
	drawn := sampler.Distinct(oneIn*s.plan.testLineups, s.Seed("test lineups"))
	r := rng.New(s.Seed("test choice"))
	rng.Shuffle(&r, drawn)
	return drawn[:len(drawn)/oneIn]
}

// labelParts makes the parts of the training set that are not yet on disk. Two
// are under way at once, so that one fights while the other is drawn or written.
func (s *Study) labelParts(
	ctx context.Context, sampler *dataset.Sampler, pool []game.Lineup, heldOut *lineupSet,
) error {
	names, training := partFiles(s), s.training()
	size := func(part int) int { return min(partLineups, training.lineups-part*partLineups) }
	var waiting []int
	lineups := 0
	for part, name := range names {
		if !s.has(name) {
			waiting, lineups = append(waiting, part), lineups+size(part)
		}
	}
	if waiting == nil {
		return nil
	}
	s.Progress.Start("Labelling the training set", lineups*min(training.fights, len(pool)))
	return parallel.For(ctx, min(2, parallel.Workers(s.Workers)), len(waiting), func(_, job int) error {
		part := waiting[job]
		rows := sample(sampler, size(part), s.Seed("train lineups", uint64(part)), heldOut)
		return s.putLabels(ctx, names[part], rows, pool, training.fights, s.Seed("train fights", uint64(part)))
	})
}

// sample draws count lineups, and drops those that are held out.
func sample(sampler *dataset.Sampler, count int, seed uint64, heldOut *lineupSet) []dataset.Row {
	rows := make([]dataset.Row, 0, count)
	for i := range uint64(count) {
		if entry := sampler.Sample(rng.At(seed, i)); heldOut == nil || !heldOut.has(entry.Lineup) {
			rows = append(rows, dataset.Row{Entry: entry})
		}
	}
	return rows
}
