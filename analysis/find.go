package analysis

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
)

// Stage says how a find came to be in a study.
type Stage string

// The stages of a find.
const (
	// Swept is one of the best lineups of one search of the sweep.
	Swept Stage = "swept"
	// Finalist is one of a level's best, by prediction, over all those searches.
	Finalist Stage = "finalist"
	// Single is the best of one unconstrained search, made to compare with the sweep.
	Single Stage = "single"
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

// saturated is the strength from which a pool can hardly tell lineups apart.
const saturated = 0.98

// Standing is how the mined lineups of one level stand.
type Standing struct {
	Level game.Level
	// Best holds the finalists, strongest first.
	Best []Find
	// Single is the best of one unconstrained search.
	Single Find
	// Rivals counts the level's rivals in the pool, and Beaten those of them
	// that Best[0] is stronger than.
	Rivals, Beaten int
	// Saturated is set if the pool is too weak to rank the best lineups.
	Saturated bool
}

// IsRival reports whether a lineup is fair to compare with the level's best:
// it was not mined, and has the level's size and no more gold.
func (s *Standing) IsRival(g *game.Game, row dataset.Row) bool {
	return row.Origin != dataset.Mined && len(row.Lineup.Units) == s.Level.Size && g.Gold(row.Lineup) <= s.Level.Gold
}

// Standings returns a standing for each level that has finalists.
func Standings(g *game.Game, finds []Find, pool []dataset.Row) []Standing {
	var standings []Standing
	for _, level := range g.Mining.Levels {
		s := Standing{Level: level}
		for _, find := range finds {
			if find.Level == level && find.Stage == Finalist {
				s.Best = append(s.Best, find)
			} else if find.Level == level && find.Stage == Single {
				s.Single = find
			}
		}
		if s.Best == nil {
			continue
		}
		slices.SortStableFunc(s.Best, func(a, b Find) int { return cmp.Compare(b.Strength(), a.Strength()) })
		s.Saturated = s.Best[0].Simulated >= saturated
		for _, row := range pool {
			if s.IsRival(g, row) {
				s.Rivals++
				if row.Strength < s.Best[0].Strength() {
					s.Beaten++
				}
			}
		}
		standings = append(standings, s)
	}
	return standings
}

// Gap returns the mean of predicted minus simulated strength over the
// finalists, and the mean of its size. They were chosen before being fought,
// so it shows how far the search exploited the network's errors.
func Gap(finds []Find) (mean, meanAbsolute float64) {
	n := 0.0
	for _, find := range finds {
		if gap := find.Predicted - find.Simulated; find.Stage == Finalist && find.Fights > 0 {
			n, mean, meanAbsolute = n+1, mean+gap, meanAbsolute+max(gap, -gap)
		}
	}
	return mean / max(n, 1), meanAbsolute / max(n, 1)
}
