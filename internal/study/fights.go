package study

import (
	"bytes"
	"context"
	"slices"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/parallel"
	"github.com/lineuplab/muster/model"
)

// The tables of single fights, and of the labels that are means of them.

func (s *Study) putResults(name string, results game.Results, fights int) error {
	var data bytes.Buffer
	if err := dataset.WriteResults(&data, s.Game, results); err != nil {
		return err
	}
	return s.Folder.Put(name, data.Bytes(), fights)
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

// putPractice is putLabels for rows to train on: it writes their single fights too.
func (s *Study) putPractice(
	ctx context.Context, labelsName, fightsName string, rows []dataset.Row, pool []game.Lineup, each int, seed uint64,
) error {
	results, err := s.Labeller(pool, new(judge.Budget)).Practise(ctx, rows, each, seed)
	if err != nil {
		return err
	}
	if err := s.putRows(labelsName, rows, 0); err != nil {
		return err
	}
	return s.putResults(fightsName, results, len(results.Fights))
}

// readFights adds those of some files. It decodes a few at a time, so that only the
// encoded fights are ever all in memory.
func (s *Study) readFights(ctx context.Context, fights *model.Fights, names []string) error {
	for names := range slices.Chunk(names, min(parallel.Workers(s.Workers), 8)) {
		parts := make([]game.Results, len(names))
		err := parallel.For(ctx, s.Workers, len(parts), func(_, i int) (err error) {
			parts[i], err = read(s, names[i], dataset.ReadResults)
			return err
		})
		if err != nil {
			return err
		}
		for _, results := range parts {
			fights.Add(results)
		}
	}
	return fights.Err()
}
