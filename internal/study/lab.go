package study

import (
	"context"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/dataset"
)

// countingJudge counts the fights that it passes on. Calls must not overlap.
type countingJudge struct {
	judge  battle.Judge
	fought *int
}

func (c countingJudge) Judge(ctx context.Context, batch battle.Batch) ([]battle.Outcome, error) {
	outcomes, err := c.judge.Judge(ctx, batch)
	*c.fought += len(outcomes)
	return outcomes, err
}

// lab returns a lab of the study's pool and final network, for one purpose. It
// counts its fights in fought.
func (s *Study) lab(purpose string, fought *int) (*analysis.Lab, error) {
	pool, err := s.rows(poolFile)
	if err != nil {
		return nil, err
	}
	m, err := s.model(modelFile)
	return &analysis.Lab{
		Game: s.Game, Judge: countingJudge{s.judge, fought}, Pool: dataset.Lineups(pool), Model: m,
		Seed: s.seed(purpose), Workers: s.workers, Progress: s.progress,
	}, err
}
