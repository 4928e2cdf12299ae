// Package validation holds ratings of real boards against their placements: how
// often they order two boards rightly, and what they over-rate or under-rate.
package validation

import "github.com/lineuplab/muster/game"

// Rating names a way to rate a real board.
type Rating string

// The ratings. All but ByGold are fields of RatedBoard.
const (
	ByGold      Rating = "gold"
	BySimulated Rating = "simulated"
	ByPredicted Rating = "predicted"
	ByLearned   Rating = "learned"
)

func (r Rating) of(g *game.Game) func(*RatedBoard) float64 {
	switch r {
	case BySimulated:
		return func(b *RatedBoard) float64 { return b.Simulated }
	case ByPredicted:
		return func(b *RatedBoard) float64 { return b.Predicted }
	case ByLearned:
		return func(b *RatedBoard) float64 { return b.Learned }
	default:
		return func(b *RatedBoard) float64 { return float64(g.Gold(b.Lineup)) }
	}
}

// Validation is how well Muster agrees with real matches.
type Validation struct {
	Matches, Boards int
	// Scores has one for gold, and then one for each rating that was asked for.
	Scores []Score
	// Misratings are those of the simulated rating or else the predicted one.
	Misratings []Misrating
}

// Score is the ordering that one rating gives.
type Score struct {
	By Rating
	Ordering
}

// Validate holds ratings against the placements. The boards must have them filled in.
func Validate(g *game.Game, matches []Match, ratings ...Rating) (v Validation, err error) {
	v.Matches = len(matches)
	for _, match := range matches {
		v.Boards += len(match)
	}
	var strength Rating
	for _, rating := range append([]Rating{ByGold}, ratings...) {
		v.Scores = append(v.Scores, Score{rating, Order(matches, rating.of(g))})
		if rating == BySimulated || rating == ByPredicted && strength == "" {
			strength = rating
		}
	}
	if strength != "" {
		v.Misratings, err = Misratings(g, matches, strength.of(g))
	}
	return v, err
}
