package dataset

import (
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

// build is the items of one unit.
type build = [game.MaxItems]game.ItemID

// armoury hands out items to sampled lineups.
type armoury struct {
	game *game.Game
	// builds lists, for each piece, what it held in history.
	builds [][]build
	// held lists every item that was held in history, as often as it was.
	held []game.ItemID
	// perUnit is the mean number of items for each unit.
	perUnit float64
}

// newArmoury returns nil for a game whose studies leave items out.
func newArmoury(g *game.Game, history []game.Lineup) *armoury {
	if !g.Mining.Items || len(g.Items) == 0 || g.ItemSlots() == 0 {
		return nil
	}
	a := &armoury{game: g, builds: make([][]build, len(g.Pieces)), perUnit: float64(g.ItemSlots()) / 3}
	units := 0
	for _, board := range history {
		units += len(board.Units)
		for _, unit := range board.Units {
			if held := unit.Held(); len(held) > 0 {
				a.builds[unit.Piece], a.held = append(a.builds[unit.Piece], unit.Items), append(a.held, held...)
			}
		}
	}
	if len(a.held) > 0 {
		a.perUnit = float64(len(a.held)) / float64(units)
	}
	return a
}

// item draws an item: mostly as often as players hold it, but any now and then.
func (a *armoury) item(r *rng.Stream) game.ItemID {
	const anyOneIn = 4
	if len(a.held) == 0 || r.IntN(anyOneIn) == 0 {
		return game.ItemID(1 + r.IntN(len(a.game.Items)))
	}
	return rng.Pick(r, a.held)
}

// equip gives a bare lineup from none to twice the usual number of items. As
// players do, it piles them on a few units, and favours the dear ones.
func (a *armoury) equip(r *rng.Stream, l game.Lineup) {
	left := int(float64((r.Float64()+r.Float64())*a.perUnit*float64(len(l.Units))) + r.Float64())
	for tries := 2 * len(l.Units); left > 0 && tries > 0; tries-- {
		unit, other := &l.Units[r.IntN(len(l.Units))], &l.Units[r.IntN(len(l.Units))]
		if a.gold(other) > a.gold(unit) {
			unit = other
		}
		if unit.Items[0] == 0 {
			left -= a.outfit(r, unit, left)
		}
	}
}

func (a *armoury) gold(unit *game.Unit) int { return a.game.Pieces[unit.Piece].Gold(int(unit.Star)) }

// outfit gives a bare unit up to most items, and returns how many. Usually
// they are what a player gave that piece.
func (a *armoury) outfit(r *rng.Stream, unit *game.Unit, most int) int {
	const randomOneIn = 3
	if builds := a.builds[unit.Piece]; len(builds) > 0 && r.IntN(randomOneIn) > 0 {
		played := rng.Pick(r, builds)
		copy(unit.Items[:min(most, game.MaxItems)], played[:])
		return len(unit.Held())
	}
	slots := a.game.ItemSlots()
	for range min(most, 1+max(r.IntN(slots), r.IntN(slots))) {
		a.offer(unit, a.item(r))
	}
	return len(unit.Held())
}

func (a *armoury) offer(unit *game.Unit, item game.ItemID) {
	if a.game.CanUse(unit, item) {
		unit.Give(item)
	}
}

// change adds, drops, replaces or moves an item, or has two units exchange theirs.
func (a *armoury) change(r *rng.Stream, l game.Lineup) {
	unit, other := &l.Units[r.IntN(len(l.Units))], &l.Units[r.IntN(len(l.Units))]
	if unit.Items[0] == 0 {
		unit, other = other, unit
	}
	held := len(unit.Held())
	switch kind := r.IntN(6); {
	case held == 0 || kind == 0:
		a.offer(other, a.item(r))
	case kind == 1:
		unit.Take(r.IntN(held))
	case kind == 2:
		unit.Take(r.IntN(held))
		a.offer(unit, a.item(r))
	case kind == 3:
		unit.Items, other.Items = other.Items, unit.Items
	default:
		a.offer(other, unit.Take(r.IntN(held)))
	}
}
