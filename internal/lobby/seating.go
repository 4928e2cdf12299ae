package lobby

import (
	"cmp"
	"context"
	"slices"

	"github.com/lineuplab/muster/internal/rng"
)

// Two choices that stand for other kinds.
const (
	// Best is the kind of bot that places best when all kinds meet.
	Best Kind = "best"
	// Mixed is every kind of bot, in turn.
	Mixed Kind = "mixed"
)

// SeatChoices returns the words for who may play the first seat.
func SeatChoices() []string { return choices(Advisor) }

// OtherChoices returns the words for who may play the other seats.
func OtherChoices() []string { return choices(Mixed) }

func choices(last Kind) (words []string) {
	for _, kind := range append(Bots(), Best, last) {
		words = append(words, string(kind))
	}
	return words
}

// Seat fills the series' other seats as a user chose, and returns the kind for the first.
// If it must find the best bot, it tells start of those matches.
func (s *Series) Seat(ctx context.Context, first, others Kind, start func(title string, matches int)) (Kind, error) {
	if first == Best || others == Best {
		start("Finding the best bot", trialMatches)
		best, err := s.bestBot(ctx)
		if err != nil {
			return "", err
		}
		if first == Best {
			first = best
		}
		if others == Best {
			others = best
		}
	}
	s.Others = []Kind{others}
	if others == Mixed {
		s.Others = Bots()
	}
	return first, nil
}

// trialMatches is how many matches bestBot plays.
const trialMatches = 300

// bestBot returns the kind of bot that places best when all kinds meet, in
// matches that have nothing in common with the series' own.
func (s Series) bestBot(ctx context.Context) (Kind, error) {
	s.Others, s.Seed = Bots(), rng.Derive(s.Seed, rng.Key("trial"))
	records, err := s.Play(ctx, Value, trialMatches)
	placement := func(kind Kind) float64 {
		return Stand(records, func(_ int, other Kind) bool { return other == kind }).Placement.Value
	}
	return slices.MinFunc(Bots(), func(a, b Kind) int { return cmp.Compare(placement(a), placement(b)) }), err
}
