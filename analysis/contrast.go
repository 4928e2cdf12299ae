package analysis

import (
	"cmp"
	"math"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

// Boards that are drawn for one part: to show it, to find its holders, and to try its knobs.

// holding returns a board that has a part, and the dealer of its ground. It reports false if a few draws find none.
func (s *survey) holding(part Part, r *rng.Stream) (*dealer, game.Lineup, bool) {
	const draws = 12
	for range draws {
		d := s.dealers[s.drawGround(r)].without(s.others(part)...)
		if board, found := d.holding(part, r); found && part.in(d.g, board) {
			return d, board, true
		}
	}
	return nil, game.Lineup{}, false
}

// others returns what is set aside, but for any that a part is or belongs to.
func (s *survey) others(part Part) []Part {
	g := s.lab.Game
	return slices.DeleteFunc(slices.Clone(s.aside), func(p Part) bool {
		return p.Subject == part.Subject || p.Kind == Cost && part.Kind == Star && p.ID == part.ID ||
			p.Kind == Cost && part.Kind == Piece && g.Pieces[part.ID].Cost == p.ID
	})
}

func (d *dealer) holding(part Part, r *rng.Stream) (game.Lineup, bool) {
	switch part.Kind {
	case Piece:
		return d.fielding(game.PieceID(part.ID), r)
	case Trait:
		homes := slices.DeleteFunc(slices.Clone(d.homes), func(h home) bool {
			return h.Subject != part.Subject || part.Step > 0 && h.Step != part.Step
		})
		if len(homes) == 0 {
			return game.Lineup{}, false
		}
		return d.hostOf(rng.Pick(r, homes), r), true
	}
	host := d.without(part).host(d.drawsAtHome(r), r)
	l, at := host.Clone(), r.IntN(len(host.Units))
	if part.Kind == Item {
		give(d.g, &l.Units[at], game.ItemID(part.ID))
	} else if grades := slices.DeleteFunc(slices.Clone(d.grades), func(g grade) bool {
		return g.cost != part.ID || part.Step > 0 && g.star != part.Step
	}); len(grades) > 0 {
		to := rng.Pick(r, grades)
		d.putGrade(&l, d.nearestInGold(l, to), to, r)
	}
	return d.finish(l, host, r), true
}

// fielding returns a board that has a piece already, if one comes up soon, and else brings it into one.
func (d *dealer) fielding(piece game.PieceID, r *rng.Stream) (game.Lineup, bool) {
	const draws = 4
	host := d.host(d.drawsAtHome(r), r)
	for draw := 1; draw < draws && !host.Has(piece); draw++ {
		host = d.host(d.drawsAtHome(r), r)
	}
	if host.Has(piece) || !d.sells(piece) {
		return host, host.Has(piece)
	}
	l := host.Clone()
	d.bring(&l, piece, anyUnit, r)
	return d.finish(l, host, r), true
}

// varyAround returns a variant of a board that keeps a part as it is, or the board if a few draws give none.
func (d *dealer) varyAround(part Part, board game.Lineup, swaps int, r *rng.Stream) game.Lineup {
	const draws = 6
	if part.Kind == Trait {
		part.Step = tierOf(d.g, board, game.TraitID(part.ID))
	}
	for range draws {
		variant := d.variant(board, swaps, r.Uint64())
		if part.in(d.g, variant) && len(part.places(d.g, variant)) == len(part.places(d.g, board)) {
			return variant
		}
	}
	return board
}

// give hands a unit an item that it can use, in the place of its last if it is full.
func give(g *game.Game, u *game.Unit, item game.ItemID) {
	makeRoom(g, u)
	if g.CanUse(u, item) {
		u.Give(item)
	}
}

// makeRoom takes a full unit's last item.
func makeRoom(g *game.Game, u *game.Unit) {
	if held := len(u.Held()); held > 0 && held >= g.ItemSlots() {
		u.Take(held - 1)
	}
}

func (d *dealer) goldOf(at grade) int { return d.g.Pieces[d.ofCost[at.cost][0]].Gold(at.star) }

func goldGap(a, b int) float64 { return math.Abs(math.Log(float64(a) / float64(b))) }

// nearestInGold returns the place of the unit that costs most nearly what a grade does.
func (d *dealer) nearestInGold(l game.Lineup, to grade) (nearest int) {
	gap := func(at int) float64 {
		return goldGap(d.g.Pieces[l.Units[at].Piece].Gold(int(l.Units[at].Star)), d.goldOf(to))
	}
	for at := range l.Units {
		if gap(at) < gap(nearest) {
			nearest = at
		}
	}
	return nearest
}

// replacing returns a board with a peer in the place of a part that it has: another piece of that cost,
// another item, the grade of another cost that is nearest in gold, or an outsider for a trait's member.
// Surplus keeps up the other traits, so that one thing changes.
func (d *dealer) replacing(part Part, board game.Lineup, r *rng.Stream) (game.Lineup, bool) {
	l, lacking, places := board.Clone(), d.without(part), part.places(d.g, board)
	if places == nil {
		return l, false
	}
	at := rng.Pick(r, places)
	switch unit := &l.Units[at]; part.Kind {
	case Item:
		unit.Take(slices.Index(unit.Held(), game.ItemID(part.ID)))
		lacking.equip(unit, r)
	case Cost, Star:
		gold := d.g.Pieces[unit.Piece].Gold(int(unit.Star))
		others := slices.DeleteFunc(slices.Clone(d.grades), func(g grade) bool { return g.cost == part.ID })
		if len(others) > 0 {
			lacking.putGrade(&l, at, slices.MinFunc(others, func(a, b grade) int {
				return cmp.Compare(goldGap(d.goldOf(a), gold), goldGap(d.goldOf(b), gold))
			}), r)
		}
	default:
		lacking.remove(&l, part, r)
	}
	if part.Kind == Trait {
		part.Step = tierOf(d.g, board, game.TraitID(part.ID))
	}
	keepCounts(d.g, board, &l, part)
	l = d.finish(l, board, r)
	return l, !part.in(d.g, l)
}

// keepCounts gives swapped the surplus that keeps each of a board's active traits at its tier, as far
// as a lineup may have that, but for one that is dropped.
func keepCounts(g *game.Game, board game.Lineup, swapped *game.Lineup, dropped Part) {
	var counts game.TraitCounts
	g.CountTraits(*swapped, &counts)
	for _, active := range g.ActiveTraits(board) {
		trait, count := &g.Traits[active.Trait], int(counts[active.Trait])
		given := slices.ContainsFunc(swapped.Surplus, func(s game.TraitCount) bool { return s.Trait == active.Trait })
		if count < active.Count && trait.Tier(count) != trait.Tier(active.Count) && apart(trait) && !given &&
			dropped.Subject != (Subject{Trait, int(active.Trait)}) {
			lost := min(active.Count-count, game.MaxSurplus)
			swapped.Surplus = append(swapped.Surplus, game.TraitCount{Trait: active.Trait, Count: lost})
		}
	}
}
