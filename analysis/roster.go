package analysis

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/game"
)

// grade is a cost at a star.
type grade struct{ cost, star int }

// roster is a game's pieces, arranged for swapping and for comparing.
type roster struct {
	g *game.Game
	// costs lists those of the mined pieces in rising order, and ofCost those pieces.
	costs  []int
	ofCost map[int][]game.PieceID
	// yardsticks are those of ofCost that gains are counted from: all, or those that a patch leaves alone.
	yardsticks map[int][]game.PieceID
	// stands gives the costs of the peers that each piece stands in for. That is its own or, for
	// one that fills several slots, those of as many ordinary pieces with about its gold.
	stands [][]int
	// lots gives each piece the key of its random numbers.
	lots []uint64
}

func newRoster(g *game.Game) *roster {
	r := &roster{g: g, ofCost: map[int][]game.PieceID{}}
	smallest := game.MaxSlots
	for id, piece := range g.Pieces {
		r.lots = append(r.lots, uint64(id))
		if r.mined(game.PieceID(id)) {
			r.ofCost[piece.Cost] = append(r.ofCost[piece.Cost], game.PieceID(id))
			r.costs, smallest = append(r.costs, piece.Cost), min(smallest, piece.Slots())
		}
	}
	slices.Sort(r.costs)
	r.costs, r.yardsticks = slices.Compact(r.costs), r.ofCost
	isOrdinary := func(id game.PieceID) bool { return g.Pieces[id].Slots() == smallest }
	ordinary := slices.DeleteFunc(slices.Clone(r.costs), func(cost int) bool {
		return !slices.ContainsFunc(r.ofCost[cost], isOrdinary)
	})
	for _, piece := range g.Pieces {
		r.stands = append(r.stands, split(piece.Cost, max(1, piece.Slots()/smallest), ordinary))
	}
	return r
}

// split shares gold among some parts as evenly as some costs allow.
func split(gold, parts int, costs []int) (shares []int) {
	for ; parts > 0; parts-- {
		gap := func(cost int) int { return max(cost*parts-gold, gold-cost*parts) }
		share := slices.MinFunc(costs, func(a, b int) int { return cmp.Compare(gap(a), gap(b)) })
		shares, gold = append(shares, share), gold-share
	}
	return shares
}

func (r *roster) mined(piece game.PieceID) bool { return !slices.Contains(r.g.Mining.Without, piece) }

// isLarge reports whether a part is a piece that stands in for several.
func (r *roster) isLarge(p Part) bool { return p.Kind == Piece && len(r.stands[p.ID]) > 1 }
