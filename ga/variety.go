package ga

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/game"
)

// varietyGap is how many pieces two varied lineups differ in: a quarter of
// their size, rounded up.
func varietyGap(size int) int { return (size + 3) / 4 }

// Varied returns up to top of the finds, best first, such that any two differ
// in at least a quarter of their pieces, rounded up and ignoring stars. Between
// lineups of two sizes, the larger sets the measure.
//
// If too few differ that much, the gap narrows a piece at a time to fill the
// list, down to lineups that differ in stars alone. No lineup comes twice.
// Varied does not change finds, and its result shares their lineups.
func Varied(finds []Find, top int) []Find {
	rest := slices.Clone(finds)
	sortFinds(rest)
	var picked []Find
	for relaxed := 0; relaxed <= varietyGap(game.MaxUnits); relaxed++ {
		for _, find := range rest {
			resembles := func(other Find) bool { return alike(find.Lineup, other.Lineup, relaxed) }
			if len(picked) < top && !slices.ContainsFunc(picked, resembles) {
				picked = append(picked, find)
			}
		}
	}
	sortFinds(picked)
	return picked
}

func sortFinds(finds []Find) {
	slices.SortStableFunc(finds, func(a, b Find) int { return cmp.Compare(b.Fitness, a.Fitness) })
}

// alike reports whether two lineups are closer than the gap, less relaxed.
func alike(a, b game.Lineup, relaxed int) bool {
	if len(a.Units) < len(b.Units) {
		a, b = b, a
	}
	lacking := 0
	for i := range a.Units {
		if !b.Has(a.Units[i].Piece) {
			lacking++
		}
	}
	return lacking < varietyGap(len(a.Units))-relaxed || lacking == 0 && identical(a, b)
}

func identical(a, b game.Lineup) bool {
	a, b = a.Clone(), b.Clone()
	a.Sort()
	b.Sort()
	return slices.Equal(a.Units, b.Units) && slices.Equal(a.Surplus, b.Surplus) && slices.Equal(a.Augments, b.Augments)
}

// exclusion holds a search to the rule of Varied, by keeping it away from the
// lineups that it has already chosen. The zero value admits everything.
type exclusion struct {
	chosen []genome
	gap    int
}

func (e *exclusion) admits(g *genome) bool {
	for i := range e.chosen {
		if g.distance(&e.chosen[i]) < e.gap || *g == e.chosen[i] {
			return false
		}
	}
	return true
}
