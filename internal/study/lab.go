package study

import (
	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/dataset"
)

// together returns how many batches a stage with so many fights at most may have
// under way, to keep a cluster busy. Where the fights could run out, their
// order must not be left to chance.
func (s *Study) together(most int) int {
	const usual = 8
	if most > 0 || s.venue.Cluster == nil {
		return 1
	}
	return usual
}

// lab returns a lab of the study's pool and final network, for one purpose. It
// counts its fights in fought and, unless most is zero, keeps to that.
func (s *Study) lab(purpose string, fought *int, most int) (*analysis.Lab, error) {
	pool, err := s.rows(poolFile)
	if err != nil {
		return nil, err
	}
	m, err := s.model(modelFile)
	return &analysis.Lab{
		Game: s.Game, Judge: &countingJudge{judge: s.judge, fought: fought, most: most}, Pool: dataset.Lineups(pool), Model: m,
		Seed: s.seed(purpose), Workers: s.workers, Progress: s.progress,
	}, err
}
