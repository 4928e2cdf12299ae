package game

import (
	"math"
	"slices"
)

// Constraints say which lineups a search may return.
type Constraints struct {
	// Size is the exact number of slots that the pieces fill.
	Size int
	// Gold, unless zero, is the most that the pieces may cost.
	Gold int
	// Reach, unless nil, limits how hard they may be to collect; see Game.AtLevel.
	Reach *Reach
	// Traits must each reach their Count, and must not switch off by passing
	// their MaxCount.
	Traits []TraitCount
	// With are pieces that must be fielded, at any star; Without must not be.
	With, Without []PieceID
}

// Allows reports whether a lineup meets the constraints, keeps to the game's
// star rule and repeats no piece. It does not allocate.
func (g *Game) Allows(c Constraints, l Lineup) bool {
	return g.Size(l) == c.Size &&
		(c.Gold == 0 || g.Gold(l) <= c.Gold) &&
		!slices.ContainsFunc(c.Without, l.Has) &&
		l.hasAll(c.With) &&
		g.keepsStarRule(l) &&
		c.Reach.Admits(l.Units...) &&
		!l.repeatsPiece() &&
		g.reachesTraits(l, c.Traits)
}

func (l Lineup) hasAll(pieces []PieceID) bool {
	for _, piece := range pieces {
		if !l.Has(piece) {
			return false
		}
	}
	return true
}

func (l Lineup) repeatsPiece() bool {
	var seen [MaxPieces / 64]uint64
	for i := range l.Units {
		piece := l.Units[i].Piece
		word, bit := piece/64, uint64(1)<<(piece%64)
		if seen[word]&bit != 0 {
			return true
		}
		seen[word] |= bit
	}
	return false
}

func (g *Game) keepsStarRule(l Lineup) bool {
	rule := &g.Mining.Stars
	rare, dearestRare, cheapestOther := 0, 0, math.MaxInt
	for i := range l.Units {
		piece, star := l.Units[i].Piece, int(l.Units[i].Star)
		if star < 1 || star > g.MiningStar(piece) {
			return false
		}
		cost := g.Pieces[piece].Cost
		if rule.TopStar > 0 && star >= rule.TopStar {
			rare++
			dearestRare = max(dearestRare, cost)
		} else {
			cheapestOther = min(cheapestOther, cost)
		}
	}
	return rare <= rule.TopCount && (!rule.TopCheapest || dearestRare <= cheapestOther)
}

// reachesTraits agrees with CountTraits on a lineup that repeats no piece, and
// is quicker because it counts only the required traits.
func (g *Game) reachesTraits(l Lineup, required []TraitCount) bool {
	for _, want := range required {
		count := countOf(l.Surplus, want.Trait)
		for i := range l.Units {
			if g.HasTrait(&l.Units[i], want.Trait) {
				count += 1 + countOf(g.Pieces[l.Units[i].Piece].ExtraCounts, want.Trait)
			}
		}
		for _, id := range l.Augments {
			count += countOf(g.Augments[id].Counts, want.Trait)
		}
		if most := g.Traits[want.Trait].MaxCount; count < want.Count || most > 0 && count > most {
			return false
		}
	}
	return true
}

func countOf(counts []TraitCount, trait TraitID) (sum int) {
	for _, count := range counts {
		if count.Trait == trait {
			sum += count.Count
		}
	}
	return sum
}
