package study

import (
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/study/forecast"
)

// gatherForecast sets what history played beside the rulings, if it has enough placements.
func (s *Study) gatherForecast(f *findings.Study) (err error) {
	if learner := s.Learner(s.History); learner != nil {
		f.Forecasts, err = forecast.Make(s.Game, learner.Matches, f.Rulings)
	}
	return err
}
