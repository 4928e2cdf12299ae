package study

import (
	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/dataset"
)

// lab returns a lab of the study's pool and final network, for one purpose. It
// counts its fights in fought and, unless most is zero, keeps to that.
func (s *Study) lab(purpose string, fought *int, most int) (*analysis.Lab, error) {
	pool, err := s.rows(poolFile)
	if err != nil {
		return nil, err
	}
	m, err := s.model(modelFile)
	return &analysis.Lab{
		Game: s.Game, Judge: countingJudge{s.judge, fought, most}, Pool: dataset.Lineups(pool), Model: m,
		Seed: s.seed(purpose), Workers: s.workers, Progress: s.progress,
	}, err
}
