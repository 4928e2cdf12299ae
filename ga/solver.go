package ga

import (
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

// Meeting several traits at once is a covering problem, which can take
// exponential time. These bound the solver, in candidates examined.
const (
	proofEffort = 10_000_000
	drawEffort  = 200 // For each candidate of the space.
)

type verdict int

const (
	possible verdict = iota
	impossible
	undecided // The solver reached its bound.
)

// solver constructs legal lineups by branch and bound. It fields every piece at
// one star: if any lineup of some pieces is legal, that one is.
type solver struct {
	space  *space
	random *rng.Stream // Nil to try the cheapest candidate first.
	effort int         // What is left of the bound.

	room     int // The slots that are left.
	chosen   []game.PieceID
	counts   []int                           // By need.
	open     [game.MaxUnits + 1][]*candidate // By len(chosen): who may still join, in order.
	fits     []int                           // Scratch for pick.
	byRarity []*candidate                    // Scratch for promising.
}

func newSolver(s *space) *solver { return &solver{space: s, counts: make([]int, len(s.needs))} }

// prove decides whether the space's pieces and traits fit a size and a limit.
func (s *solver) prove(size int, limit price) (genome, verdict) {
	s.random, s.effort = nil, proofEffort
	return s.solve(size, limit)
}

// draw returns a random legal lineup, or the space's witness if the random
// order of trial leads too far astray.
func (s *solver) draw(random *rng.Stream) genome {
	s.random, s.effort = random, drawEffort*len(s.space.candidates)
	if drawn, verdict := s.solve(s.space.constraints.Size, s.space.limit); verdict == possible {
		return drawn
	}
	return s.space.witness
}

func (s *solver) solve(size int, spare price) (genome, verdict) {
	s.room, s.chosen = size, s.chosen[:0]
	clear(s.counts)
	for _, piece := range s.space.required {
		required := s.space.newCandidate(piece)
		s.add(required)
		spare = spare.minus(required.price)
	}
	switch {
	case s.extend(s.space.candidates, spare):
		return oneStarGenome(s.chosen), possible
	case s.effort < 0:
		return genome{}, undecided
	default:
		return genome{}, impossible
	}
}

// extend completes the chosen pieces from the candidates, if it can be done.
func (s *solver) extend(candidates []*candidate, spare price) bool {
	if s.room <= 0 {
		return s.room == 0 && price{}.within(spare) && s.shortfall() == 0
	}
	open := s.eligible(candidates)
	for s.promising(open, spare) {
		s.effort -= len(open)
		if s.effort < 0 {
			return false
		}
		i := s.pick(open)
		next := open[i]
		open = slices.Delete(open, i, i+1)
		s.add(next)
		if s.extend(open, spare.minus(next.price)) {
			return true
		}
		s.remove(next)
		// Where a candidate failed, so would any that serves alike and costs no less.
		open = slices.DeleteFunc(open, func(r *candidate) bool {
			return next.price.within(r.price) && r.slots == next.slots &&
				slices.Equal(r.serves, next.serves) && slices.Equal(r.counts, next.counts)
		})
	}
	return false
}

func (s *solver) add(r *candidate) {
	s.chosen, s.room = append(s.chosen, r.piece), s.room-r.slots
	for i, need := range r.serves {
		s.counts[need] += r.counts[i]
	}
}

func (s *solver) remove(r *candidate) {
	s.chosen, s.room = s.chosen[:len(s.chosen)-1], s.room+r.slots
	for i, need := range r.serves {
		s.counts[need] -= r.counts[i]
	}
}

// eligible copies the candidates that fit, and would not switch a required trait off.
func (s *solver) eligible(candidates []*candidate) []*candidate {
	open := s.open[len(s.chosen)][:0]
	for _, r := range candidates {
		if r.slots <= s.room && !s.switchesOff(r) {
			open = append(open, r)
		}
	}
	s.open[len(s.chosen)] = open
	return open
}

func (s *solver) switchesOff(r *candidate) bool {
	for i, need := range r.serves {
		if s.counts[need]+r.counts[i] > s.space.needs[need].most {
			return true
		}
	}
	return false
}

// missing is how far a need is from its count.
func (s *solver) missing(need int) int { return max(0, s.space.needs[need].least-s.counts[need]) }

func (s *solver) shortfall() int {
	total := 0
	for need := range s.counts {
		total += s.missing(need)
	}
	return total
}

// pick returns the index of the next candidate to try. It serves the unmet need
// with the fewest candidates to spare, which is where a dead end shows soonest.
func (s *solver) pick(open []*candidate) int {
	scarcest, fewest := -1, unlimited
	for need := range s.counts {
		if missing := s.missing(need); missing > 0 {
			if spare := len(s.serving(open, need)) - missing; spare < fewest {
				scarcest, fewest = need, spare
			}
		}
	}
	if scarcest < 0 {
		return s.choose(len(open))
	}
	fits := s.serving(open, scarcest)
	return fits[s.choose(len(fits))]
}

func (s *solver) choose(options int) int {
	if s.random == nil {
		return 0
	}
	return s.random.IntN(options)
}

// serving returns the indexes of the candidates that serve a need.
func (s *solver) serving(open []*candidate, need int) []int {
	s.fits = s.fits[:0]
	for i, r := range open {
		if slices.Contains(r.serves, need) {
			s.fits = append(s.fits, i)
		}
	}
	return s.fits
}

// promising reports false only if the open candidates cannot complete the lineup.
func (s *solver) promising(open []*candidate, spare price) bool {
	if s.leastPrice(open).gold > spare.gold {
		return false
	}
	if s.space.constraints.Reach != nil {
		s.byRarity = append(s.byRarity[:0], open...)
		slices.SortFunc(s.byRarity, func(a, b *candidate) int { return a.slotPrice.rarity - b.slotPrice.rarity })
		if s.leastPrice(s.byRarity).rarity > spare.rarity {
			return false
		}
	}
	shortfall := s.shortfall()
	return shortfall == 0 || s.mostCover(open, s.room) >= shortfall
}

// leastPrice returns a lower bound on the price of completing the lineup. It holds for
// that part of the price by which the open candidates are in rising order.
func (s *solver) leastPrice(open []*candidate) price {
	least := priceOfFirst(open, s.room, 0, 0)
	for need := range s.counts {
		if serving := s.space.needs[need].fewestSlots(s.missing(need)); serving > 0 {
			bound := priceOfFirst(open, s.room, need, serving)
			least = price{max(least.gold, bound.gold), max(least.rarity, bound.rarity)}
		}
	}
	return least
}

// priceOfFirst returns the price of filling slots with the first open candidates, such
// that those who serve need fill at least serving of them. It is above any limit if that
// cannot be done. It may take part of a large piece.
func priceOfFirst(open []*candidate, slots, need, serving int) (sum price) {
	others := slots - serving
	for _, r := range open {
		for range r.slots {
			if serving > 0 && slices.Contains(r.serves, need) {
				serving--
				sum = sum.plus(r.slotPrice)
			} else if others > 0 {
				others--
				sum = sum.plus(r.slotPrice)
			}
		}
		if serving == 0 && others == 0 {
			return sum
		}
	}
	return price{unlimited + 1, unlimited + 1}
}

// mostCover returns how far the most useful candidates could cut the shortfall.
func (s *solver) mostCover(open []*candidate, slots int) int {
	var top [game.MaxUnits]int
	best := top[:slots] // Rising.
	for _, r := range open {
		cover := 0
		for i, need := range r.serves {
			cover += min(r.counts[i], s.missing(need))
		}
		if cover > best[0] {
			best[0] = cover
			slices.Sort(best)
		}
	}
	total := 0
	for _, cover := range best {
		total += cover
	}
	return total
}
