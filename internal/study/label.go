package study

import (
	"cmp"
	"context"
	"fmt"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/parallel"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/model"
)

// Label makes the training fights and the test set. Some lineups fight the pool, which gives them
// labels. A draft network learns from those, and then says which other lineups are worth pairing, and
// which of the pool each test lineup must meet. Boards of each player level fight one another.
var Label = &Stage{
	Name:    "label",
	Purpose: "Fight the test and training lineups against the pool and one another",
	withFights: work{
		needs: files(poolFile),
		makes: files(testFile, testLedger, draftModelFile).and(labelFiles).and(trainingFiles).and(levelTestFiles).
			and(levelLedgers),
		run:   (*Study).label,
		again: (*Study).relabel,
	},
	fit: func(b *budget) {
		b.testLineups = b.afford(0.1, b.poolSize, 10, b.testLineups)
		fitLevels(b)
	},
	cost: func(p *preset, g *game.Game) int {
		return p.testLineups*p.poolSize + p.generated.cost() + p.levels.cost(g.TeamSize)
	},
}

const (
	testFile       = "test.parquet"
	draftModelFile = "draft-model.muster"
)

const (
	// partLineups is the size of one part of the training set: the most work that
	// a stop can lose, and the most lineups in memory while they are fought.
	partLineups = 20_000
	// A labelled lineup has labelFights against the pool, and a paired one starts pairedFights.
	labelFights, pairedFights = 4, 2
)

// trainingSet is the size of one.
type trainingSet struct{ labelled, paired int }

func (t trainingSet) cost() int { return t.labelled*labelFights + t.paired*pairedFights }

func (s *Study) training() trainingSet {
	if s.History != nil {
		return s.preset.historical
	}
	return s.preset.generated
}

// partNames names the parts that some lineups fill.
func partNames(pattern string, lineups int) []string {
	names := make([]string, (lineups+partLineups-1)/partLineups)
	for part := range names {
		names[part] = fmt.Sprintf(pattern, part)
	}
	return names
}

func labelFiles(s *Study) []string {
	return partNames("labels/part-%04d.parquet", s.training().labelled)
}

func labelFightFiles(s *Study) []string {
	return partNames("fights/pool-%04d.parquet", s.training().labelled)
}

func pairedFiles(s *Study) []string {
	return partNames("fights/even-%04d.parquet", s.training().paired)
}

// trainingFiles names every file of fights that the first network learns from.
var trainingFiles = fileList(labelFightFiles).and(pairedFiles).and(levelFightFiles)

// labelling is what the parts of the label stage share.
type labelling struct {
	*Study
	pool    []game.Lineup
	sampler *dataset.Sampler
	heldOut *game.Set
	draft   *model.Model
}

func (s *Study) label(ctx context.Context) error {
	pool, err := s.rows(poolFile)
	if err != nil {
		return err
	}
	references := dataset.Lineups(pool)
	sampler := s.sampler(references)
	test := s.testLineups(sampler, references)
	l := labelling{s, references, sampler.Focused(references), game.NewSet(dataset.Lineups(test)...), nil}
	if err := l.labelParts(ctx); err != nil {
		return err
	}
	if l.draft, err = l.trainDraft(ctx); err != nil {
		return err
	}
	if err := s.labelTest(ctx, test, references, l.draft); err != nil {
		return err
	}
	if err := l.pairParts(ctx); err != nil {
		return err
	}
	return s.labelLevels(ctx, pool, l.heldOut)
}

// testLineups draws the test set. It takes only one in a few of the distinct lineups drawn, so that a
// very small game has some left to train on. Training fights show the network the pool, so
// its lineups are taken only if the game has too few others.
func (s *Study) testLineups(sampler *dataset.Sampler, pool []game.Lineup) []dataset.Row {
	const oneIn = 4
	drawn := sampler.Distinct(oneIn*s.preset.testLineups, s.Seed("test lineups"))
	r := rng.New(s.Seed("test choice"))
	rng.Shuffle(&r, drawn)
	var unseen, seen []dataset.Row
	references := game.NewSet(pool...)
	for _, row := range drawn {
		if references.Has(row.Lineup) {
			seen = append(seen, row)
		} else {
			unseen = append(unseen, row)
		}
	}
	return append(unseen, seen...)[:len(drawn)/oneIn]
}

func (l *labelling) labelParts(ctx context.Context) error {
	labels, fights := labelFiles(l.Study), labelFightFiles(l.Study)
	whole := func(part int) bool { return l.has(labels[part], fights[part]) }
	task := parts{"Labelling the training set", l.training().labelled, labelFights, whole}
	return l.makeParts(ctx, task, func(part int, rows []dataset.Row, seed uint64) error {
		return l.putPractice(ctx, labels[part], fights[part], rows, l.pool, labelFights, seed)
	})
}

func (l *labelling) trainDraft(ctx context.Context) (*model.Model, error) {
	if l.has(draftModelFile) {
		return l.model(draftModelFile)
	}
	fights := model.NewFights(l.Game)
	if err := l.readFights(ctx, fights, labelFightFiles(l.Study)); err != nil {
		return nil, err
	}
	draft, err := model.TrainMatchups(ctx, fights, model.Boards{Pool: l.pool}, model.TrainOptions{
		Seed: l.Seed("label draft"), Epochs: epochsFor(fights.Len(), draftEpochs), Workers: l.Workers,
	})
	if err != nil {
		return nil, err
	}
	return draft, l.putModel(draftModelFile, draft, nil)
}

func (s *Study) labelTest(ctx context.Context, test []dataset.Row, pool []game.Lineup, draft *model.Model) error {
	if s.has(testFile, testLedger) {
		return nil
	}
	s.Progress.Start("Labelling the test set", len(test)*len(pool))
	field, fights := model.NewField(draft.EncodeAll(pool), nil), new(judge.Budget)
	keeper, err := s.keeping(testLedger, fights)
	if err != nil {
		return err
	}
	guess := func(lineup game.Lineup, rates []float32) { field.Matchups(new(draft.Encode(lineup)), rates) }
	if err := s.labellerOf(pool, keeper).Estimate(ctx, test, guess, s.Seed("test fights")); err != nil {
		return err
	}
	return cmp.Or(putTable(s, testLedger, keeper.Ledger(), 0), s.putRows(testFile, test, fights.Spent()))
}

func (l *labelling) pairParts(ctx context.Context) error {
	names := pairedFiles(l.Study)
	whole := func(part int) bool { return l.has(names[part]) }
	task := parts{"Fighting even pairs", l.training().paired, pairedFights, whole}
	return l.makeParts(ctx, task, func(part int, rows []dataset.Row, seed uint64) error {
		lineups := dataset.Lineups(rows)
		dataset.Seat(lineups, l.draft.Strength, rng.Derive(seed, rng.Key("seats")))
		results, err := l.Labeller(nil, new(judge.Budget)).Spar(ctx, lineups, pairedFights, seed)
		if err != nil {
			return err
		}
		return l.putResults(names[part], results, len(results.Fights))
	})
}

// parts is a task of some lineups, with some fights for each, that is done in parts.
type parts struct {
	title         string
	lineups, each int
	whole         func(part int) bool
}

// makeParts draws the lineups of each part that is not yet whole, and has them fought. Two
// are under way at once, so that one fights while the other is drawn or written.
func (l *labelling) makeParts(
	ctx context.Context, task parts, fight func(part int, rows []dataset.Row, seed uint64) error,
) error {
	size := func(part int) int { return min(partLineups, task.lineups-part*partLineups) }
	var waiting []int
	lineups := 0
	for part := 0; size(part) > 0; part++ {
		if !task.whole(part) {
			waiting, lineups = append(waiting, part), lineups+size(part)
		}
	}
	if waiting == nil {
		return nil
	}
	l.Progress.Start(task.title, lineups*task.each)
	return parallel.For(ctx, min(2, parallel.Workers(l.Workers)), len(waiting), func(_, job int) error {
		part, kind := waiting[job], uint64(task.each)
		rows := sample(l.sampler, size(part), l.Seed("train lineups", kind, uint64(part)), l.heldOut)
		return fight(part, rows, l.Seed("train fights", kind, uint64(part)))
	})
}

// sample draws count lineups, and drops those that are held out.
func sample(sampler *dataset.Sampler, count int, seed uint64, heldOut *game.Set) []dataset.Row {
	rows := make([]dataset.Row, 0, count)
	for i := range uint64(count) {
		if entry := sampler.Sample(rng.At(seed, i)); !heldOut.Has(entry.Lineup) {
			rows = append(rows, dataset.Row{Entry: entry})
		}
	}
	return rows
}
