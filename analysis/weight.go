package analysis

import "github.com/lineuplab/muster/game"

// leastWeight keeps a level that nobody reaches from counting for nothing, as all of a game's might.
const leastWeight = 0.02

// LevelWeights returns how much each level of some finds counts in a summary over
// them: as much as players reach it.
func LevelWeights(g *game.Game, finds []Find) map[game.Level]float64 {
	weights := map[game.Level]float64{}
	for _, find := range finds {
		if _, known := weights[find.Level]; !known {
			weights[find.Level] = max(g.LevelChance(find.Level), leastWeight)
		}
	}
	return weights
}
