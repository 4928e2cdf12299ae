package game

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/gamefile"
)

// levels returns the declared levels in order, or else a spread of them.
func (g *Game) levels(declared []gamefile.Level, problems *fault.List) []Level {
	var mined []Piece
	for id, piece := range g.Pieces {
		if !slices.Contains(g.Mining.Without, PieceID(id)) {
			mined = append(mined, piece)
		}
	}
	least := leastGold(g.TeamSize, mined)
	var levels []Level
	for _, level := range declared {
		if level.Gold < least[level.Size] {
			problems.Add(level.Place, "%s cost at least %d gold, but this level has %d",
				g.SizeText(level.Size), least[level.Size], level.Gold)
		}
		levels = append(levels, Level{level.Size, level.Gold})
	}
	if levels == nil {
		levels = spreadLevels(g.TeamSize, mined, least)
	}
	slices.SortFunc(levels, func(a, b Level) int { return cmp.Or(a.Gold-b.Gold, a.Size-b.Size) })
	return slices.Compact(levels)
}

// leastGold returns, for each size up to teamSize, the least that distinct pieces
// which fill it can cost. It is the 0/1 knapsack.
func leastGold(teamSize int, pieces []Piece) []int {
	least := slices.Repeat([]int{math.MaxInt32 / 2}, teamSize+1)
	least[0] = 0
	for _, piece := range pieces {
		for size := teamSize; size >= piece.Slots(); size-- {
			least[size] = min(least[size], least[size-piece.Slots()]+piece.Cost)
		}
	}
	return least
}

// spreadLevels runs from half a team of average one-star pieces to a whole
// team of two-star ones. No level has less gold than least has for its size.
func spreadLevels(teamSize int, pieces []Piece, least []int) []Level {
	const count = 6
	costs, slots := 0, 0
	for _, piece := range pieces {
		costs, slots = costs+piece.Cost, slots+piece.Slots()
	}
	levels := make([]Level, count)
	for i := range levels {
		half := (teamSize + 1) / 2
		size := half + (teamSize-half)*i/(count-1)
		copies := count - 1 + 2*i // In fifths, from one copy of each piece to three.
		levels[i] = Level{size, max(size*costs*copies/(slots*(count-1)), least[size])}
	}
	return levels
}

// LevelLike returns the game's level that stands for one of another version: of its size, and nearest to
// it in gold. Default levels follow the prices, so a patch may move that by a little.
func (g *Game) LevelLike(other Level) (like Level, found bool) {
	const mostMoved = 0.2
	gap := func(l Level) int { return max(l.Gold-other.Gold, other.Gold-l.Gold) }
	for _, level := range g.Mining.Levels {
		near := level.Size == other.Size && float64(gap(level)) <= max(1, mostMoved*float64(other.Gold))
		if near && (!found || gap(level) < gap(like)) {
			like, found = level, true
		}
	}
	return like, found
}

// HasLargePieces reports whether any piece fills more than one slot.
func (g *Game) HasLargePieces() bool {
	return slices.ContainsFunc(g.Pieces, func(p Piece) bool { return p.ExtraSlots > 0 })
}

// SizeText words a size as "8 pieces" or, in a game with large pieces, as "8 slots".
func (g *Game) SizeText(size int) string {
	text := strconv.Itoa(size) + " piece"
	if g.HasLargePieces() {
		text = strconv.Itoa(size) + " slot"
	}
	if size != 1 {
		text += "s"
	}
	return text
}
