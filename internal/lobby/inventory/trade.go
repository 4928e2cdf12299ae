package inventory

import (
	"fmt"
	"slices"

	"github.com/lineuplab/muster/game"
)

// Trade is a player's dealings with one set of offers. It changes its lists in place.
type Trade struct {
	Game  *game.Game
	Units []game.Unit
	Shop  []game.PieceID
	Gold  int
	// Sold and Bought list what it has done.
	Sold   []game.Unit
	Bought []game.PieceID
}

// Sell sells a unit.
func (t *Trade) Sell(u game.Unit) error {
	var owned bool
	if t.Units, owned = Remove(t.Units, u); !owned {
		return fmt.Errorf("sells %s, which it does not own", t.Game.Format(game.Lineup{Units: []game.Unit{u}}))
	}
	t.Gold, t.Sold = t.Gold+t.Game.SellPrice(u), append(t.Sold, u)
	return nil
}

// Buy buys a piece. Whether there is room for it is the caller's concern, since
// the purchases that make a merge need none.
func (t *Trade) Buy(id game.PieceID) error {
	at := slices.Index(t.Shop, id)
	if at < 0 {
		return fmt.Errorf("buys piece %d, which is not on offer", id)
	}
	piece := &t.Game.Pieces[id]
	if piece.Cost > t.Gold {
		return fmt.Errorf("buys %s for %d gold, but has %d", piece.Name, piece.Cost, t.Gold)
	}
	t.Shop, t.Gold = slices.Delete(t.Shop, at, at+1), t.Gold-piece.Cost
	t.Units, t.Bought = Add(t.Game, t.Units, game.Unit{Piece: id, Star: 1}), append(t.Bought, id)
	return nil
}

// Acquire buys an offer if it can, and keeps within room units. For the gold or
// the room it sells spare ones, in their order, but none if that is not enough.
// It returns those that are left.
func (t *Trade) Acquire(id game.PieceID, room int, spare []game.Unit) []game.Unit {
	short, crowded := t.Game.Pieces[id].Cost-t.Gold, len(t.Units)+1-room
	if _, _, merges := Partners(t.Game, t.Units, game.Unit{Piece: id, Star: 1}); merges {
		crowded = 0
	}
	sell := 0
	for ; short > 0 || crowded > sell; sell++ {
		if sell == len(spare) {
			return spare
		}
		short -= t.Game.SellPrice(spare[sell])
	}
	for _, u := range spare[:sell] {
		_ = t.Sell(u) // The caller owns its spare units.
	}
	_ = t.Buy(id) // It is on offer, and now affordable.
	return spare[sell:]
}

// SellForInterest sells spare units, in their order, if that earns more interest.
func (t *Trade) SellForInterest(spare []game.Unit) {
	gold := t.Gold
	for i, u := range spare {
		gold += t.Game.SellPrice(u)
		if Interest(t.Game, gold) > Interest(t.Game, t.Gold) {
			for _, u := range spare[:i+1] {
				_ = t.Sell(u) // The caller owns its spare units.
			}
			return
		}
	}
}

// Without returns, in a new list, the units that are not among fielded.
func Without(units, fielded []game.Unit) []game.Unit {
	rest := slices.Clone(units)
	for _, u := range fielded {
		rest, _ = Remove(rest, u)
	}
	return rest
}

// Make sells some units, and then buys some pieces.
func (t *Trade) Make(sell []game.Unit, buy []game.PieceID) error {
	for _, u := range sell {
		if err := t.Sell(u); err != nil {
			return err
		}
	}
	for _, piece := range buy {
		if err := t.Buy(piece); err != nil {
			return err
		}
	}
	return nil
}

// Room returns how many units a player of a level can surely hold once they have bought
// a piece: a full bench, and the fewest that a board has when no other unit fits on it.
func (t *Trade) Room(level int, piece game.PieceID) int {
	extra := t.Game.Slots(t.Units) - len(t.Units) + t.Game.Pieces[piece].ExtraSlots
	largest := t.Game.Pieces[piece].Slots()
	for _, u := range t.Units {
		largest = max(largest, t.Game.Pieces[u.Piece].Slots())
	}
	return t.Game.Lobby.Bench + max(level-extra, level/largest)
}
