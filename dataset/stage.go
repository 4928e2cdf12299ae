package dataset

import (
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

// LevelSampler draws the boards that players have at one level: a unit for each level,
// as the shop's odds offer them, with the stars that there has been time for.
type LevelSampler struct {
	sampler *Sampler
	level   int
	// weights and ripeness are by piece: how often it is on a board, and how
	// likely an average player is to have it at two stars.
	weights, ripeness []float64
	// known holds the lineups of the pool that a player of this level could field.
	known []Entry
}

// AtLevel returns a sampler for a level, from 1 to the team size. It mixes in the
// pool's played and mined lineups of that size, since good boards need
// something to lose to.
func (s *Sampler) AtLevel(level int, pool []Row) *LevelSampler {
	// halfRipe is the exposure at which half of a cost's pieces have two stars.
	const halfRipe = 3
	g := s.game
	st := &LevelSampler{sampler: s, level: level}
	ofCost := map[int]float64{}
	for _, piece := range g.Pieces {
		ofCost[piece.Cost]++
	}
	for _, piece := range g.Pieces {
		exposure := 0.0 // Later levels last longer.
		for earlier, odds := range g.Shop.Odds[:level] {
			exposure += float64(float64(earlier+1) * odds[piece.Cost-1])
		}
		st.weights = append(st.weights, g.Shop.Odds[level-1][piece.Cost-1]/ofCost[piece.Cost])
		st.ripeness = append(st.ripeness, exposure/(exposure+halfRipe))
	}
	for _, row := range pool {
		if len(row.Lineup.Units) == level && (row.Origin == Historical || row.Origin == Mined) {
			st.known = append(st.known, row.Entry)
		}
	}
	return st
}

// Pool returns so many boards to judge others against. Up to a third
// are played or mined ones.
func (st *LevelSampler) Pool(count int, seed uint64) []Row {
	r := rng.New(seed)
	known := slices.Clone(st.known)
	rng.Shuffle(&r, known)
	rows := make([]Row, count)
	for i := range rows {
		if i < min(len(known), count/3) {
			rows[i].Entry = known[i]
		} else {
			rows[i].Entry = st.build(&r, st.level, 0)
		}
	}
	return rows
}

// Sample returns the board that a seed stands for. These range wider than the
// pool's: some are short of units, or hold what the shop seldom offers.
func (st *LevelSampler) Sample(seed uint64) Entry {
	const fromKnown, mutated, short, stray = 0.2, 0.3, 0.12, 0.15
	r := rng.New(seed)
	size := st.level
	for size > 1 && r.Float64() < short {
		size--
	}
	switch {
	case len(st.known) > 0 && r.Float64() < fromKnown:
		return Entry{st.sampler.mutate(&r, rng.Pick(&r, st.known).Lineup, 4), Mutated}
	case r.Float64() < mutated:
		return Entry{st.sampler.mutate(&r, st.build(&r, size, stray).Lineup, 2), Mutated}
	default:
		return st.build(&r, size, stray)
	}
}

// build draws a board. Each piece is, with the chance stray, any piece at all.
// Otherwise it is the best fit among a few offers: the more skilled the player,
// the more offers.
func (st *LevelSampler) build(r *rng.Stream, size int, stray float64) Entry {
	const mostOffers, repeatOneIn = 6, 4
	g := st.sampler.game
	offers, wealth := 1+r.IntN(mostOffers), r.Float64()
	l := game.Lineup{Units: make([]game.Unit, 0, size)}
	for len(l.Units) < size {
		piece := game.PieceID(r.IntN(len(g.Pieces)))
		if r.Float64() >= stray {
			piece = st.choose(r, l, offers)
		}
		if !l.Has(piece) || r.IntN(repeatOneIn) == 0 {
			l.Units = append(l.Units, game.Unit{Piece: piece, Star: st.star(r, piece, wealth)})
		}
	}
	if st.sampler.armoury != nil {
		st.sampler.armoury.equip(r, l)
	}
	l.Sort()
	if offers == 1 {
		return Entry{l, Random}
	}
	return Entry{l, Coherent}
}

// choose returns, of so many offers, the one that shares most traits with l, or
// else the dearest.
func (st *LevelSampler) choose(r *rng.Stream, l game.Lineup, offers int) (best game.PieceID) {
	g := st.sampler.game
	var counts game.TraitCounts
	g.CountTraits(l, &counts)
	bestFit := -1
	for range offers {
		piece, fit := game.PieceID(rng.Weighted(r, st.weights)), 0
		for _, trait := range g.Pieces[piece].Traits {
			if counts[trait] > 0 && !l.Has(piece) {
				fit++
			}
		}
		if fit > bestFit || fit == bestFit && g.Pieces[piece].Cost > g.Pieces[best].Cost {
			best, bestFit = piece, fit
		}
	}
	return best
}

// star draws a star level. Any piece may have any, if seldom.
func (st *LevelSampler) star(r *rng.Stream, piece game.PieceID, wealth float64) uint8 {
	const least, most, rarer = 0.03, 0.95, 0.25
	star, chance := 1, min(most, least+float64(1.6*wealth*st.ripeness[piece]))
	for ; star < st.sampler.game.Pieces[piece].MaxStar && r.Float64() < chance; star++ {
		chance *= rarer * max(st.ripeness[piece], rarer)
	}
	return uint8(star)
}
