package ga

import (
	"cmp"
	"math"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/mechanics"
)

const (
	// priorItems is how many items of its role's kind are added to those that a piece was
	// seen with, and how many of any kind to those of a role.
	priorItems = 20
	// suitedShare is how often a piece must hold an item, as a share of how often it holds
	// its favourite, for the item to suit it.
	suitedShare = 0.25
	// choice is how many items a lineup chooses among for each that it holds.
	choice = 3
)

// Habits say how the boards of a level are equipped. Nil habits hand out nothing, and
// find that any item suits any piece.
type Habits struct {
	// Count is the most items that a lineup holds.
	Count int
	// Bag holds those that it chooses among.
	Bag []game.ItemID
	// Suited lists, by piece, the items that it may hold.
	Suited [][]game.ItemID
}

// Suits reports whether a piece may hold an item.
func (h *Habits) Suits(piece game.PieceID, item game.ItemID) bool {
	return h == nil || slices.Contains(h.Suited[piece], item)
}

// LearnHabits returns the habits that some boards show at a level, whose Gold may be zero
// for any. They are nil if such boards hold no items. Emblems are left out, since each
// suits only the lineups of its trait.
//
// Where the boards' items were dealt at random, nearly every item suits every piece.
func LearnHabits(g *game.Game, boards []game.Lineup, level game.Level) *Habits {
	byPiece, all := make([]holdings, len(g.Pieces)), newHoldings(g)
	for piece := range byPiece {
		byPiece[piece] = newHoldings(g)
	}
	for _, board := range boards {
		for i := range board.Units {
			for _, item := range board.Units[i].Held() {
				if len(g.Item(item).Emblems) == 0 {
					byPiece[board.Units[i].Piece][item]++
					all[item]++
				}
			}
		}
	}
	if all.total() == 0 {
		return nil
	}
	count := usualCount(g, boards, level)
	if count == 0 {
		return nil
	}
	return &Habits{Count: count, Bag: all.apportion(min(choice*count, maxBag)), Suited: suited(g, byPiece, all)}
}

// holdings is how often each item was held, by its id.
type holdings []float64

func newHoldings(g *game.Game) holdings { return make(holdings, 1+len(g.Items)) }

func (h holdings) total() (sum float64) {
	for _, count := range h {
		sum += count
	}
	return sum
}

// shrunk returns the holdings with priorItems more, spread as those of prior are.
func (h holdings) shrunk(prior holdings) holdings {
	sum, total := slices.Clone(h), prior.total()
	for item := range sum {
		sum[item] += priorItems * prior[item] / total
	}
	return sum
}

// apportion returns count items in proportion to the holdings, by Sainte-Laguë's rule.
func (h holdings) apportion(count int) (bag []game.ItemID) {
	taken := make([]float64, len(h))
	for range count {
		best := 0
		for item := range h {
			if h[item]/(2*taken[item]+1) > h[best]/(2*taken[best]+1) {
				best = item
			}
		}
		taken[best]++
		bag = append(bag, game.ItemID(best))
	}
	return bag
}

// suited returns Habits.Suited. A piece that is seldom seen with items takes after its role.
func suited(g *game.Game, byPiece []holdings, all holdings) [][]game.ItemID {
	roleOf := func(piece int) mechanics.Role { return g.Tables.Pieces[piece][0].Role }
	var byRole [mechanics.Roles]holdings
	for role := range byRole {
		byRole[role] = newHoldings(g)
	}
	for piece, own := range byPiece {
		for item, count := range own {
			byRole[roleOf(piece)][item] += count
		}
	}
	lists := make([][]game.ItemID, len(byPiece))
	for piece, own := range byPiece {
		counts := own.shrunk(byRole[roleOf(piece)].shrunk(all))
		least := suitedShare * slices.Max(counts)
		for item, count := range counts {
			if count >= least {
				lists[piece] = append(lists[piece], game.ItemID(item))
			}
		}
	}
	return lists
}

// usualCount returns the median number of items on the tenth of the boards that are nearest
// to a level, by the sum of the relative differences in size and in gold.
func usualCount(g *game.Game, boards []game.Lineup, level game.Level) int {
	type neighbour struct {
		distance float64
		items    int
	}
	relative := func(value, to int) float64 {
		if to <= 0 {
			return 0
		}
		return math.Abs(float64(value)/float64(to) - 1)
	}
	nearest := make([]neighbour, len(boards))
	for i, l := range boards {
		nearest[i] = neighbour{relative(g.Size(l), level.Size) + relative(g.Gold(l), level.Gold), l.ItemCount()}
	}
	slices.SortStableFunc(nearest, func(a, b neighbour) int { return cmp.Compare(a.distance, b.distance) })
	nearest = nearest[:1+len(boards)/10]
	slices.SortFunc(nearest, func(a, b neighbour) int { return a.items - b.items })
	return nearest[len(nearest)/2].items
}
