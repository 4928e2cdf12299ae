package study

import (
	"context"
	"errors"
	"fmt"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/format/parquet"
)

// value is a row of values.parquet. That of a whole piece or trait has a step of
// zero, and is followed by those of its stars or tiers.
type value struct {
	Kind        string  `parquet:"kind,dict"`
	Name        string  `parquet:"name"`
	Step        int32   `parquet:"step"`
	Gain        float64 `parquet:"gain"`
	GainError   float64 `parquet:"gain_error"`
	Pairs       int32   `parquet:"pairs"`
	Ban         float64 `parquet:"ban"`
	BanError    float64 `parquet:"ban_error"`
	Excess      float64 `parquet:"excess"`
	ExcessError float64 `parquet:"excess_error"`
	Lineup      string  `parquet:"lineup"`
	Replaced    string  `parquet:"replaced"`
	Seed        int64   `parquet:"seed"`
	Fights      int32   `parquet:"fights"`
	WinRate     float64 `parquet:"win_rate"`
}

// Assess measures what each piece and trait is worth at equal gold.
func (s *Study) Assess(ctx context.Context) error {
	if s.Game.HistoryOnly || s.done(valuesFile) {
		return nil
	}
	fought := 0
	lab, err := s.lab("assess", &fought, s.plan.most.assess)
	if err != nil {
		return err
	}
	var assessments []analysis.Assessment
	if lab.Together = s.together(s.plan.most.assess); s.plan.assess.Pairs > 0 {
		assessments, err = lab.Assess(ctx, s.plan.assess)
	}
	if errors.Is(err, errSpent) {
		assessments = nil
	} else if err != nil {
		return err
	}
	var records []value
	for _, a := range assessments {
		whole, e := s.valueOf(a.Worth), a.Evidence
		whole.Excess, whole.ExcessError = a.Excess.Value, a.Excess.Error
		if e.Fights > 0 {
			whole.Lineup, whole.Replaced = s.Game.Format(e.Lineup), s.Game.Format(e.Replaced)
			whole.Seed, whole.Fights, whole.WinRate = int64(e.Seed), int32(e.Fights), e.WinRate
		}
		records = append(records, whole)
		for _, step := range a.Steps {
			records = append(records, s.valueOf(step))
		}
	}
	return putTable(s.folder, valuesFile, records, fought)
}

func (s *Study) valueOf(w analysis.Worth) value {
	return value{
		Kind: string(w.Kind), Name: w.Name(s.Game), Step: int32(w.Step), Pairs: int32(w.Pairs),
		Gain: w.Gain.Value, GainError: w.Gain.Error, Ban: w.Ban.Value, BanError: w.Ban.Error,
	}
}

// Rulings returns the study's verdicts, or none if it cannot simulate
// or its budget left them out.
func (s *Study) Rulings() ([]analysis.Ruling, error) {
	if s.Game.HistoryOnly {
		return nil, nil
	}
	assessments, err := read(s.folder, valuesFile, s.decodeValues)
	if assessments == nil {
		return nil, err
	}
	return analysis.Rule(assessments, s.Band()), err
}

func (s *Study) decodeValues(data []byte) (assessments []analysis.Assessment, err error) {
	records, err := parquet.Read[value](data)
	for i, r := range records {
		a, err := s.assessmentOf(r)
		if err != nil {
			return nil, fmt.Errorf("row %d: %w", i+1, err)
		}
		if last := len(assessments) - 1; last >= 0 && assessments[last].Subject == a.Subject {
			assessments[last].Steps = append(assessments[last].Steps, a.Worth)
		} else {
			assessments = append(assessments, a)
		}
	}
	return assessments, err
}

func (s *Study) assessmentOf(r value) (a analysis.Assessment, err error) {
	a.Step, a.Pairs = int(r.Step), int(r.Pairs)
	a.Gain, a.Ban = analysis.Measure{Value: r.Gain, Error: r.GainError}, analysis.Measure{Value: r.Ban, Error: r.BanError}
	a.Excess = analysis.Measure{Value: r.Excess, Error: r.ExcessError}
	if a.Subject, err = analysis.FindSubject(s.Game, analysis.Kind(r.Kind), r.Name); err != nil || r.Fights == 0 {
		return a, err
	}
	a.Evidence = analysis.Evidence{Seed: uint64(r.Seed), Fights: int(r.Fights), WinRate: r.WinRate}
	if a.Evidence.Lineup, err = s.Game.ParseLineup(r.Lineup); err == nil {
		a.Evidence.Replaced, err = s.Game.ParseLineup(r.Replaced)
	}
	return a, err
}
