package analysis

import (
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

// graft returns a copy of host with a piece or a trait worked into it, as far as
// there is room. Lineups made so are like those of the pool, and yet hold even
// the rarest piece and the deepest tier often enough to measure.
func graft(g *game.Game, host game.Lineup, s Subject, r *rng.Stream) game.Lineup {
	l := host.Clone()
	switch s.Kind {
	case Piece:
		if piece := game.PieceID(s.ID); !l.Has(piece) && len(l.Units) > 0 {
			recast(g, &l.Units[r.IntN(len(l.Units))], piece)
			g.Trim(&l, g.Size(host), func(u *game.Unit) bool { return u.Piece == piece })
		}
	case Trait:
		fill(g, &l, game.TraitID(s.ID), rng.Pick(r, g.Traits[s.ID].Tiers), r)
	case Item:
		item := game.ItemID(s.ID)
		if len(l.Units) > 0 {
			if unit := &l.Units[r.IntN(len(l.Units))]; g.CanUse(unit, item) {
				unit.Give(item)
			}
		}
	}
	l.Sort()
	return l
}

// crowd sometimes switches off a trait that has an upper count, by adding members.
// One piece is often enough for such a trait, and the two could not otherwise
// be told apart.
func crowd(g *game.Game, l *game.Lineup, r *rng.Stream) {
	const oneIn = 4
	for id := range g.Traits {
		if trait := &g.Traits[id]; trait.MaxCount > 0 && len(trait.Pieces) > trait.MaxCount &&
			slices.ContainsFunc(trait.Pieces, l.Has) && r.IntN(oneIn) == 0 {
			fill(g, l, game.TraitID(id), trait.MaxCount+1, r)
		}
	}
}

// fill puts a trait's members in the place of other units, until it has a count.
func fill(g *game.Game, l *game.Lineup, id game.TraitID, count int, r *rng.Stream) {
	var counts game.TraitCounts
	g.CountTraits(*l, &counts)
	wanted, size := count-int(counts[id]), g.Size(*l)
	absent := slices.DeleteFunc(slices.Clone(g.Traits[id].Pieces), l.Has)
	rng.Shuffle(r, absent)
	rng.Shuffle(r, l.Units)
	for i := range l.Units {
		if wanted > 0 && len(absent) > 0 && !g.HasTrait(&l.Units[i], id) {
			recast(g, &l.Units[i], absent[0])
			wanted, absent = wanted-g.Pieces[absent[0]].Count(id), absent[1:]
		}
	}
	g.Trim(l, size, func(u *game.Unit) bool { return g.HasTrait(u, id) })
	g.Trim(l, max(size, g.TeamSize), func(*game.Unit) bool { return false })
}

// recast gives a unit's place, items and star to another piece.
func recast(g *game.Game, unit *game.Unit, piece game.PieceID) {
	unit.Become(piece)
	unit.Star = min(unit.Star, uint8(g.MiningStar(piece)))
}

// stake returns the share of a lineup's gold that is in a piece, in the members
// of a trait, or in the holders of an item. A trait that surplus alone makes
// active has the share of an average unit.
func stake(g *game.Game, l game.Lineup, s Subject) float64 {
	gold := 0
	for i := range l.Units {
		unit := &l.Units[i]
		if s.Kind == Piece && int(unit.Piece) == s.ID ||
			s.Kind == Trait && g.HasTrait(unit, game.TraitID(s.ID)) ||
			s.Kind == Item && slices.Contains(unit.Held(), game.ItemID(s.ID)) {
			gold += g.Pieces[unit.Piece].Gold(int(unit.Star))
		}
	}
	if gold == 0 {
		return 1 / float64(max(len(l.Units), 1))
	}
	return float64(gold) / float64(g.Gold(l))
}
