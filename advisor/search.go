package advisor

import (
	"cmp"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/model"
)

// A search's effort is how many sets in a row may fail to beat the best board.
// Move looks again after every reroll, and next round, so it can afford to miss.
const (
	fullEffort  = 550
	quickEffort = 70
)

const (
	// detours is how many boards besides the best a search looks around.
	detours = 40
	// A board is near the best if it has this share of its odds of winning.
	nearOdds = 0.55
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
	level  int
	lineup game.Lineup
	judged map[set]float64
	boards []board
	// best is an index into boards, and foundAt how many sets had been judged by then.
	best, foundAt int
}

// newSearch returns a search that must be given to release.
func (a *Advisor) newSearch(s *State, owned []game.Unit) *search {
	se, ok := a.searches.Get().(*search)
	if !ok {
		se = &search{model: a.model, judged: make(map[set]float64, 2*fullEffort)}
	}
	se.reset(a.game, owned, s.Shop, s.Gold, s.Level)
	se.level, se.boards = s.judgedLevel(a.game, a.game.Slots(owned)), se.boards[:0]
	se.lineup = s.Board.WithUnits(se.lineup.Units)
	se.best, se.foundAt = 0, 0
	clear(se.judged)
	return se
}

func (a *Advisor) release(se *search) { a.searches.Put(se) }

// run searches from some units, and returns the best board. It judges them all
// if they are few enough.
func (se *search) run(from []game.Unit, effort int) board {
	if binomial(se.every.size(), min(se.size, se.every.size()/2)) <= effort/2 {
		se.enumerate(0, se.every)
		return se.boards[se.best]
	}
	se.visit(se.find(from))
	// Looking around the best board first climbs to a peak. Going on to the next
	// best then crosses the dips between peaks.
	for seeded, spare := false, detours; len(se.judged)-se.foundAt < effort; {
		if !se.boards[se.best].expanded {
			se.expand(se.best, se.every)
		} else if !seeded {
			se.seedTiers(se.boards[se.best].set)
			seeded = true
		} else if next := se.mostPromising(); next >= 0 && spare > 0 {
			se.expand(next, se.disputed())
			spare--
		} else {
			break
		}
	}
	return se.boards[se.best]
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
		rest &^= only(i)
		if se.allows(chosen | only(i)) {
			se.enumerate(chosen|only(i), rest)
		}
	}
}

// strength judges a valid set, and keeps it if it is a board.
func (se *search) strength(s set) float64 {
	strength, known := se.judged[s]
	if !known {
		se.lineup.Units = se.units(se.lineup.Units[:0], s)
		strength = se.model.LevelStrength(se.lineup, se.level)
		se.judged[s] = strength
		if se.additions(s) == 0 {
			se.keep(board{set: s, strength: strength})
		}
	}
	return strength
}

func (se *search) keep(b board) {
	se.boards = append(se.boards, b)
	if se.compare(b, se.boards[se.best]) <= 0 {
		se.best, se.foundAt = len(se.boards)-1, len(se.judged)
	}
}

// visit judges a valid set, filled up with whatever adds most.
func (se *search) visit(s set) {
	for additions := se.additions(s); additions != 0; additions = se.additions(s) {
		s = se.bestAddition(s, additions)
	}
	se.strength(s)
}

// bestAddition returns s with the one of additions that makes it strongest.
func (se *search) bestAddition(s, additions set) (best set) {
	most := -1.0
	for i := range additions.all() {
		if strength := se.strength(s | only(i)); strength > most {
			best, most = s|only(i), strength
		}
	}
	return best
}

// mostPromising returns the index of the strongest board that has not been
// expanded, or -1.
func (se *search) mostPromising() int {
	next, most := -1, -1.0
	for i := range se.boards {
		if b := &se.boards[i]; b.strength > most && !b.expanded {
			next, most = i, b.strength
		}
	}
	return next
}

// expand visits the boards that take in one other candidate, of the disputed ones.
func (se *search) expand(index int, disputed set) {
	se.boards[index].expanded = true
	from := se.boards[index].set
	for in := range (disputed &^ from).all() {
		s := from&^se.candidates[in].conflicts | only(in)
		if se.allows(s) {
			se.visit(s)
			continue
		}
		se.visitWithout(s, s&disputed&^only(in))
	}
}

// visitWithout visits s less one of leavers, or less several if it takes that to free the slots.
func (se *search) visitWithout(s, leavers set) {
	for out := range leavers.all() {
		leavers &^= only(out)
		if rest := s &^ only(out); se.allows(rest) {
			se.visit(rest)
		} else if se.slots(rest) > se.size {
			se.visitWithout(rest, leavers)
		}
	}
}

// disputed returns the candidates on which the boards near the best disagree.
// Those that all of them field, or none, are not worth more swaps.
func (se *search) disputed() (disputed set) {
	best := se.boards[se.best]
	odds := nearOdds * best.strength / (1 - best.strength)
	least := 1 - 1/(1+odds)
	for i := range se.boards {
		if b := &se.boards[i]; b.strength >= least {
			disputed |= b.set ^ best.set
		}
	}
	return disputed
}
