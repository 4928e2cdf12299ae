package mining

import (
	"cmp"
	"context"
	"slices"

	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
)

// Complete returns the best ways to add to a lineup size more pieces, worth at most
// gold unless that is zero. It searches over the missing pieces alone, and scores each
// set of them with the given units, so those may be anything, even what mining forbids.
func (m *Miner) Complete(ctx context.Context, given game.Lineup, size, gold, top int) ([]game.Lineup, error) {
	const restarts = 8 // Fewer than mining takes, since part of the lineup is given.
	missing := game.Constraints{Size: size, Gold: gold}
	for _, unit := range given.Units {
		missing.Without = append(missing.Without, unit.Piece)
	}
	join := func(rest game.Lineup) game.Lineup {
		return game.Lineup{Units: slices.Concat(given.Units, rest.Units), Surplus: given.Surplus}
	}
	guide := m.Models.Preferred()
	fitness := func(rest game.Lineup) float64 { return guide.LevelStrength(join(rest), len(given.Units)+size) }
	lineups, err := m.search(ctx, fitness, missing, ga.Options{Top: top, Restarts: restarts})
	for i, rest := range lineups {
		lineups[i] = join(rest)
	}
	return lineups, err
}

// Change is a lineup with one piece put in.
type Change struct {
	Lineup game.Lineup
	// Index is that of the new unit. It is past the end of the old lineup if no unit left.
	Index int
	// Gain is the predicted rise in win rate, with both lineups judged at the new one's level.
	Gain float64
}

// Swaps returns the best top changes that put another piece in a unit's place and gain
// by it. The piece takes that unit's items, cell and stars, as far as mining allows
// them. The lineup may then cost at most gold, unless that is zero.
func (m *Miner) Swaps(l game.Lineup, gold, top int) []Change {
	var changes []Change
	for index, unit := range l.Units {
		if !slices.Contains(l.Units[:index], unit) { // Its twin has had the same trials.
			changes = append(changes, m.tryEachPiece(l, index, unit, gold)...)
		}
	}
	return best(slices.DeleteFunc(changes, func(c Change) bool { return c.Gain <= 0 }), top)
}

// Additions returns the best top changes that add a piece at one star. A full team has none.
func (m *Miner) Additions(l game.Lineup, gold, top int) []Change {
	if len(l.Units) >= m.Game.TeamSize {
		return nil
	}
	return best(m.tryEachPiece(l, len(l.Units), game.Unit{Star: 1}, gold), top)
}

// tryEachPiece puts each piece that the lineup lacks at an index, fitted out like a unit.
func (m *Miner) tryEachPiece(l game.Lineup, index int, like game.Unit, gold int) (changes []Change) {
	guide, level := m.Models.Preferred(), max(len(l.Units), index+1)
	before := guide.LevelStrength(l, level)
	for id := range game.PieceID(len(m.Game.Pieces)) {
		if l.Has(id) || slices.Contains(m.Game.Mining.Without, id) {
			continue
		}
		unit, changed := like, l
		unit.Piece, unit.Star = id, min(like.Star, uint8(m.Game.MiningStar(id)))
		changed.Units = slices.Concat(l.Units[:index], []game.Unit{unit}, l.Units[min(index+1, len(l.Units)):])
		if gold == 0 || m.Game.Gold(changed) <= gold {
			changes = append(changes, Change{changed, index, guide.LevelStrength(changed, level) - before})
		}
	}
	return changes
}

func best(changes []Change, top int) []Change {
	slices.SortStableFunc(changes, func(a, b Change) int { return cmp.Compare(b.Gain, a.Gain) })
	return changes[:min(top, len(changes))]
}
