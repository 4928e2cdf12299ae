package advisor

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/lobby/inventory"
)

// Option is a board that the player can have now, and how to get it.
type Option struct {
	// Lineup is what to field. Units that were on the board keep their cells.
	Lineup game.Lineup
	// Sell comes first, and is only what the gold or the room demands. Then Buy,
	// in its order. Purchases that make a merge need no room.
	Sell []game.Unit
	Buy  []game.PieceID
	// Gold is what is left.
	Gold int
	// Strength is the predicted win rate against boards of the advice's Level.
	Strength float64
	// Reason says what is gained, as in "completes 4 Warrior".
	Reason string
}

// Advice is the best that a player can do with what they have.
type Advice struct {
	// Level is that of the boards that strengths are measured against: the
	// player's own, or lower if they cannot fill it.
	Level int
	// Strength is that of the board as it stands.
	Strength float64
	// Options has at least one, and the strongest first.
	Options []Option
	// Counters is nil but from RecommendAgainst. It holds the board and cells that did
	// best against the opponent, or are predicted to, and for comparison the strongest
	// option, unless that is the same. The one with the higher win rate comes first.
	Counters []Counter
}

// Recommend returns up to top options. They differ in what they buy, as far as
// there are purchases worth making. An error is a *FieldError.
func (a *Advisor) Recommend(s State, top int) (Advice, error) {
	if err := s.check(a.game); err != nil {
		return Advice{}, err
	}
	se := a.newSearch(&s, s.owned(a.game))
	defer a.release(se)
	return se.advise(&s, top), nil
}

// advise runs the search, and lists the best that it found.
func (se *search) advise(s *State, top int) Advice {
	se.run(s.Board.Units, fullEffort)
	advice := Advice{Level: se.level, Strength: se.model.LevelStrength(s.Board, se.level)}
	for _, b := range se.shortlist(max(top, 1)) {
		advice.Options = append(advice.Options, se.option(s, b))
	}
	return advice
}

// shortlist returns the best board for each set of purchases, but none that is
// weaker than a board which needs only some of them. If those are too few, it
// adds other ways to field the same purchases.
func (se *search) shortlist(top int) (list []board) {
	take := func(suits func(bought set) bool) bool {
		var best *board
		for i := range se.boards {
			b := &se.boards[i]
			if (best == nil || b.strength >= best.strength && se.compare(*b, *best) < 0) && suits(b.set&^se.owned) &&
				!slices.Contains(list, *b) {
				best = b
			}
		}
		if best != nil {
			list = append(list, *best)
		}
		return best != nil
	}
	isNew := func(bought set) bool {
		return !slices.ContainsFunc(list, func(l board) bool { return l.set&^se.owned&^bought == 0 })
	}
	isListed := func(bought set) bool {
		return slices.ContainsFunc(list, func(l board) bool { return l.set&^se.owned == bought })
	}
	for more := true; more && len(list) < top; {
		more = take(isNew) || take(isListed)
	}
	slices.SortFunc(list, se.compare)
	return list
}

func (se *search) option(s *State, b board) Option {
	o := se.plan(s, b)
	o.Reason = reason(se.game, s.Board, o)
	return o
}

// plan returns an option without its reason.
func (se *search) plan(s *State, b board) Option {
	o := Option{
		Lineup: s.Board.WithUnits(nil).Clone().WithUnits(se.units(nil, b.set)),
		Buy:    se.purchases(b.set), Gold: s.Gold, Strength: b.strength,
	}
	for _, piece := range o.Buy {
		o.Gold -= se.game.Pieces[piece].Cost
	}
	bench := se.units(nil, se.benched(b.set))
	crowded := len(bench) - max(se.game.Lobby.Bench, se.owned.size()-s.Level)
	o.Sell = sales(se.game, bench, o.Lineup.Units, -o.Gold, crowded)
	for _, u := range o.Sell {
		o.Gold += se.game.SellPrice(u)
	}
	return o
}

// sales returns the units of the bench that are least missed, and that raise at least
// the given gold and free the given places. The whole bench must be enough.
func sales(g *game.Game, bench, fielded []game.Unit, gold, places int) []game.Unit {
	// A copy of a piece is worth keeping for the others that it could merge with.
	all := slices.Concat(bench, fielded)
	slices.SortStableFunc(bench, func(a, b game.Unit) int {
		return cmp.Or(
			inventory.Count(all, a.Piece)-inventory.Count(all, b.Piece),
			len(a.Held())-len(b.Held()),
			g.SellPrice(a)-g.SellPrice(b),
		)
	})
	var sold []game.Unit
	for _, u := range bench {
		if gold > 0 || places > 0 {
			u.Cell = game.Cell{}
			sold, gold, places = append(sold, u), gold-g.SellPrice(u), places-1
		}
	}
	for i, u := range slices.Backward(sold) { // A dear one may have made earlier ones needless.
		if gold+g.SellPrice(u) <= 0 && places < 0 {
			sold, gold, places = slices.Delete(sold, i, i+1), gold+g.SellPrice(u), places+1
		}
	}
	return sold
}
