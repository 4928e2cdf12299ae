package study

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/parquet"
	"github.com/lineuplab/muster/internal/study/store"
	"github.com/lineuplab/muster/model"
)

// has reports whether the files are all whole and current.
func (s *Study) has(names ...string) bool {
	return !slices.ContainsFunc(names, func(name string) bool {
		_, err := s.Folder.Get(name)
		return err != nil
	})
}

// get returns a file of the study, or an error that says what to do. A file
// that the study is whole without comes back as nil.
func (s *Study) get(name string) ([]byte, error) {
	data, err := s.Folder.Get(name)
	switch missing := errors.Is(err, store.ErrMissing); {
	case err == nil:
		return data, nil
	case missing && s.isWholeWithout(name):
		return nil, nil
	case missing:
		return nil, fmt.Errorf("%w: the %s stage has not finished. "+
			"Use muster %[2]s, or muster run for all that is left", err, s.makerOf(name).Name)
	case name == labelsModelFile:
		return nil, fmt.Errorf("%w. Make it again with muster train --labels, "+
			"or remove it and use muster run to do without", err)
	}
	return nil, fmt.Errorf("%w. Use muster run to make it again", err)
}

// read decodes a file of the study. One that the study is whole without reads as the zero value.
func read[T any](s *Study, name string, decode func(*game.Game, []byte) (T, error)) (value T, err error) {
	data, err := s.get(name)
	if data == nil {
		return value, err
	}
	if value, err = decode(s.Game, data); err != nil {
		return value, fault.Inputf("%s: %w", s.Folder.Path(name), err)
	}
	return value, nil
}

func readTable[T any](s *Study, name string) ([]T, error) {
	return read(s, name, func(_ *game.Game, data []byte) ([]T, error) { return parquet.Read[T](data) })
}

// putTable writes a table, and records how many fights went into it.
func putTable[T any](s *Study, name string, rows []T, fights int) error {
	data, err := parquet.Bytes(rows)
	if err != nil {
		return err
	}
	return s.Folder.Put(name, data, fights)
}

func (s *Study) rows(name string) ([]dataset.Row, error) {
	return read(s, name, func(g *game.Game, data []byte) ([]dataset.Row, error) { return dataset.ReadParquet(data, g) })
}

func (s *Study) putRows(name string, rows []dataset.Row, fights int) error {
	var data bytes.Buffer
	if err := dataset.WriteParquet(&data, s.Game, rows); err != nil {
		return err
	}
	return s.Folder.Put(name, data.Bytes(), fights)
}

func (s *Study) model(name string) (*model.Model, error) {
	return read(s, name, func(_ *game.Game, data []byte) (*model.Model, error) {
		return model.Read(bytes.NewReader(data))
	})
}

func (s *Study) putModel(name string, m *model.Model, finds []model.Find) error {
	inputs := s.Folder.Inputs()
	madeFrom := fmt.Sprintf("game=%s history=%s plan=%s", inputs.Game, inputs.History, inputs.Plan)
	var data bytes.Buffer
	if err := m.With(madeFrom, finds).WithRules(s.Settings.Rules).Write(&data); err != nil {
		return err
	}
	return s.Folder.Put(name, data.Bytes(), 0)
}
