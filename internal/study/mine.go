package study

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/store"
)

// Query says which lineups to mine.
type Query struct {
	game.Constraints
	Top int
	// Bag holds the items to hand out. If it is nil, they are the usual ones.
	Bag *[]game.ItemID
	// Teacher chooses the model to search with. It may be empty.
	Teacher Teacher
}

// Mine returns the strongest lineups that meet a query. The network that
// learned from fights proposes more than were asked for, and fights decide.
// Any other model's finds keep its order, since fights are not what it predicts.
func (s *Study) Mine(ctx context.Context, q Query) ([]Evaluation, error) {
	const spare = 5
	all, err := s.models()
	if err != nil {
		return nil, err
	}
	m, err := all.of(q.Teacher)
	if err != nil {
		return nil, err
	}
	options := s.search(ga.Options{Top: q.Top}, "mine")
	if options.Items, err = s.bag(q); err != nil {
		return nil, err
	}
	if m == all.fights {
		options.Top += max(spare, q.Top/2)
	}
	q.Without = slices.Concat(q.Without, s.unasked(q.Constraints))
	result, err := ga.Mine(ctx, s.Game, m.Strength, q.Constraints, options)
	if errors.As(err, new(*ga.ConstraintError)) {
		return nil, fault.Input(err)
	} else if err != nil {
		return nil, err
	}
	if q.Size > s.Game.TeamSize {
		s.noteOversized()
	}
	lineups := make([]game.Lineup, len(result.Finds))
	for i, find := range result.Finds {
		lineups[i] = find.Lineup
	}
	if left := len(options.Items) - lineups[0].ItemCount(); left > 0 && q.Bag != nil {
		s.progress.Notice(fmt.Sprintf("items left in the bag, since no unit of the best lineup has room or use for them: %d", left))
	}
	evaluations, err := s.evaluate(ctx, all, lineups, all.fights != nil)
	if err == nil && m == all.fights {
		slices.SortStableFunc(evaluations, func(a, b Evaluation) int { return cmp.Compare(b.Simulated.Strength, a.Simulated.Strength) })
	}
	return evaluations[:min(q.Top, len(evaluations))], err
}

func (s *Study) bag(q Query) ([]game.ItemID, error) {
	switch {
	case q.Bag != nil && len(*q.Bag) > 0 && !s.Game.Mining.Items:
		return nil, fault.Inputf("the study's network has not learned items; make one that has with muster run --items")
	case q.Bag != nil:
		return *q.Bag, nil
	case !s.Game.Mining.Items:
		return nil, nil
	}
	pool, err := s.rows(poolFile)
	if errors.Is(err, store.ErrMissing) { // A study of a user's own labels has none.
		return nil, nil
	}
	bag := s.usualItems(dataset.Lineups(pool), q.Gold)
	if len(bag) > 0 {
		s.progress.Notice(fmt.Sprintf("each lineup gets the %d items that are usual in the pool at this gold; name others with --items, or none with --items ''", len(bag)))
	}
	return bag, err
}

// unasked returns the pieces that the game keeps from mining, but for those
// that the constraints ask for, by name or through a trait.
func (s *Study) unasked(c game.Constraints) []game.PieceID {
	return slices.DeleteFunc(slices.Clone(s.Game.Mining.Without), func(piece game.PieceID) bool {
		return slices.Contains(c.With, piece) || slices.ContainsFunc(c.Traits, func(t game.TraitCount) bool {
			return slices.Contains(s.Game.Traits[t.Trait].Pieces, piece) && s.Game.MinedPieces(t.Trait) < t.Count
		})
	})
}
