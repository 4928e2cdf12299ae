package study

import (
	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/study/findings"
)

// crowd returns the boards that the verdicts are a mean over, with the same weights.
// A study that has no fields has history's boards instead, or else the sweep's.
func (s *Study) crowd(f *findings.Study) findings.Crowd {
	history := s.History.Lineups()
	if len(f.Fields) == 0 && len(history) > 0 {
		return findings.Crowd{Boards: game.EvenMix(history...), Played: true}
	}
	crowd := findings.Crowd{Field: len(f.Fields) > 0}
	for _, ground := range (analysis.Scene{Fields: f.Fields, Finds: f.Finds, History: history}).Grounds(s.Game) {
		for _, board := range ground.Boards {
			board.Share *= ground.Weight
			crowd.Boards = append(crowd.Boards, board)
		}
		played := f.FieldAt(ground.Level).Played != nil
		crowd.Played, crowd.Predicted = crowd.Played || played, crowd.Predicted || !played
	}
	return crowd
}
