package analysis

import "github.com/lineuplab/muster/game"

// leastWeight keeps a level that nobody reaches from counting for nothing, as all of a game's might.
const leastWeight = 0.02

// levelWeight returns how much a level counts in a summary over levels: as much as players reach it.
func levelWeight(g *game.Game, level game.Level) float64 {
	return max(g.LevelChance(level), leastWeight)
}

// LevelWeights returns how much each level of some finds counts in a summary over
// them, which is as much as players reach it.
func LevelWeights(g *game.Game, finds []Find) map[game.Level]float64 {
	weights := map[game.Level]float64{}
	for _, find := range finds {
		if _, known := weights[find.Level]; !known {
			weights[find.Level] = levelWeight(g, find.Level)
		}
	}
	return weights
}
