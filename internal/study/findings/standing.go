package findings

import (
	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
)

// saturated is the strength from which a pool can hardly tell lineups apart.
const saturated = 0.98

// Standing is how the mined lineups of one level stand.
type Standing struct {
	Level game.Level
	// Best holds the finalists, strongest first.
	Best []analysis.Find
	// Single is the best of one unconstrained search.
	Single analysis.Find
	// Rivals counts the level's rivals in the pool, and Beaten those of them
	// that Best[0] is stronger than.
	Rivals, Beaten int
	// Saturated is set if the pool is too weak to rank the best lineups.
	Saturated bool
}

// IsRival reports whether a lineup is fair to compare with the level's best:
// it was not mined, and has the level's size and no more gold.
func (s *Standing) IsRival(g *game.Game, row dataset.Row) bool {
	return row.Origin != dataset.Mined && g.Size(row.Lineup) == s.Level.Size && g.Gold(row.Lineup) <= s.Level.Gold
}

// Standings returns a standing for each level that has finalists.
func Standings(g *game.Game, finds []analysis.Find, pool []dataset.Row) []Standing {
	var standings []Standing
	for _, level := range g.Mining.Levels {
		s := Standing{Level: level, Best: analysis.Finalists(finds, level)}
		for _, find := range finds {
			if find.Level == level && find.Origin == analysis.Single {
				s.Single = find
			}
		}
		if s.Best == nil {
			continue
		}
		s.Saturated = s.Best[0].Simulated.Rate >= saturated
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
