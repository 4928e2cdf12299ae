package study

import (
	"cmp"
	"errors"

	"github.com/lineuplab/muster/internal/mining"
	"github.com/lineuplab/muster/internal/study/store"
	"github.com/lineuplab/muster/model"
)

// Models returns the study's models. If it has none, the error says how to get one.
func (s *Study) Models() (m mining.Models, err error) {
	if err := s.CheckUnpatched(); err != nil {
		return m, err
	}
	var failures [3]error
	m.Fights, failures[0] = s.simulatedModel()
	m.Labels, failures[1] = s.model(labelsModelFile)
	m.History, failures[2] = s.model(historyModelFile)
	for _, err := range failures {
		if err != nil && !errors.Is(err, store.ErrMissing) {
			return m, err
		}
	}
	if m.Preferred() == nil {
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
	m, err := s.FinalModel()
	if errors.Is(err, store.ErrMissing) {
		if m, err = s.FirstModel(); err == nil {
			s.Progress.Notice(s.Folder.Path(ModelFile) + " is missing, so the network from before the sweep is used")
		}
	}
	return m, err
}
