package study

import (
	"context"
	"errors"
	"fmt"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/parquet"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/internal/study/findings"
)

// Assess measures what each piece and trait is worth at equal gold.
var Assess = &Stage{
	Name:    "assess",
	Purpose: "Measure what each piece and trait is worth at equal gold",
	withFights: work{
		needs: files(poolFile, ModelFile),
		makes: files(valuesFile),
		run:   (*Study).assess,
		gather: func(s *Study, f *findings.Study) (err error) {
			if !f.AllDrawn {
				f.Rulings, err = s.rulings()
			}
			return err
		},
	},
	fit: func(b *budget) {
		const leastPairs = 40 // Fewer could show nothing.
		b.assess.Pairs = b.afford(0.18, pairCost(b.game), 0, b.assess.Pairs)
		b.assess.Homes = min(b.assess.Homes, 1+b.assess.Pairs/300)
		if b.assess.Pairs < leastPairs {
			b.assess = analysis.Effort{}
		}
	},
	cost:    assessCost,
	implied: true,
}

const valuesFile = "values.parquet"

func assessCost(p *plan, g *game.Game) int { return p.assess.Pairs * pairCost(g) }

// pairCost is the most fights that an assessment takes for each of its pairs: two
// for each star and tier, half a fight of evidence for each piece and trait, and
// two fifths for each ban.
func pairCost(g *game.Game) int {
	steps := 0
	for id := range g.Pieces {
		steps += g.MiningStar(game.PieceID(id))
	}
	for _, trait := range g.Traits {
		steps += len(trait.Tiers)
	}
	bans := len(g.Mining.Levels) * min(4*g.TeamSize, steps+len(g.Pieces)+len(g.Traits))
	return 2*steps + (len(g.Pieces)+len(g.Traits)+1)/2 + 2*bans/5 + 1
}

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

func (s *Study) assess(ctx context.Context) error {
	if s.plan.assess.Pairs == 0 {
		return putTable[value](s, valuesFile, nil, 0)
	}
	budget := s.allow(assessCost)
	lab, err := s.stageLab("assess", budget)
	if err != nil {
		return err
	}
	assessments, err := lab.Assess(ctx, s.plan.assess)
	if errors.Is(err, judge.ErrSpent) {
		assessments = nil
	} else if err != nil {
		return err
	}
	var rows []value
	for _, a := range assessments {
		whole, e := s.valueOf(a.Worth), a.Evidence
		whole.Excess, whole.ExcessError = a.Excess.Value, a.Excess.Error
		if e.Fights > 0 {
			whole.Lineup, whole.Replaced = s.Game.Format(e.Lineup), s.Game.Format(e.Replaced)
			whole.Seed, whole.Fights, whole.WinRate = int64(e.Seed), int32(e.Fights), e.WinRate
		}
		rows = append(rows, whole)
		for _, step := range a.Steps {
			rows = append(rows, s.valueOf(step))
		}
	}
	return putTable(s, valuesFile, rows, budget.Spent())
}

func (s *Study) valueOf(w analysis.Worth) value {
	return value{
		Kind: string(w.Kind), Name: w.Name(s.Game), Step: int32(w.Step), Pairs: int32(w.Pairs),
		Gain: w.Gain.Value, GainError: w.Gain.Error, Ban: w.Ban.Value, BanError: w.Ban.Error,
	}
}

// rulings returns the study's verdicts, or none if its budget left them out.
func (s *Study) rulings() ([]analysis.Ruling, error) {
	assessments, err := read(s, valuesFile, decodeValues)
	if assessments == nil {
		return nil, err
	}
	return analysis.Rule(assessments, s.Band()), err
}

func decodeValues(g *game.Game, data []byte) (assessments []analysis.Assessment, err error) {
	rows, err := parquet.Read[value](data)
	for i, r := range rows {
		a, err := r.assessment(g)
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

func (r value) assessment(g *game.Game) (a analysis.Assessment, err error) {
	a.Step, a.Pairs = int(r.Step), int(r.Pairs)
	a.Gain, a.Ban = stat.Measure{Value: r.Gain, Error: r.GainError}, stat.Measure{Value: r.Ban, Error: r.BanError}
	a.Excess = stat.Measure{Value: r.Excess, Error: r.ExcessError}
	if a.Subject, err = analysis.FindSubject(g, analysis.Kind(r.Kind), r.Name); err != nil || r.Fights == 0 {
		return a, err
	}
	a.Evidence = analysis.Evidence{Seed: uint64(r.Seed), Fights: int(r.Fights), WinRate: r.WinRate}
	if a.Evidence.Lineup, err = g.ParseLineup(r.Lineup); err == nil {
		a.Evidence.Replaced, err = g.ParseLineup(r.Replaced)
	}
	return a, err
}
