package game

import (
	"cmp"
	"math"
	"slices"
)

const (
	// defaultReach is Mining.Reach for a game file that gives none.
	defaultReach = 0.1
	// rarityScale is the rarity of a chance of 1/e.
	rarityScale = 100
	// neverOffered is the rarity of what no shop can supply. It is above any that
	// mining.reach admits, and is the most that a unit has.
	neverOffered = 1000 * rarityScale
)

// Reach limits how hard a lineup may be to collect at a player level.
//
// A unit's rarity is -100 ln P, rounded, where P is the chance that the shops which a
// player has seen by then held the copies for its star. A lineup's rarity is the sum of
// its units'. A nil Reach sets no limit, and finds nothing rare.
type Reach struct {
	// Level is the player's.
	Level int
	// Limit is the greatest rarity that a lineup may have.
	Limit int

	rarities [][MaxStars]int32 // By piece, then by star.
}

// Rarity returns that of a piece at a star from 1 to MaxStars.
func (r *Reach) Rarity(piece PieceID, star int) int {
	if r == nil {
		return 0
	}
	return int(r.rarities[piece][star-1])
}

// Offers reports whether the shops can supply a piece at a star at all.
func (r *Reach) Offers(piece PieceID, star int) bool { return r.Rarity(piece, star) < neverOffered }

// Admits reports whether units are, all together, within the limit.
func (r *Reach) Admits(units ...Unit) bool {
	if r == nil {
		return true
	}
	rarity := 0
	for i := range units {
		rarity += r.Rarity(units[i].Piece, int(units[i].Star))
	}
	return rarity <= r.Limit
}

// AtLevel returns the constraints of a level: its size, its gold, and what a player of
// that level can collect. A Gold of zero sets no limit on gold. The caller adds
// Mining.Without, where that applies.
//
// A lineup is in reach if its chance is at least Mining.Reach times that of the level's
// most ordinary lineup. So if any lineup has the size and gold, one is in reach.
func (g *Game) AtLevel(level Level) Constraints {
	c := Constraints{Size: level.Size, Gold: level.Gold}
	if g.Mining.Reach > 0 && level.Size >= 1 && level.Size <= MaxUnits {
		c.Reach = &Reach{Level: level.Size, rarities: g.rarities(level)}
		c.Reach.Limit = g.ordinaryRarity(level, c.Reach) + rarityOf(g.Mining.Reach)
	}
	return c
}

func rarityOf(chance float64) int {
	return int(math.Round(min(-rarityScale*math.Log(chance), neverOffered)))
}

// rarities returns the table of a Reach. Pieces of one cost share the offers of that cost.
func (g *Game) rarities(level Level) [][MaxStars]int32 {
	peers := map[int]int{}
	for id, piece := range g.Pieces {
		if !slices.Contains(g.Mining.Without, PieceID(id)) {
			peers[piece.Cost]++
		}
	}
	shops, byCost := g.shopsSeen(level), map[int][MaxStars]int32{}
	table := make([][MaxStars]int32, len(g.Pieces))
	for id, piece := range g.Pieces {
		row, known := byCost[piece.Cost]
		if !known {
			sightings := g.offersSeen(shops, piece.Cost) / float64(max(peers[piece.Cost], 1))
			for star, copies := 0, 1; star < MaxStars; star, copies = star+1, 3*copies {
				row[star] = int32(rarityOf(chanceOfCopies(copies, g.Shop.Stock.At(piece.Cost), sightings)))
			}
			byCost[piece.Cost] = row
		}
		table[id] = row
	}
	return table
}

// offersSeen returns the mean number of offers of a cost in shops, which are counted by level.
func (g *Game) offersSeen(shops []float64, cost int) (offers float64) {
	for i, count := range shops {
		offers += float64(count * float64(g.Shop.Offers) * g.Shop.odds(i + 1)[cost-1])
	}
	return offers
}

// chanceOfCopies returns the chance to be offered at least copies of a piece that a full
// stock would show sightings times on average. A copy that is bought leaves the stock, so
// the count is binomial: each of the stock shows with the chance 1 - exp(-sightings/stock).
func chanceOfCopies(copies, stock int, sightings float64) float64 {
	if copies > stock || sightings == 0 {
		return 0
	}
	logMissed := -sightings / float64(stock)
	logOdds := math.Log(-math.Expm1(logMissed)) - logMissed
	fewer, logTerm := 0.0, -sightings
	for count := 1; count <= copies; count++ {
		fewer += math.Exp(logTerm)
		logTerm += logOdds + math.Log(float64(stock-count+1)/float64(count))
	}
	// Where the subtraction has no digits left, the chance of exactly copies is nearly all.
	return min(max(1-fewer, math.Exp(logTerm)), 1)
}

// outlay is what some one-star pieces take to collect.
type outlay struct{ gold, rarity int }

// ordinaryRarity returns the rarity of a level's least rare lineup or, if that costs more
// than the level's gold, of its cheapest.
func (g *Game) ordinaryRarity(level Level, r *Reach) int {
	byRarity := func(a, b outlay) int { return cmp.Or(a.rarity-b.rarity, a.gold-b.gold) }
	byGold := func(a, b outlay) int { return cmp.Or(a.gold-b.gold, a.rarity-b.rarity) }
	least := g.leastOutlay(level.Size, r, byRarity)
	if level.Gold > 0 && least.gold > level.Gold {
		least = g.leastOutlay(level.Size, r, byGold)
	}
	return least.rarity
}

// leastOutlay returns the first, by compare, of the outlays of distinct mined pieces that
// fill size. It is the 0/1 knapsack, and zero if no pieces do.
func (g *Game) leastOutlay(size int, r *Reach, compare func(a, b outlay) int) outlay {
	var least [MaxUnits + 1]outlay
	filled := [MaxUnits + 1]bool{0: true}
	for id, piece := range g.Pieces {
		if slices.Contains(g.Mining.Without, PieceID(id)) {
			continue
		}
		for slots := size; slots >= piece.Slots(); slots-- {
			rest := slots - piece.Slots()
			with := outlay{least[rest].gold + piece.Cost, least[rest].rarity + r.Rarity(PieceID(id), 1)}
			if filled[rest] && (!filled[slots] || compare(with, least[slots]) < 0) {
				least[slots], filled[slots] = with, true
			}
		}
	}
	return least[size]
}
