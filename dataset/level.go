package dataset

import (
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

// LevelSampler draws the boards that players have at one level: a slot for each level,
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
	ls := &LevelSampler{sampler: s, level: level}
	ofCost := map[int]float64{}
	for _, piece := range g.Pieces {
		ofCost[piece.Cost]++
	}
	for _, piece := range g.Pieces {
		exposure := 0.0 // Later levels last longer.
		for earlier, odds := range g.Shop.Odds[:level] {
			exposure += float64(float64(earlier+1) * odds[piece.Cost-1])
		}
		ls.weights = append(ls.weights, g.Shop.Odds[level-1][piece.Cost-1]/ofCost[piece.Cost])
		ls.ripeness = append(ls.ripeness, exposure/(exposure+halfRipe))
	}
	for _, row := range pool {
		if g.Size(row.Lineup) == level && (row.Origin == Historical || row.Origin == Mined) {
			ls.known = append(ls.known, row.Entry)
		}
	}
	return ls
}

// Pool returns count boards to judge others against. Up to a third
// are played or mined ones.
func (ls *LevelSampler) Pool(count int, seed uint64) []Row {
	r := rng.New(seed)
	known := slices.Clone(ls.known)
	rng.Shuffle(&r, known)
	rows := make([]Row, count)
	for i := range rows {
		if i < min(len(known), count/3) {
			rows[i].Entry = known[i]
		} else {
			rows[i].Entry = ls.build(&r, ls.level, 0)
		}
	}
	return rows
}

// Sample returns the board that a seed stands for. These range wider than the
// pool's: some are short of units, or hold what the shop seldom offers.
func (ls *LevelSampler) Sample(seed uint64) Entry {
	const fromKnown, mutated, short, stray = 0.2, 0.3, 0.12, 0.15
	r := rng.New(seed)
	size := ls.level
	for size > 1 && r.Float64() < short {
		size--
	}
	switch {
	case len(ls.known) > 0 && r.Float64() < fromKnown:
		return Entry{ls.sampler.mutate(&r, rng.Pick(&r, ls.known).Lineup, 4), Mutated}
	case r.Float64() < mutated:
		return Entry{ls.sampler.mutate(&r, ls.build(&r, size, stray).Lineup, 2), Mutated}
	default:
		return ls.build(&r, size, stray)
	}
}

// build draws a board. Each piece is, with the chance stray, any piece at all.
// Otherwise it is the best fit among a few offers: the more skilled the player,
// the more offers.
func (ls *LevelSampler) build(r *rng.Stream, size int, stray float64) Entry {
	const mostOffers, repeatOneIn = 6, 4
	g := ls.sampler.game
	offers, wealth := 1+r.IntN(mostOffers), r.Float64()
	l := game.Lineup{Units: make([]game.Unit, 0, size)}
	for room := size; room > 0; room = size - g.Size(l) {
		piece := game.PieceID(r.IntN(len(g.Pieces)))
		if r.Float64() >= stray {
			piece = ls.choose(r, l, offers)
		}
		for g.Pieces[piece].Slots() > room { // The shop may offer nothing that fits.
			piece = game.PieceID(r.IntN(len(g.Pieces)))
		}
		if !l.Has(piece) || r.IntN(repeatOneIn) == 0 {
			l.Units = append(l.Units, game.Unit{Piece: piece, Star: ls.star(r, piece, wealth)})
		}
	}
	if ls.sampler.armoury != nil {
		ls.sampler.armoury.equip(r, l)
	}
	l.Sort()
	if offers == 1 {
		return Entry{l, Random}
	}
	return Entry{l, Coherent}
}

// choose returns, of the given number of offers, the one that shares most traits with l, or
// else the dearest.
func (ls *LevelSampler) choose(r *rng.Stream, l game.Lineup, offers int) (best game.PieceID) {
	g := ls.sampler.game
	var counts game.TraitCounts
	g.CountTraits(l, &counts)
	bestFit := -1
	for range offers {
		piece, fit := game.PieceID(rng.Weighted(r, ls.weights)), 0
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
func (ls *LevelSampler) star(r *rng.Stream, piece game.PieceID, wealth float64) uint8 {
	const least, most, rarer = 0.03, 0.95, 0.25
	star, chance := 1, min(most, least+float64(1.6*wealth*ls.ripeness[piece]))
	for ; star < ls.sampler.game.Pieces[piece].MaxStar && r.Float64() < chance; star++ {
		chance *= rarer * max(ls.ripeness[piece], rarer)
	}
	return uint8(star)
}
