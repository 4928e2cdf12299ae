package inventory

import "github.com/lineuplab/muster/game"

// Interest returns what savings earn in a round.
func Interest(g *game.Game, gold int) int {
	return min(gold/g.Lobby.Income.InterestPer, g.Lobby.Income.MaxInterest)
}

// Reserve returns the gold that a sensible player keeps back. In good health it
// is all that earns interest. It falls to nothing as elimination nears.
func Reserve(g *game.Game, health int) int {
	const desperate, safe = 0.2, 0.5
	share := (float64(health)/float64(g.Lobby.Health) - desperate) / (safe - desperate)
	return int(min(max(share, 0), 1) * float64(g.Lobby.Income.InterestPer) * float64(g.Lobby.Income.MaxInterest))
}

// LevelPrice returns the gold that the next level would cost now.
func LevelPrice(g *game.Game, level, experience int) int {
	rules := &g.Lobby.Experience
	missing := max(1, rules.Levels.At(level)-experience)
	return (missing + rules.Amount - 1) / rules.Amount * rules.Price
}

// CheapLevel reports whether the next level is so near, and affordable, that one
// more unit on the board outweighs the interest.
func CheapLevel(g *game.Game, level, experience, gold int) bool {
	const purchases = 2
	return level < g.TeamSize && LevelPrice(g, level, experience) <= min(gold, purchases*g.Lobby.Experience.Price)
}
