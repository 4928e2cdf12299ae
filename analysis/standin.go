package analysis

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

// standIns returns ways to replace a unit by some of pieces, at its star and for the
// same gold and slots: each piece of its cost and size and, for a large unit, some
// groups of smaller pieces. The dearest of a group takes over its items.
func standIns(g *game.Game, old game.Unit, pieces []game.PieceID, r *rng.Stream) (ways [][]game.Unit) {
	const groupDraws = 24
	piece := &g.Pieces[old.Piece]
	var groups [][]game.PieceID
	for _, id := range pieces {
		if other := &g.Pieces[id]; other.Cost == piece.Cost && other.Slots() == piece.Slots() {
			groups = append(groups, []game.PieceID{id})
		}
	}
	for draw := 0; piece.Slots() > 1 && draw < groupDraws; draw++ {
		group := drawGroup(g, piece, pieces, r)
		if group != nil && !slices.ContainsFunc(groups, func(known []game.PieceID) bool {
			return slices.Equal(known, group)
		}) {
			groups = append(groups, group)
		}
	}
	for _, group := range groups {
		units := make([]game.Unit, len(group))
		for i, id := range group {
			units[i] = game.Unit{Piece: id, Star: old.Star}
		}
		units[0].Items = old.Items
		ways = append(ways, units)
	}
	return ways
}

// drawGroup returns some of pieces, the dearest first, that together have the cost
// and the slots of large. It returns nil if its first choices leave no way to finish.
func drawGroup(g *game.Game, large *game.Piece, pieces []game.PieceID, r *rng.Stream) (group []game.PieceID) {
	for gold, room := large.Cost, large.Slots(); room > 0; {
		fitting := slices.DeleteFunc(slices.Clone(pieces), func(id game.PieceID) bool {
			goldLeft, roomLeft := gold-g.Pieces[id].Cost, room-g.Pieces[id].Slots()
			fits := roomLeft > 0 && goldLeft > 0 || roomLeft == 0 && goldLeft == 0
			return !fits || slices.Contains(group, id)
		})
		if len(fitting) == 0 {
			return nil
		}
		id := rng.Pick(r, fitting)
		group, gold, room = append(group, id), gold-g.Pieces[id].Cost, room-g.Pieces[id].Slots()
	}
	slices.SortFunc(group, func(a, b game.PieceID) int {
		return cmp.Or(g.Pieces[b].Cost-g.Pieces[a].Cost, cmp.Compare(a, b))
	})
	return group
}
