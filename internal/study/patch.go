package study

import (
	"context"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
)

// With returns the study's game with more overrides on top of its own.
func (s *Study) With(overrides ...string) (*game.Game, error) {
	return game.Parse(s.Game.Name, s.Game.Resolved(), game.Options{Overrides: overrides})
}

// patch sets a later version of the game beside a lab's. It counts the later
// version's fights in fought.
func (s *Study) patch(lab *analysis.Lab, after *game.Game, fought *int) (*analysis.Patch, error) {
	return lab.Patch(after, countingJudge{battle.NewEngine(after, s.workers), fought})
}

// Deltas measures what a later version of the game does to each piece and trait.
// It mines nothing, and writes nothing.
func (s *Study) Deltas(ctx context.Context, after *game.Game, precision analysis.Precision) (*analysis.Deltas, error) {
	fought := 0
	lab, err := s.lab("diff", &fought)
	if err != nil {
		return nil, err
	}
	patch, err := s.patch(lab, after, &fought)
	if err != nil {
		return nil, err
	}
	return patch.Deltas(ctx, precision)
}
