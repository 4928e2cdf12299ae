package advisor

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/lobby/inventory"
)

// Action is how a move ends.
type Action string

// The actions. After any but End, the player moves again.
const (
	End           Action = "end"
	Reroll        Action = "reroll"
	BuyExperience Action = "buy_experience"
)

// How far ahead a move looks, in shops: for the board that it works towards, and
// for a third star, which it goes for if it can expect thirdStarCopies by then.
const (
	nearShops       = 10
	farShops        = 25
	thirdStarCopies = 7.5
)

// Move is what a player does with one set of offers, in this order.
type Move struct {
	Sell  []game.Unit
	Buy   []game.PieceID
	Field game.Lineup
	Then  Action
}

// Move plays for the player. Unlike Recommend it looks beyond the next fight: it
// collects copies, saves for interest while health allows, and spends the rest on
// offers or on levels, whichever gains more. An error is a *FieldError.
func (a *Advisor) Move(s State) (Move, error) {
	if err := s.check(a.game); err != nil {
		return Move{}, err
	}
	s.Health = cmp.Or(s.Health, a.game.Lobby.Health)
	trade := inventory.Trade{Game: a.game, Units: s.owned(a.game), Shop: slices.Clone(s.Shop), Gold: s.Gold}
	t := turn{Advisor: a, state: s, trade: trade}
	if err := t.fieldBest(s.Shop); err != nil {
		return Move{}, err
	}
	t.hope()
	if err := t.collect(); err != nil {
		return Move{}, err
	}
	then := t.spend()
	if then == End {
		t.trade.SellForInterest(t.spare())
	}
	return Move{Sell: t.trade.Sold, Buy: t.trade.Bought, Field: t.state.Board, Then: then}, nil
}

// turn is a move in the making. The board of its state is what it will field.
type turn struct {
	*Advisor
	state State
	trade inventory.Trade
	// hoped is the board that it works towards.
	hoped game.Lineup
}

// fieldBest fields the strongest board, with some offers to buy from.
func (t *turn) fieldBest(shop []game.PieceID) error {
	t.state.Shop, t.state.Gold = shop, t.trade.Gold
	se := t.newSearch(&t.state, t.trade.Units)
	defer t.release(se)
	option := se.plan(&t.state, se.run(t.state.Board.Units, quickEffort))
	t.state.Board = option.Lineup
	return t.trade.Make(option.Sell, option.Buy)
}

// hope finds the best board of the next level, out of the pieces that are owned
// or on offer, each at the star that it is likely to reach.
func (t *turn) hope() {
	next := State{Board: t.state.Board.WithUnits(nil), Level: min(t.state.Level+1, t.game.TeamSize)}
	var all game.Lineup
	consider := func(u game.Unit) {
		if !all.Has(u.Piece) {
			u.Star, u.Cell = t.likelyStar(u.Piece), game.Cell{}
			all.Units = append(all.Units, u)
		}
	}
	for _, u := range t.state.Board.Units {
		consider(u)
	}
	fielded := len(all.Units)
	for _, u := range t.trade.Units {
		consider(u)
	}
	for _, piece := range t.trade.Shop {
		consider(game.Unit{Piece: piece})
	}
	se := t.newSearch(&next, all.Units)
	defer t.release(se)
	t.hoped.Units = se.units(nil, se.run(all.Units[:fielded], quickEffort).set)
}

// likelyStar returns the star that a piece has with the copies that are owned,
// those on offer, and those that the next few rounds should bring.
func (t *turn) likelyStar(piece game.PieceID) uint8 {
	copies := inventory.Count(t.trade.Units, piece)
	for _, offer := range t.trade.Shop {
		if offer == piece {
			copies++
		}
	}
	copies += int(t.expected(piece, nearShops))
	u := game.Unit{Piece: piece, Star: 1}
	for int(u.Star) < t.game.Pieces[piece].MaxStar && inventory.MergeCount*inventory.Copies(u) <= copies {
		u.Star++
	}
	return u.Star
}

// expected returns the mean copies of piece on offer in the given number of shops of the next level.
func (t *turn) expected(piece game.PieceID, shops int) float64 {
	return t.chance(piece, t.state.Level+1) * float64(t.game.Shop.Offers*shops)
}

// collect buys copies of the pieces that it fields or hopes to.
func (t *turn) collect() error {
	merged := false
	for _, piece := range slices.Clone(t.trade.Shop) {
		// Past its room, a merge could lead to a board that forces the sale of what was just bought.
		room := t.trade.Room(t.state.Level, piece)
		if t.wants(piece) && (!t.game.HasLargePieces() || len(t.trade.Units) <= room) {
			_, _, merges := inventory.Partners(t.game, t.trade.Units, game.Unit{Piece: piece, Star: 1})
			others := slices.DeleteFunc(t.spare(), func(u game.Unit) bool { return u.Piece == piece })
			t.trade.Acquire(piece, room, others)
			merged = merged || merges
		}
	}
	if merged { // A fielded unit may be gone.
		return t.fieldBest(nil)
	}
	return nil
}

func (t *turn) wants(piece game.PieceID) bool {
	copies := inventory.Count(t.trade.Units, piece)
	switch most := inventory.Copies(game.Unit{Star: uint8(t.game.Pieces[piece].MaxStar)}); {
	case copies >= most:
		return false
	case copies < inventory.MergeCount:
		return t.hoped.Has(piece) || t.state.Board.Has(piece)
	}
	// A third star is far off, and ties up gold and the bench on the way.
	return t.hoped.Has(piece) && float64(copies)+t.expected(piece, farShops) >= thirdStarCopies
}

// spare returns the benched units that it can do without, the least missed
// first. None is of a piece that this move bought, since selling comes first.
func (t *turn) spare() []game.Unit {
	spare := slices.DeleteFunc(inventory.Without(t.trade.Units, t.state.Board.Units), func(u game.Unit) bool {
		return slices.Contains(t.trade.Bought, u.Piece) || t.wants(u.Piece) ||
			t.hoped.Has(u.Piece) && !t.state.Board.Has(u.Piece)
	})
	slices.SortStableFunc(spare, func(a, b game.Unit) int {
		return cmp.Or(
			inventory.Count(t.trade.Units, a.Piece)-inventory.Count(t.trade.Units, b.Piece),
			t.game.SellPrice(a)-t.game.SellPrice(b),
		)
	})
	return spare
}
