package study

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/parquet"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/study/store"
	"github.com/lineuplab/muster/model"
)

// The files of a study, in the order in which they are made.
const (
	gameFile         = "game.json"
	poolFile         = "pool.parquet"
	testFile         = "test.parquet"
	stagePoolFile    = "stage-pool.parquet"
	stageTestFile    = "stage-test.parquet"
	firstModelFile   = "first-model.muster"
	placementsFile   = "placements.parquet"
	historyModelFile = "history-model.muster"
	scoutedFile      = "scouted.parquet"
	minedFile        = "mined.parquet"
	rivalsFile       = "rivals.parquet"
	generationsFile  = "generations.parquet"
	modelFile        = "model.muster"
	valuesFile       = "values.parquet"
	archetypesFile   = "archetypes.parquet"
	matchupsFile     = "matchups.parquet"
	responsesFile    = "responses.parquet"
	reachFile        = "reach.parquet"
	predictionsFile  = "predictions.parquet"
	// labelsModelFile is no part of a run: only TrainOn makes it.
	labelsModelFile = "labels-model.muster"
)

// partLineups is the size of one file of training labels: the most work that
// a stop can lose, and the most labels in memory while they are made.
const partLineups = 20_000

func partFile(part int) string { return fmt.Sprintf("labels/part-%04d.parquet", part) }

func (s *Study) parts() int { return (s.training().lineups + partLineups - 1) / partLineups }

// outputs returns the name of every file that the stages write.
func (s *Study) outputs() []string {
	names := []string{
		gameFile, poolFile, testFile, firstModelFile, placementsFile, historyModelFile,
		scoutedFile, minedFile, rivalsFile, generationsFile, modelFile, valuesFile, predictionsFile,
		archetypesFile, matchupsFile, responsesFile, reachFile,
	}
	for part := range s.parts() {
		names = append(names, partFile(part))
	}
	return slices.Concat(names, s.stageFiles(), report.Files())
}

// stageOf returns the stage that makes a file.
func stageOf(name string) string {
	switch name {
	case poolFile:
		return "pool"
	case firstModelFile, placementsFile, historyModelFile, labelsModelFile:
		return "train"
	case scoutedFile, minedFile, rivalsFile, generationsFile, modelFile:
		return "sweep"
	case valuesFile:
		return "assess"
	case archetypesFile, matchupsFile, responsesFile:
		return "meta"
	case reachFile:
		return "report"
	default:
		return "label"
	}
}

// done reports whether a stage can pass over files, as they are all whole and
// current, or not this method's to make.
func (s *Study) done(names ...string) bool {
	if s.inherited {
		return true
	}
	for _, name := range names {
		if _, err := s.folder.Get(name); err != nil {
			return false
		}
	}
	return true
}

// read decodes a file of the study, with an error that says what to do.
func read[T any](folder *store.Folder, name string, decode func([]byte) (T, error)) (T, error) {
	var value T
	data, err := folder.Get(name)
	if errors.Is(err, store.ErrMissing) {
		return value, fmt.Errorf("%w: the %s stage has not finished. Use muster %[2]s, or muster run for all that is left", err, stageOf(name))
	} else if err != nil && name == labelsModelFile {
		return value, fmt.Errorf("%w. Make it again with muster train --labels, or remove it and use muster run to do without", err)
	} else if err != nil {
		return value, fmt.Errorf("%w. Use muster run to make it again", err)
	}
	if value, err = decode(data); err != nil {
		return value, fault.Inputf("%s: %w", folder.Path(name), err)
	}
	return value, nil
}

func (s *Study) rows(name string) ([]dataset.Row, error) {
	return read(s.folder, name, func(data []byte) ([]dataset.Row, error) { return dataset.ReadParquet(data, s.Game) })
}

func (s *Study) putRows(name string, rows []dataset.Row, fights int) error {
	var data bytes.Buffer
	if err := dataset.WriteParquet(&data, s.Game, rows); err != nil {
		return err
	}
	return s.folder.Put(name, data.Bytes(), fights)
}

func putTable[T any](folder *store.Folder, name string, records []T, fights int) error {
	var data bytes.Buffer
	if err := parquet.Write(&data, records); err != nil {
		return err
	}
	return folder.Put(name, data.Bytes(), fights)
}

func (s *Study) model(name string) (*model.Model, error) {
	return read(s.folder, name, func(data []byte) (*model.Model, error) { return model.Read(bytes.NewReader(data)) })
}

func (s *Study) putModel(name string, m *model.Model, finds []model.Find) error {
	inputs := s.folder.Inputs()
	madeFrom := fmt.Sprintf("game=%s history=%s plan=%s", inputs.Game, inputs.History, inputs.Plan)
	var data bytes.Buffer
	if err := m.With(madeFrom, finds).WithRules(s.settings.Rules).Write(&data); err != nil {
		return err
	}
	return s.folder.Put(name, data.Bytes(), 0)
}
