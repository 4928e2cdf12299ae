package advisor

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/model"
)

// How many boards a search may judge. Move looks at every reroll, and again next
// round, so it can afford to miss.
const (
	fullEffort  = 1200
	quickEffort = 120
)

// board is a set that leaves no room for any other candidate. Only such sets are
// advised, so no slot stays empty that the player could fill.
type board struct {
	set      set
	strength float64
	expanded bool
}

// search finds the strongest boards of a choice. Its memory is reused.
type search struct {
	choice
	model  *model.Model
	stage  int
	lineup game.Lineup
	judged map[set]float64
	boards []board
}

// newSearch returns a search that must be given to release.
func (a *Advisor) newSearch(s *State, owned []game.Unit) *search {
	se, ok := a.searches.Get().(*search)
	if !ok {
		se = &search{model: a.model, judged: make(map[set]float64, fullEffort)}
	}
	se.reset(a.game, owned, s.Shop, s.Gold, s.Level)
	se.stage, se.lineup.Surplus, se.boards = s.stage(a.game, len(owned)), s.Board.Surplus, se.boards[:0]
	clear(se.judged)
	return se
}

func (a *Advisor) release(se *search) { a.searches.Put(se) }

// run judges about so many boards, starting from some units, and returns the
// best. It judges them all if they are few enough.
func (se *search) run(from []game.Unit, effort int) board {
	if binomial(se.every.size(), min(se.size, se.every.size()/2)) <= effort {
		se.enumerate(0, se.every)
		return slices.MinFunc(se.boards, se.compare)
	}
	se.visit(se.find(from))
	// Looking around the best board first climbs to a peak. Going on to the next
	// best then crosses the dips between peaks, such as a half-built trait tier.
	seeded := false
	for len(se.judged) < effort {
		next, best := se.mostPromising()
		if next != best && !seeded {
			se.seedTiers(se.boards[best].set)
			seeded = true
		} else if next < 0 {
			break
		} else {
			se.expand(next)
		}
	}
	return slices.MinFunc(se.boards, se.compare)
}

func binomial(n, k int) int {
	ways := 1
	for i := range k {
		ways = ways * (n - i) / (i + 1)
	}
	return ways
}

// compare puts the stronger board first, or else the one that buys less.
func (se *search) compare(a, b board) int {
	if a.strength != b.strength {
		return cmp.Compare(b.strength, a.strength)
	}
	return cmp.Or((a.set&^se.owned).size()-(b.set&^se.owned).size(), cmp.Compare(a.set, b.set))
}

// enumerate judges every board that adds some of rest to chosen. A candidate
// needs only earlier ones, so each valid set is reached through valid ones.
func (se *search) enumerate(chosen, rest set) {
	if se.additions(chosen) == 0 {
		se.visit(chosen)
		return
	}
	for i := range rest.all() {
		if rest &^= only(i); se.allows(chosen | only(i)) {
			se.enumerate(chosen|only(i), rest)
		}
	}
}

// strength judges a valid set, and keeps it if it is a board.
func (se *search) strength(s set) float64 {
	strength, known := se.judged[s]
	if !known {
		se.lineup.Units = se.units(se.lineup.Units[:0], s)
		strength = se.model.StageStrength(se.lineup, se.stage)
		if se.judged[s] = strength; se.additions(s) == 0 {
			se.boards = append(se.boards, board{set: s, strength: strength})
		}
	}
	return strength
}

// visit judges a valid set, filled up with whatever adds most.
func (se *search) visit(s set) {
	for additions := se.additions(s); additions != 0; additions = se.additions(s) {
		s = se.bestToggle(s, additions)
	}
	se.strength(s)
}

// bestToggle returns the strongest set that differs from s in one of toggles.
func (se *search) bestToggle(s, toggles set) (best set) {
	most := -1.0
	for i := range toggles.all() {
		if strength := se.strength(s ^ only(i)); strength > most {
			best, most = s^only(i), strength
		}
	}
	return best
}

// mostPromising returns the index of the strongest board that has not been
// expanded, or -1, and that of the strongest of all.
func (se *search) mostPromising() (next, best int) {
	next = -1
	for i, b := range se.boards {
		if !b.expanded && (next < 0 || b.strength > se.boards[next].strength) {
			next = i
		}
		if b.strength > se.boards[best].strength {
			best = i
		}
	}
	return next, best
}

// expand visits every board that takes in one other candidate.
func (se *search) expand(index int) {
	se.boards[index].expanded = true
	from := se.boards[index].set
	for in := range (se.every &^ from).all() {
		s := from&^se.candidates[in].conflicts | only(in)
		if se.allows(s) {
			se.visit(s)
			continue
		}
		for out := range (s &^ only(in)).all() {
			if se.allows(s &^ only(out)) {
				se.visit(s &^ only(out))
			}
		}
	}
}

// seedTiers visits a board for each trait tier that is two or more swaps away
// from the best so far, since no single swap towards it shows any gain.
func (se *search) seedTiers(best set) {
	var counts game.TraitCounts
	se.lineup.Units = se.units(se.lineup.Units[:0], best)
	se.game.CountTraits(se.lineup, &counts)
	for id := range se.game.Traits {
		kept, joining := se.members(best, game.TraitID(id))
		for _, tier := range se.game.Traits[id].Tiers {
			if missing := tier - int(counts[id]); missing >= 2 && missing <= len(joining) && kept.size()+missing <= se.size {
				core := kept
				for _, i := range joining[:missing] {
					core |= only(i)
				}
				se.visitAround(core, best)
			}
		}
	}
}

// members returns the members of a trait in a set, and the candidates outside it
// that would each add one, the dearest first.
func (se *search) members(s set, trait game.TraitID) (inside set, outside []int) {
	for i := range se.every.all() {
		if !se.game.HasTrait(&se.candidates[i].unit, trait) {
			continue
		}
		if s.has(i) {
			inside |= only(i)
		} else {
			outside = append(outside, i)
		}
	}
	slices.SortStableFunc(outside, func(a, b int) int { return se.candidates[b].weight - se.candidates[a].weight })
	seen := game.Lineup{Units: se.units(nil, inside)}
	return inside, slices.DeleteFunc(outside, func(i int) bool {
		repeat := seen.Has(se.candidates[i].unit.Piece)
		seen.Units = append(seen.Units, se.candidates[i].unit)
		return repeat
	})
}

// visitAround visits core, filled up with whatever adds most of another board.
func (se *search) visitAround(core, other set) {
	if !se.allows(core) {
		return
	}
	for additions := se.additions(core) & other; additions != 0; additions = se.additions(core) & other {
		core = se.bestToggle(core, additions)
	}
	se.visit(core)
}
