package advisor

import (
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/lobby/inventory"
)

// maxAmount keeps sums of gold far from overflow.
const maxAmount = 1_000_000_000

// State is what a player has.
type State struct {
	Board game.Lineup
	// Bench has at most game.MaxUnits units.
	Bench []game.Unit
	// Shop has at most game.MaxOffers pieces, each at one star.
	Shop []game.PieceID
	Gold int
	// Level is how many slots the player may fill, from 1 to the team size.
	Level int
	// Experience is what the player has towards the next level, and Health what
	// they have left, or zero if that is unknown. Only Move reads them.
	Experience, Health int
}

// FieldError says which part of a State is wrong.
type FieldError struct {
	// Field is the part's name in lower case, such as "bench".
	Field string
	Err   error
}

func (e *FieldError) Error() string { return e.Field + ": " + e.Err.Error() }

// Unwrap returns the cause.
func (e *FieldError) Unwrap() error { return e.Err }

func fieldErrorf(field, format string, args ...any) error {
	return &FieldError{field, fault.Inputf(format, args...)}
}

func (s *State) check(g *game.Game) error {
	if err := g.Check(s.Board); err != nil {
		return &FieldError{"board", err}
	}
	for i := range s.Bench {
		if err := g.Check(game.Lineup{Units: s.Bench[i : i+1]}); err != nil {
			return &FieldError{"bench", err}
		}
	}
	switch {
	case len(s.Bench) > game.MaxUnits:
		return fieldErrorf("bench", "it has %d units, but the limit is %d", len(s.Bench), game.MaxUnits)
	case len(s.Shop) > game.MaxOffers:
		return fieldErrorf("shop", "it has %d offers, but the limit is %d", len(s.Shop), game.MaxOffers)
	case len(s.Shop) > 0 && int(slices.Max(s.Shop)) >= len(g.Pieces):
		return fieldErrorf("shop", "the game has no piece number %d", slices.Max(s.Shop))
	case s.Level < 1 || s.Level > g.TeamSize:
		return fieldErrorf("level", "it runs from 1 to %d, not %d", g.TeamSize, s.Level)
	}
	for _, amount := range [...]struct {
		field string
		value int
	}{{"gold", s.Gold}, {"experience", s.Experience}, {"health", s.Health}} {
		if amount.value < 0 || amount.value > maxAmount {
			return fieldErrorf(amount.field, "it runs from 0 to %d, not %d", maxAmount, amount.value)
		}
	}
	return nil
}

// owned returns the board's units and then the bench's, with any three of a
// kind merged, as the game would have done.
func (s *State) owned(g *game.Game) []game.Unit {
	units := make([]game.Unit, 0, len(s.Board.Units)+len(s.Bench)+len(s.Shop))
	for _, u := range s.Board.Units {
		units = inventory.Add(g, units, u)
	}
	for _, u := range s.Bench {
		u.Cell = game.Cell{}
		units = inventory.Add(g, units, u)
	}
	return units
}

// judgedLevel returns the level against whose boards the player's are judged. It is
// their own, unless they cannot fill it: a board far short of its level loses to
// all of them, and the model could no longer tell good from bad.
func (s *State) judgedLevel(g *game.Game, ownedSlots int) int {
	offers := append(make([]game.PieceID, 0, game.MaxOffers), s.Shop...)
	slices.SortStableFunc(offers, func(a, b game.PieceID) int { return g.Pieces[a].Cost - g.Pieces[b].Cost })
	gold, slots := s.Gold, ownedSlots
	for _, id := range offers {
		if piece := &g.Pieces[id]; piece.Cost <= gold {
			gold, slots = gold-piece.Cost, slots+piece.Slots()
		}
	}
	return max(1, min(s.Level, slots))
}
