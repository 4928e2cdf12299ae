package validation

import (
	"context"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/parallel"
	"github.com/lineuplab/muster/model"
)

// folds is how many parts matches are cut into, when each must be rated by a
// model that was fitted to the others.
const folds = 10

// Learner fits models to the placements of real matches.
type Learner struct {
	Game    *game.Game
	Matches []Match
	// From is as for model.Fit.
	From    *model.Model
	Workers int
}

// Fit returns the model of all the learner's matches.
func (l *Learner) Fit(ctx context.Context) (*model.Model, error) { return l.fit(ctx, l.Matches) }

// fit passes on lineups and placements, and nothing else that a match holds.
func (l *Learner) fit(ctx context.Context, matches []Match) (*model.Model, error) {
	placed := make([][]model.Placed, len(matches))
	for i, match := range matches {
		for _, board := range match {
			placed[i] = append(placed[i], model.Placed{Lineup: board.Lineup, Place: board.Placement})
		}
	}
	return model.Fit(ctx, l.Game, placed, l.From)
}

// Rate sets Learned for every board of the targets, from a model that was not
// fitted to its match. Matches are told apart by their boards, not by their ids
// or files. A target that the learner lacks is rated by the model of all its
// matches, and the others by cross-validation.
func (l *Learner) Rate(ctx context.Context, targets []Match) error {
	known, own := newRegister(l.Matches)
	var byFold [folds + 1][]Match
	for _, match := range targets {
		fold := folds
		if number, ok := known.find(match); ok {
			fold = number % folds
		}
		byFold[fold] = append(byFold[fold], match)
	}
	return parallel.For(ctx, l.Workers, len(byFold), func(_, fold int) error {
		if byFold[fold] == nil {
			return nil
		}
		var others []Match
		for i, match := range l.Matches {
			if own[i]%folds != fold {
				others = append(others, match)
			}
		}
		m, err := l.fit(ctx, others)
		if err != nil {
			return err
		}
		for board := range Boards(byFold[fold]) {
			board.Learned = m.Strength(board.Lineup)
		}
		return nil
	})
}

// Distinct returns the number of the learner's matches that differ from one another.
func (l *Learner) Distinct() int {
	known, _ := newRegister(l.Matches)
	return len(known.boards)
}
