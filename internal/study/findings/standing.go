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
	// Best holds the level's best lineups, with cells, by their win rate against its field.
	// In a study that ranked none, it is Strongest.
	Best []analysis.Find
	// Strongest holds the finalists of the sweep, by their strength against the pool.
	Strongest []analysis.Find
	// Chance is how often a player gets to the level at all.
	Chance float64
	// Single is the best of one unconstrained search.
	Single analysis.Find
	// Rivals counts the level's rivals in the pool, and Beaten those of them
	// that Strongest[0] is stronger than.
	Rivals, Beaten int
	// Saturated is set if the pool is too weak to tell the strongest lineups apart.
	Saturated bool
}

// rareChance is that below which hardly anyone reaches a level.
const rareChance = 0.1

// Rare reports whether hardly anyone reaches the level.
func (s Standing) Rare() bool { return s.Chance < rareChance }

// Ranked reports whether Best was ranked against the level's field.
func (s Standing) Ranked() bool { return len(s.Best) > 0 && s.Best[0].Origin == analysis.Ranked }

// StandingAt returns the standing of a level. If it has no finalists, only Level and Chance are set.
func (f *Study) StandingAt(level game.Level) Standing {
	for _, s := range f.Standings {
		if s.Level == level {
			return s
		}
	}
	return Standing{Level: level, Chance: f.Game.LevelChance(level)}
}

// IsRival reports whether a lineup is fair to compare with the level's strongest:
// it was not mined, and has the level's size and no more gold.
func (s Standing) IsRival(g *game.Game, row dataset.Row) bool {
	return row.Origin != dataset.Mined && g.Size(row.Lineup) == s.Level.Size && g.Gold(row.Lineup) <= s.Level.Gold
}

// Standings returns a standing for each level that has finalists.
func Standings(g *game.Game, finds []analysis.Find, pool []dataset.Row) []Standing {
	var standings []Standing
	for _, level := range g.Mining.Levels {
		s := Standing{Level: level, Strongest: analysis.Finalists(finds, level), Chance: g.LevelChance(level)}
		for _, find := range finds {
			if find.Level == level && find.Origin == analysis.Single {
				s.Single = find
			} else if find.Level == level && find.Origin == analysis.Ranked {
				s.Best = append(s.Best, find)
			}
		}
		if s.Strongest == nil {
			continue
		} else if s.Best == nil {
			s.Best = s.Strongest
		}
		s.Saturated = s.Strongest[0].Simulated.Rate >= saturated
		for _, row := range pool {
			if s.IsRival(g, row) {
				s.Rivals++
				if row.Strength < s.Strongest[0].Strength() {
					s.Beaten++
				}
			}
		}
		standings = append(standings, s)
	}
	return standings
}
