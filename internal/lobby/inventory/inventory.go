// Package inventory holds the rules for the units that a player owns, on the board
// and on the bench: three of a kind merge into one of the next star.
package inventory

import (
	"slices"

	"github.com/lineuplab/muster/game"
)

// MergeCount is how many of a kind make one unit of the next star.
const MergeCount = 3

// Copies returns how many one-star copies went into a unit.
func Copies(u game.Unit) int {
	copies := 1
	for range u.Star - 1 {
		copies *= MergeCount
	}
	return copies
}

// Count returns how many one-star copies of a piece are in units.
func Count(units []game.Unit, piece game.PieceID) (copies int) {
	for i := range units {
		if units[i].Piece == piece {
			copies += Copies(units[i])
		}
	}
	return copies
}

// Alike reports whether two units are of a kind.
func Alike(a, b game.Unit) bool { return a.Piece == b.Piece && a.Star == b.Star }

// Partners returns the indexes of the two units with which u would merge.
func Partners(g *game.Game, units []game.Unit, u game.Unit) (first, second int, ok bool) {
	if int(u.Star) >= g.Pieces[u.Piece].MaxStar {
		return 0, 0, false
	}
	first = -1
	for i := range units {
		switch {
		case !Alike(units[i], u):
		case first < 0:
			first = i
		default:
			return first, i, true
		}
	}
	return 0, 0, false
}

// Merged returns what three of a kind become. It has the first cell that any of
// them had, and as many of their items as fit, but no second of a unique one.
// Of each number that they were given, it has the greatest.
func Merged(g *game.Game, three [MergeCount]game.Unit) game.Unit {
	merged := game.Unit{Piece: three[0].Piece, Star: three[0].Star + 1}
	for i := range three {
		if merged.Cell == (game.Cell{}) {
			merged.Cell = three[i].Cell
		}
		for at, number := range three[i].Brings {
			merged.Brings[at] = max(merged.Brings[at], number)
		}
		for _, item := range three[i].Held() {
			held := merged.Held()
			if len(held) < g.ItemSlots() && (!g.Item(item).Unique || !slices.Contains(held, item)) {
				merged.Give(item)
			}
		}
	}
	return merged
}

// Add adds u to units, in place, and makes every merge that follows. What u
// ends up in comes last.
func Add(g *game.Game, units []game.Unit, u game.Unit) []game.Unit {
	for {
		first, second, ok := Partners(g, units, u)
		if !ok {
			return append(units, u)
		}
		u = Merged(g, [...]game.Unit{units[first], units[second], u})
		units = slices.Delete(slices.Delete(units, second, second+1), first, first+1)
	}
}

// Remove removes u from units, in place. Cells and the order of items do not
// count. It reports false if u is not there.
func Remove(units []game.Unit, u game.Unit) ([]game.Unit, bool) {
	at := slices.IndexFunc(units, func(other game.Unit) bool { return Same(other, u) })
	if at < 0 {
		return units, false
	}
	return slices.Delete(units, at, at+1), true
}

// Same reports whether two units are of a kind and hold the same items and numbers.
func Same(a, b game.Unit) bool {
	if !Alike(a, b) || a.Brings != b.Brings {
		return false
	}
	slices.Sort(a.Held())
	slices.Sort(b.Held())
	return a.Items == b.Items
}
