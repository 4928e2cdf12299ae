package validation

import (
	"cmp"
	"iter"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/model"
)

// Match is the boards of one real match that have a placement.
type Match []RatedBoard

// RatedBoard is a real board with what Muster makes of it. Which of the ratings
// are filled in is up to the caller.
type RatedBoard struct {
	dataset.Board
	// Simulated is its win rate in fights, and Predicted the network's estimate of that.
	Simulated, Predicted float64
	// Learned is from a model that was fitted to the placements of other matches.
	Learned float64
}

// PlacedMatches returns the matches of a history that say something about
// strength: those of up to model.MaxPlayers boards, not all placed alike.
func PlacedMatches(h *dataset.History) (matches []Match) {
	for rest := h.Boards; len(rest) > 0; {
		var match Match
		ordered := false
		for number := rest[0].Match; len(rest) > 0 && rest[0].Match == number; rest = rest[1:] {
			if rest[0].Placement > 0 {
				match = append(match, RatedBoard{Board: rest[0]})
				ordered = ordered || rest[0].Placement != match[0].Placement
			}
		}
		if ordered && len(match) <= model.MaxPlayers {
			matches = append(matches, match)
		}
	}
	return matches
}

// Boards yields every board of the matches, to read or to rate.
func Boards(matches []Match) iter.Seq[*RatedBoard] {
	return func(yield func(*RatedBoard) bool) {
		for _, match := range matches {
			for i := range match {
				if !yield(&match[i]) {
					return
				}
			}
		}
	}
}

// Agreement is the share of some pairs of boards that a rating puts in the
// order of their placements. A pair that it rates equally counts half.
type Agreement struct {
	Pairs int
	// Estimate allows for the pairs of one match having boards in common.
	stat.Estimate
}

// Ordering is how well a rating orders the boards of real matches. Players who
// last longer own richer boards, which makes most pairs easy, so it is also
// given for two kinds of pair whose boards are of one age.
type Ordering struct {
	All Agreement
	// Final is for first against second.
	Final Agreement
	// SameRound is for two players who were knocked out in the same round.
	SameRound Agreement
}

// Order holds a rating against the placements, for every pair of boards in each match.
func Order(matches []Match, rating func(*RatedBoard) float64) Ordering {
	agree := func(counts func(better, worse *RatedBoard) bool) (a Agreement) {
		clusters := make([]stat.Cluster, len(matches))
		for i, match := range matches {
			clusters[i] = match.agreement(rating, counts)
			a.Pairs += clusters[i].Trials
		}
		a.Estimate = stat.Clustered(clusters)
		return a
	}
	return Ordering{
		All:   agree(func(_, _ *RatedBoard) bool { return true }),
		Final: agree(func(better, worse *RatedBoard) bool { return better.Placement == 1 && worse.Placement == 2 }),
		SameRound: agree(func(better, worse *RatedBoard) bool {
			return better.Placement > 1 && better.Round > 0 && better.Round == worse.Round
		}),
	}
}

func (m Match) agreement(
	rating func(*RatedBoard) float64, counts func(better, worse *RatedBoard) bool,
) (c stat.Cluster) {
	for i := range m {
		for j := range m {
			if better, worse := &m[i], &m[j]; better.Placement < worse.Placement && counts(better, worse) {
				c.Trials++
				c.Successes += float64(1+cmp.Compare(rating(better), rating(worse))) / 2
			}
		}
	}
	return c
}
