package deck

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/stat"
)

// The bounds of a search. Together they bound its cost, whatever the deck.
const (
	futures       = 8  // Imagined for each choice.
	mostOptions   = 6  // Cards weighed at once.
	turnsAhead    = 4  // Imagined after the present one.
	plannedPlays  = 8  // Of a turn. A longer one is a combo, which instinct plays out.
	imaginedPlays = 12 // In each imagined turn.
)

// search is the Search policy: a rollout search with common random numbers.
// It tries each card, and passing, in the same few imagined futures, and plays
// those out by instinct.
type search struct {
	imagined [futures]run
	trial    run
	options  []int
}

func (s *search) choose(r *run) int {
	habit := instinct{}.choose(r)
	if r.playsLeft == 0 || r.playsPerTurn-r.playsLeft >= plannedPlays {
		return habit
	}
	s.listOptions(r)
	if len(s.options) == 1 {
		return pass
	}
	s.imagine(r)
	baseline := s.try(habit)
	best, bestGain := habit, 0.0
	for _, option := range s.options {
		if option == habit {
			continue
		}
		if gain := sureGain(s.try(option), baseline); gain > bestGain {
			best, bestGain = option, gain
		}
	}
	return best
}

// listOptions lists one copy of each of the likeliest affordable cards, and pass.
func (s *search) listOptions(r *run) {
	card := func(at int) *copyOf { return &r.cards[r.hand.cards[at]] }
	var listed [MaxCards]bool
	s.options = s.options[:0]
	for at := range r.hand.size {
		if c := card(at); c.Cost <= r.energy && !listed[c.first] {
			listed[c.first] = true
			s.options = append(s.options, at)
		}
	}
	slices.SortStableFunc(s.options, func(a, b int) int { return cmp.Compare(r.urge(card(b)), r.urge(card(a))) })
	s.options = append(s.options[:min(len(s.options), mostOptions)], pass)
}

// imagine makes the futures. Each has its own seed and is shuffled by it at
// once, which wipes out the true order of the draw pile and of later shuffles.
func (s *search) imagine(r *run) {
	for i := range s.imagined {
		future := &s.imagined[i]
		*future = *r
		future.seed = rng.Derive(r.whim, uint64(r.turn), uint64(r.playsLeft), uint64(i))
		future.shuffle()
		future.playsPerTurn, future.playsLeft = min(r.playsPerTurn, imaginedPlays), min(r.playsLeft, imaginedPlays)
	}
}

// try returns the score that an option leads to in each future.
func (s *search) try(option int) (scores [futures]float64) {
	r := &s.trial
	for i := range s.imagined {
		*r = s.imagined[i]
		if option != pass {
			r.play(option)
			r.playCards(instinct{})
		}
		r.endTurn()
		for last := min(r.turns, r.turn+turnsAhead); r.turn < last && r.alive(); {
			r.playTurn(instinct{})
		}
		scores[i] = r.score()
	}
	return scores
}

// sureGain returns the mean gain over the baseline, less its standard error:
// among several options, the best of so few futures is often only the luckiest.
func sureGain(scores, baseline [futures]float64) float64 {
	var gains stat.Mean
	for i := range scores {
		gains.Add(scores[i]-baseline[i], 1)
	}
	gain := gains.Measure(0)
	return gain.Value - gain.Error
}
