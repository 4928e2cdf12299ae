package model

import (
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/model/internal/train"
)

// sharer lists what inputs have in common, in the order of the inputs.
type sharer struct {
	*encoding
	train.Sharing
}

// reserve adds the given number of shared rows, and returns the first.
func (s *sharer) reserve(rows int) uint32 {
	s.Rows += rows
	return uint32(s.Rows - rows)
}

// sharing tells training what inputs have in common.
func (e *encoding) sharing() train.Sharing {
	s := sharer{encoding: e}
	s.shareSlots()
	if e.items != nil {
		s.shareItems()
	}
	return s.Sharing
}

// shareSlots makes a row for each piece, each piece at each star, and each
// trait at each tier.
func (s *sharer) shareSlots() {
	g := s.game
	tierRows := make([]uint32, len(g.Traits))
	for id := range g.Traits {
		tierRows[id] = s.reserve(tierStates(g, game.TraitID(id)))
	}
	for id, run := range s.pieces {
		pieceRow := s.reserve(1)
		for range g.Pieces[id].MaxStar {
			starRow := s.reserve(1)
			for offset := range run.perStar {
				rows := []uint32{pieceRow, starRow}
				for _, digit := range run.traits {
					tier := offset / digit.perTier % uint32(tierStates(g, digit.trait))
					rows = append(rows, tierRows[digit.trait]+tier)
				}
				s.Of = append(s.Of, rows)
			}
		}
	}
}

// shareItems makes a row for each item, for each item in each role, for each
// piece's holding any item, and for what the other grids' columns stand for.
func (s *sharer) shareItems() {
	l, none := s.items, func(_, _ uint32) []uint32 { return nil }
	share := func(g grid, rows func(row, column uint32) []uint32) {
		for input := range uint32(g.rows * g.columns) {
			s.Of = append(s.Of, rows(input/uint32(g.columns), input%uint32(g.columns)))
		}
	}
	role := func(piece uint32) uint32 { return uint32(l.role(&game.Unit{Piece: game.PieceID(piece), Star: 1})) }
	pieces, items := l.holders.rows, l.holders.columns
	holderRows, itemRows, roleRows := s.reserve(pieces), s.reserve(items), s.reserve(items*roles)
	loadRows := s.reserve(l.loads.columns)
	rankRows := s.reserve(roles * ranks)
	tierRows := s.reserve(l.tiers.rows * l.tiers.columns)

	share(l.holders, func(piece, item uint32) []uint32 {
		return []uint32{holderRows + piece, itemRows + item, roleRows + item*uint32(roles) + role(piece)}
	})
	share(l.loads, func(_, load uint32) []uint32 { return []uint32{loadRows + load} })
	share(l.stars, none)
	share(l.posts, none)
	share(l.pairs, none)
	share(l.ranks, func(piece, rank uint32) []uint32 { return []uint32{rankRows + role(piece)*ranks + rank} })
	share(l.tiers, func(trait, tier uint32) []uint32 {
		return []uint32{tierRows + trait*uint32(l.tiers.columns) + tier}
	})
}
