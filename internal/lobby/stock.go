package lobby

import (
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/lobby/inventory"
	"github.com/lineuplab/muster/internal/rng"
)

// stock holds the copies that no player owns or is being offered.
type stock struct {
	game *game.Game
	// bags has one for each cost that the game has, in rising order.
	bags []bag
}

// bag holds the copies of the pieces of one cost. Weights are what rng.Weighted
// takes, and hold whole numbers.
type bag struct {
	cost, total int
	pieces      []game.PieceID
	copies      []float64
}

// newStock leaves out the pieces that mining does.
func newStock(g *game.Game) *stock {
	s := &stock{game: g}
	for id, piece := range g.Pieces {
		if slices.Contains(g.Mining.Without, game.PieceID(id)) {
			continue
		}
		at, found := s.find(piece.Cost)
		if !found {
			s.bags = slices.Insert(s.bags, at, bag{cost: piece.Cost})
		}
		b, copies := &s.bags[at], g.Shop.Stock.At(piece.Cost)
		b.pieces, b.copies = append(b.pieces, game.PieceID(id)), append(b.copies, float64(copies))
		b.total += copies
	}
	return s
}

// CheckShop returns an error if the shops of some level could offer nothing, so
// that matches would be played with empty boards.
func CheckShop(g *game.Game) error {
	bags := newStock(g).bags
	for i, odds := range g.Shop.Odds[:g.TeamSize] {
		if !slices.ContainsFunc(bags, func(b bag) bool { return b.total > 0 && odds[b.cost-1] > 0 }) {
			return fault.Inputf("the shops of %s have nothing to offer at level %d: "+
				"no piece in stock has a cost that shop.odds gives a chance", g.Name, i+1)
		}
	}
	return nil
}

func (s *stock) find(cost int) (int, bool) {
	return slices.BinarySearchFunc(s.bags, cost, func(b bag, cost int) int { return b.cost - cost })
}

// offer takes a shop's worth of pieces. Each has a cost by the level's odds,
// among the costs that are not sold out, and is any copy of that cost.
func (s *stock) offer(r *rng.Stream, level int) []game.PieceID {
	offers, odds := make([]game.PieceID, 0, s.game.Shop.Offers), make([]float64, len(s.bags))
	for range s.game.Shop.Offers {
		for i, b := range s.bags {
			odds[i] = s.game.Shop.Odds[level-1][b.cost-1] * float64(min(b.total, 1))
		}
		if slices.Max(odds) == 0 {
			break
		}
		b := &s.bags[rng.Weighted(r, odds)]
		at := rng.Weighted(r, b.copies)
		b.copies[at], b.total, offers = b.copies[at]-1, b.total-1, append(offers, b.pieces[at])
	}
	return offers
}

// takeBack returns every copy in some units.
func (s *stock) takeBack(units ...game.Unit) {
	for _, u := range units {
		at, _ := s.find(s.game.Pieces[u.Piece].Cost)
		b := &s.bags[at]
		b.copies[slices.Index(b.pieces, u.Piece)] += float64(inventory.Copies(u))
		b.total += inventory.Copies(u)
	}
}

func (s *stock) withdraw(offers []game.PieceID) {
	for _, piece := range offers {
		s.takeBack(game.Unit{Piece: piece, Star: 1})
	}
}
