package game

import (
	"cmp"
	"slices"
)

// Lineup is what one player fields. The order of its units has no effect.
type Lineup struct {
	Units []Unit
	// Surplus adds to trait counts beyond what the units and the augments do.
	Surplus []TraitCount
	// Augments are held by the lineup as a whole, each once.
	Augments []AugmentID
}

// Unit is a piece at a star level, with its items and its cell.
type Unit struct {
	Piece PieceID
	Star  uint8
	Cell  Cell
	// Items is filled from the front; the rest are zero.
	Items [MaxItems]ItemID
	// Brings holds a number for each of its piece's Brings.
	Brings [MaxBrought]Brought
}

// Cell is a place on a player's own half of the board, as that player sees
// it. Column 1 is on the left and row 1 is the back row. The zero value
// leaves the place to the unit's role.
type Cell struct{ Column, Row uint8 }

// TraitCount is a trait and a number of pieces.
type TraitCount struct {
	Trait TraitID
	Count int
}

// TraitCounts holds each trait's count in a lineup, indexed by TraitID.
type TraitCounts [MaxTraits]uint8

func (c *TraitCounts) add(more []TraitCount) {
	for _, count := range more {
		c[uint8(count.Trait)] += uint8(count.Count)
	}
}

// Held returns the unit's items.
func (u *Unit) Held() []ItemID {
	n := 0
	for n < MaxItems && u.Items[n] != 0 {
		n++
	}
	return u.Items[:n]
}

// Clone returns a copy that shares no memory with l.
func (l Lineup) Clone() Lineup {
	return Lineup{Units: slices.Clone(l.Units), Surplus: slices.Clone(l.Surplus), Augments: slices.Clone(l.Augments)}
}

// WithUnits returns a lineup of units that shares l's surplus and augments.
func (l Lineup) WithUnits(units []Unit) Lineup {
	l.Units = units
	return l
}

func (l Lineup) isEmpty() bool { return len(l.Units)+len(l.Surplus)+len(l.Augments) == 0 }

// Has reports whether the lineup fields the piece at any star.
func (l Lineup) Has(piece PieceID) bool {
	for i := range l.Units {
		if l.Units[i].Piece == piece {
			return true
		}
	}
	return false
}

// HasCells reports whether any unit names its cell.
func (l Lineup) HasCells() bool {
	return slices.ContainsFunc(l.Units, func(u Unit) bool { return u.Cell != (Cell{}) })
}

// Size returns how many of a team's slots the lineup's pieces fill.
func (g *Game) Size(l Lineup) int { return g.Slots(l.Units) }

// Slots returns how many of a team's slots some units fill.
func (g *Game) Slots(units []Unit) (slots int) {
	for i := range units {
		slots += g.Pieces[units[i].Piece].Slots()
	}
	return slots
}

// Trim takes units out of l until it fills at most size slots: those with fewest
// items first, and then the cheapest. It stops short if only those to keep are left.
func (g *Game) Trim(l *Lineup, size int, keep func(*Unit) bool) {
	compare := func(a, b *Unit) int {
		gold := g.Pieces[a.Piece].Gold(int(a.Star)) - g.Pieces[b.Piece].Gold(int(b.Star))
		return cmp.Or(len(a.Held())-len(b.Held()), gold)
	}
	for g.Size(*l) > size {
		least := -1
		for i := range l.Units {
			if !keep(&l.Units[i]) && (least < 0 || compare(&l.Units[i], &l.Units[least]) < 0) {
				least = i
			}
		}
		if least < 0 {
			return
		}
		l.Units = slices.Delete(l.Units, least, least+1)
	}
}

// Gold returns what the lineup's pieces cost.
func (g *Game) Gold(l Lineup) int {
	gold := 0
	for i := range l.Units {
		gold += g.Pieces[l.Units[i].Piece].Gold(int(l.Units[i].Star))
	}
	return gold
}

// CountTraits sets counts to the lineup's trait counts, without allocating.
// One copy of a piece counts for a trait however many have it: as often as the
// piece declares, or once by emblem. Augments and surplus are added on top.
func (g *Game) CountTraits(l Lineup, counts *TraitCounts) {
	*counts = TraitCounts{}
	var seen [MaxPieces / 64]uint64
	for i := range l.Units {
		unit := &l.Units[i]
		if word, bit := unit.Piece/64, uint64(1)<<(unit.Piece%64); seen[word]&bit == 0 {
			seen[word] |= bit
			piece := &g.Pieces[unit.Piece]
			for _, trait := range piece.Traits {
				counts[uint8(trait)]++
			}
			counts.add(piece.ExtraCounts)
		}
		if unit.Items[0] != 0 {
			g.countEmblems(l.Units[:i], *unit, counts)
		}
	}
	counts.add(l.Surplus)
	for _, id := range l.Augments {
		counts.add(g.Augments[id].Counts)
	}
}

// countEmblems counts the traits that unit's items are first to give its piece.
func (g *Game) countEmblems(earlier []Unit, unit Unit, counts *TraitCounts) {
	sofar := Unit{Piece: unit.Piece}
	for slot, item := range unit.Held() {
		for _, trait := range g.Item(item).Emblems {
			counted := g.HasTrait(&sofar, trait)
			for i := range earlier {
				counted = counted || earlier[i].Piece == unit.Piece && g.HasTrait(&earlier[i], trait)
			}
			if !counted {
				counts[trait]++
			}
		}
		sofar.Items[slot] = item
	}
}

// HasTrait reports whether a unit has a trait, by birth or by emblem.
func (g *Game) HasTrait(unit *Unit, trait TraitID) bool {
	for _, item := range unit.Held() {
		if slices.Contains(g.Item(item).Emblems, trait) {
			return true
		}
	}
	return slices.Contains(g.Pieces[unit.Piece].Traits, trait)
}

// ActiveTraits returns the traits that reach a tier, highest count first.
func (g *Game) ActiveTraits(l Lineup) []TraitCount {
	var counts TraitCounts
	g.CountTraits(l, &counts)
	var active []TraitCount
	for id := range g.Traits {
		if count := int(counts[id]); g.Traits[id].Tier(count) > 0 {
			active = append(active, TraitCount{TraitID(id), count})
		}
	}
	slices.SortStableFunc(active, func(a, b TraitCount) int { return cmp.Compare(b.Count, a.Count) })
	return active
}

// Sort puts the lineup in its one canonical order, in place, so that equal
// lineups print alike. The order does not depend on any number that a patch
// might change.
func (l Lineup) Sort() {
	for i := range l.Units {
		slices.Sort(l.Units[i].Held())
	}
	slices.SortFunc(l.Units, func(a, b Unit) int {
		if a.Piece != b.Piece {
			return cmp.Compare(a.Piece, b.Piece)
		}
		return cmp.Or(
			cmp.Compare(b.Star, a.Star),
			slices.Compare(a.Items[:], b.Items[:]),
			cmp.Compare(a.Cell.Row, b.Cell.Row),
			cmp.Compare(a.Cell.Column, b.Cell.Column),
			slices.Compare(a.Brings[:], b.Brings[:]),
		)
	})
	slices.SortFunc(l.Surplus, func(a, b TraitCount) int { return cmp.Compare(a.Trait, b.Trait) })
	slices.Sort(l.Augments)
}
