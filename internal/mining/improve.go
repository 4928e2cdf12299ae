package mining

import (
	"cmp"
	"context"
	"slices"

	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
)

// Complete returns the best ways to fill size more slots of a lineup, for at most
// gold unless that is zero. It searches over the missing pieces alone, and scores each
// set of them with the given units, so those may be anything, even what mining forbids.
func (m *Miner) Complete(ctx context.Context, given game.Lineup, size, gold, top int) ([]game.Lineup, error) {
	const restarts = 8 // Fewer than mining takes, since part of the lineup is given.
	missing := game.Constraints{Size: size, Gold: gold}
	for _, unit := range given.Units {
		missing.Without = append(missing.Without, unit.Piece)
	}
	join := func(rest game.Lineup) game.Lineup {
		return given.WithUnits(slices.Concat(given.Units, rest.Units))
	}
	guide, level := m.Models.Preferred(), m.Game.Size(given)+size
	fitness := func(rest game.Lineup) float64 { return guide.LevelStrength(join(rest), level) }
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
	// Gain is the predicted rise in win rate, with both lineups judged at the larger one's level.
	Gain float64
}

// Swaps returns the best top changes that put another piece in a unit's place and gain
// by it. The piece takes that unit's items, cell and stars, as far as mining allows
// them, and fills no more slots. The lineup may then cost at most gold, unless that is zero.
func (m *Miner) Swaps(l game.Lineup, gold, top int) []Change {
	var changes []Change
	for index, unit := range l.Units {
		if !slices.Contains(l.Units[:index], unit) { // Its twin has had the same trials.
			changes = append(changes, m.tryEachPiece(l, index, unit, m.Game.Pieces[unit.Piece].Slots(), gold)...)
		}
	}
	return best(slices.DeleteFunc(changes, func(c Change) bool { return c.Gain <= 0 }), top)
}

// Additions returns the best top changes that add a piece at one star. A full team has none.
func (m *Miner) Additions(l game.Lineup, gold, top int) []Change {
	room := m.Game.TeamSize - m.Game.Size(l)
	return best(m.tryEachPiece(l, len(l.Units), game.Unit{Star: 1}, room, gold), top)
}

// tryEachPiece puts each piece of at most room slots that l lacks at an index, fitted out like a unit.
func (m *Miner) tryEachPiece(l game.Lineup, index int, like game.Unit, room, gold int) (changes []Change) {
	guide := m.Models.Preferred()
	for id := range game.PieceID(len(m.Game.Pieces)) {
		if l.Has(id) || m.Game.Pieces[id].Slots() > room || slices.Contains(m.Game.Mining.Without, id) {
			continue
		}
		unit, changed := like, l
		unit.Become(id)
		unit.Star = min(like.Star, uint8(m.Game.MiningStar(id)))
		changed.Units = slices.Concat(l.Units[:index], []game.Unit{unit}, l.Units[min(index+1, len(l.Units)):])
		if gold == 0 || m.Game.Gold(changed) <= gold {
			level := max(m.Game.Size(l), m.Game.Size(changed))
			gain := guide.LevelStrength(changed, level) - guide.LevelStrength(l, level)
			changes = append(changes, Change{changed, index, gain})
		}
	}
	return changes
}

func best(changes []Change, top int) []Change {
	slices.SortStableFunc(changes, func(a, b Change) int { return cmp.Compare(b.Gain, a.Gain) })
	return changes[:min(top, len(changes))]
}
