package mining

import (
	"cmp"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/names"
	"github.com/lineuplab/muster/model"
)

// Source is what a model learned from.
type Source string

// The sources.
const (
	Fights  Source = "fights"
	Labels  Source = "labels"
	History Source = "history"
)

// Sources returns the names of the sources, the one preferred first.
func Sources() []string { return []string{string(Fights), string(Labels), string(History)} }

// Models holds a model for each source, or nil where there is none.
type Models struct{ Fights, Labels, History *model.Model }

// Preferred returns the first model that there is.
func (m Models) Preferred() *model.Model { return cmp.Or(m.Fights, m.Labels, m.History) }

// from returns the model of a source or, for no source, the preferred one.
func (m Models) from(source Source) (*model.Model, error) {
	var found *model.Model
	var command string
	switch source {
	case "":
		return m.Preferred(), nil
	case Fights:
		found, command = m.Fights, "run"
	case Labels:
		found, command = m.Labels, "train --labels FILE"
	case History:
		found, command = m.History, "run --matches FILE, with placements in the file"
	default:
		return nil, fault.Input(names.Unknown("model", string(source), Sources()))
	}
	if found == nil {
		return nil, fault.Inputf("the study has no model that learned from %s; make one with muster %s",
			source, command)
	}
	return found, nil
}

// Predict rates a lineup by each of the models.
func (m Models) Predict(l game.Lineup) analysis.Rated {
	by := func(m *model.Model) *float64 {
		if m == nil {
			return nil
		}
		return new(m.Strength(l))
	}
	return analysis.Rated{Lineup: l, Predicted: by(m.Fights), Labelled: by(m.Labels), Learned: by(m.History)}
}

// matchup predicts a lineup's win rate against an opponent by the preferred model. It is nil without one.
func (m Models) matchup(l, opponent game.Lineup) *float64 {
	if preferred := m.Preferred(); preferred != nil {
		return new(preferred.Matchup(l, opponent))
	}
	return nil
}
