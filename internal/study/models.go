package study

import (
	"cmp"
	"errors"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/names"
	"github.com/lineuplab/muster/internal/study/store"
	"github.com/lineuplab/muster/model"
)

// Teacher names a study's model by what it learned from.
type Teacher string

// The teachers.
const (
	Fights  Teacher = "fights"
	Labels  Teacher = "labels"
	History Teacher = "history"
)

// Teachers returns the names of the teachers, the one preferred first.
func Teachers() []string { return []string{string(Fights), string(Labels), string(History)} }

// models holds a study's models. Those that it lacks are nil.
type models struct{ fights, labels, history *model.Model }

// models returns the study's models. If it has none, the error says how to get one.
func (s *Study) models() (m models, err error) {
	if s.patched() {
		return m, s.patchedError()
	}
	var failures [3]error
	m.fights, failures[0] = s.simulatedModel()
	m.labels, failures[1] = s.model(labelsModelFile)
	m.history, failures[2] = s.model(historyModelFile)
	for _, err := range failures {
		if err != nil && !errors.Is(err, store.ErrMissing) {
			return m, err
		}
	}
	if m == (models{}) {
		return m, cmp.Or(failures[:]...)
	}
	return m, nil
}

// simulatedModel returns the retrained network, or the first if the sweep has
// not run. For a game that cannot be simulated it returns nil.
func (s *Study) simulatedModel() (*model.Model, error) {
	if s.Game.HistoryOnly {
		return nil, nil
	}
	m, err := s.model(modelFile)
	if errors.Is(err, store.ErrMissing) {
		if m, err = s.model(firstModelFile); err == nil {
			s.progress.Notice(s.folder.Path(modelFile) + " is missing, so the network from before the sweep is used")
		}
	}
	return m, err
}

// of returns a teacher's model or, for no teacher, the preferred one.
func (m models) of(teacher Teacher) (*model.Model, error) {
	all := []*model.Model{m.fights, m.labels, m.history}
	switch at := slices.Index(Teachers(), string(teacher)); {
	case teacher == "":
		return cmp.Or(all...), nil
	case at < 0:
		return nil, fault.Input(names.Unknown("model", string(teacher), Teachers()))
	case all[at] == nil:
		command := []string{"run", "train --labels FILE", "run --matches FILE, with placements in the file"}[at]
		return nil, fault.Inputf("the study has no model that learned from %s; make one with muster %s", teacher, command)
	default:
		return all[at], nil
	}
}

// predict returns nil for no model.
func predict(m *model.Model, l game.Lineup) *float64 {
	if m == nil {
		return nil
	}
	return new(m.Strength(l))
}
