package analysis

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/game"
)

// Rated is a lineup with what is known of its strength. It is the one form in
// which a lineup leaves a search, a study or the service.
type Rated struct {
	Lineup game.Lineup
	// The predictions of the models that learned from fights, from a user's own
	// labels and from the placements of history. Each is nil without its model.
	Predicted, Labelled, Learned *float64
	// Simulated is the win rate against the pool, Field that against the field of its level,
	// and Against that against one opponent. Any may have no fights.
	Simulated, Field, Against WinRate
	// Matchup is the predicted win rate against that opponent, or nil if there is none.
	Matchup *float64
}

// Prediction returns the first of the predictions that there is, or else zero.
func (r Rated) Prediction() float64 { return *cmp.Or(r.Predicted, r.Labelled, r.Learned, new(0.0)) }

// Strength returns the simulated strength or, if there were no fights, the predicted one.
func (r Rated) Strength() float64 {
	if r.Simulated.Fights == 0 {
		return r.Prediction()
	}
	return r.Simulated.Rate
}

// FindOrigin says how a find came to be in a study.
type FindOrigin string

// The origins of a find.
const (
	// Swept is one of the best lineups of one search of the sweep.
	Swept FindOrigin = "swept"
	// Finalist is one of a level's best, by prediction, over all those searches.
	Finalist FindOrigin = "finalist"
	// Ranked is one of a level's best against its field, with cells.
	Ranked FindOrigin = "ranked"
	// Single is the best of one unconstrained search, made to compare with the sweep.
	Single FindOrigin = "single"
)

// Find is a lineup that a study mined, and then fought on fresh seeds if it could.
type Find struct {
	Rated
	Level  game.Level
	Origin FindOrigin
	// Forced holds the trait that its search required, if any.
	Forced []game.TraitID
}

// Finalists returns those of a level, strongest first.
func Finalists(finds []Find, level game.Level) (best []Find) {
	for _, find := range finds {
		if find.Level == level && find.Origin == Finalist {
			best = append(best, find)
		}
	}
	slices.SortStableFunc(best, func(a, b Find) int { return cmp.Compare(b.Strength(), a.Strength()) })
	return best
}
