package wire

import (
	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/study/validation"
)

// Validation is how well a study agrees with real matches.
type Validation struct {
	*validationResult
	Each    int      `json:"fights_each"`
	Unknown int      `json:"unknown_boards"`
	Empty   int      `json:"empty_boards"`
	Notes   []string `json:"notes"`
}

type validationResult struct {
	Matches int `json:"matches"`
	Boards  int `json:"boards"`
	pairsResult
	Final      pairsResult       `json:"first_against_second"`
	SameRound  pairsResult       `json:"same_round"`
	Misratings []misratingResult `json:"misratings"`
}

// pairsResult is for one kind of pair.
type pairsResult struct {
	Pairs    int           `json:"pairs"`
	Accuracy ratingsResult `json:"accuracy"`
	Low      ratingsResult `json:"low"`
	High     ratingsResult `json:"high"`
}

// ratingsResult has a figure for each rating that was measured.
type ratingsResult struct {
	Gold      *float64 `json:"gold,omitempty"`
	Simulated *float64 `json:"simulated,omitempty"`
	Predicted *float64 `json:"predicted,omitempty"`
	Learned   *float64 `json:"learned,omitempty"`
}

type misratingResult struct {
	Kind   analysis.Kind `json:"kind"`
	Name   string        `json:"name"`
	Boards int           `json:"boards"`
	Places float64       `json:"places"`
	Low    float64       `json:"low"`
	High   float64       `json:"high"`
	Clear  bool          `json:"clear"`
}

func (r *ratingsResult) set(by validation.Rating, figure float64) {
	switch by {
	case validation.ByGold:
		r.Gold = &figure
	case validation.BySimulated:
		r.Simulated = &figure
	case validation.ByPredicted:
		r.Predicted = &figure
	case validation.ByLearned:
		r.Learned = &figure
	}
}

func (p *pairsResult) add(by validation.Rating, a validation.Agreement) {
	p.Pairs = a.Pairs
	if a.Pairs > 0 {
		p.Accuracy.set(by, a.Value)
		p.Low.set(by, a.Low)
		p.High.set(by, a.High)
	}
}

func newValidationResult(g *game.Game, v *validation.Validation) *validationResult {
	if v == nil {
		return nil
	}
	result := &validationResult{Matches: v.Matches, Boards: v.Boards}
	for _, score := range v.Scores {
		result.add(score.By, score.All)
		result.Final.add(score.By, score.Final)
		result.SameRound.add(score.By, score.SameRound)
	}
	result.Misratings = List(v.Misratings, func(m validation.Misrating) misratingResult {
		return misratingResult{m.Kind, m.Name(g), m.Boards, m.Value, m.Low, m.High, m.Clear}
	})
	return result
}

// NewValidation describes a validation, with the history that it was made on.
func NewValidation(v *findings.Validation) Validation {
	return Validation{
		newValidationResult(v.Game, &v.Validation), v.Fights,
		v.History.Unknown, v.History.Empty, append([]string{}, v.History.Account()...),
	}
}
