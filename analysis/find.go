package analysis

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/game"
)

// Stage says how a find came to be in a study.
type Stage string

// The stages of a find that analyses tell apart.
const (
	// Swept is one of the best lineups of one search of the sweep.
	Swept Stage = "swept"
	// Finalist is one of a level's best, by prediction, over all those searches.
	Finalist Stage = "finalist"
)

// Find is a mined lineup, re-fought on fresh seeds.
type Find struct {
	Lineup game.Lineup
	Level  game.Level
	Stage  Stage
	// Forced holds the trait that its search required, if any.
	Forced    []game.TraitID
	Predicted float64
	// Simulated rests on so many Fights, which are none if the game has no combat numbers.
	Simulated float64
	Fights    int
}

// Strength returns the simulated strength or, if there were no fights, the predicted one.
func (f Find) Strength() float64 {
	if f.Fights == 0 {
		return f.Predicted
	}
	return f.Simulated
}

// Finalists returns those of a level, strongest first.
func Finalists(finds []Find, level game.Level) (best []Find) {
	for _, find := range finds {
		if find.Level == level && find.Stage == Finalist {
			best = append(best, find)
		}
	}
	slices.SortStableFunc(best, func(a, b Find) int { return cmp.Compare(b.Strength(), a.Strength()) })
	return best
}
