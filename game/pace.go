package game

import (
	"iter"
	"math"
)

// This file follows an ordinary player through a match, by the lobby's rules and
// without fights. They win every other round, and put half of their gold into levels.

const (
	// longestMatch is the most rounds that the player is followed for.
	longestMatch = 200
	// levellingShare is the share of their gold that buys experience.
	levellingShare = 0.5
	// lossSpread is the standard deviation, between players, of the share of fights lost.
	lossSpread = 0.12
	// boardShare is how much of the gold that buys no experience ends up on the board.
	// The rest goes on rerolls, the bench and savings.
	boardShare = 1.0 / 3
)

// pace is where the ordinary player stands in a round, before its fight.
type pace struct {
	// level goes on past the team size, which gives the last real one an end.
	round, level int
	// earned is all their gold so far.
	earned float64
	// stakes is the health that losing every fight so far would have cost.
	stakes float64
}

// paces yields the player's rounds in order.
func (g *Game) paces() iter.Seq[pace] {
	income, experience, damage := &g.Lobby.Income, &g.Lobby.Experience, &g.Lobby.Damage
	return func(yield func(pace) bool) {
		progress := 0.0 // Experience towards the next level.
		for p := (pace{round: 1, level: 1}); p.round <= longestMatch; p.round++ {
			interest := min(p.earned*(1-levellingShare)/float64(income.InterestPer), float64(income.MaxInterest))
			gold := float64(income.Rounds.At(p.round)) + interest + float64(income.Win+income.Streak.At(2))/2
			p.earned += gold
			if p.round > 1 {
				progress += float64(experience.PerRound) + gold*levellingShare/experience.goldEach()
			}
			for ; p.level <= MaxUnits && progress >= float64(experience.Levels.At(p.level)); p.level++ {
				progress -= float64(experience.Levels.At(p.level))
			}
			if !yield(p) {
				return
			}
			survivors := (min(p.level, g.TeamSize) + 1) / 2
			p.stakes += float64(damage.Base + (p.round-1)/damage.Every + survivors*damage.Survivor)
		}
	}
}

// goldEach returns the price of one point of experience.
func (e *Experience) goldEach() float64 { return float64(e.Price) / float64(e.Amount) }

// alive returns the share of players who are still in the match: those who lose less than
// health/stakes of their fights, where that share is normal about a half.
func (p pace) alive(rules *Lobby) float64 {
	return math.Erfc((0.5-float64(rules.Health)/p.stakes)/(lossSpread*math.Sqrt2)) / 2
}

// spare returns the gold earned so far, less the price of the experience that a level takes.
func (p pace) spare(rules *Lobby, level int) float64 {
	missing := -(p.round - 1) * rules.Experience.PerRound
	for below := 1; below < level; below++ {
		missing += rules.Experience.Levels.At(below)
	}
	return p.earned - float64(float64(max(missing, 0))*rules.Experience.goldEach())
}

// LevelChance estimates how often a player gets to a level: the share who are alive in the
// round by which they have earned its experience, and enough to field its gold.
func (g *Game) LevelChance(level Level) float64 {
	for p := range g.paces() {
		if p.spare(&g.Lobby, level.Size)*boardShare >= float64(level.Gold) {
			return p.alive(&g.Lobby)
		}
	}
	return 0
}

// shopsSeen returns how many shops the player has seen at each level, from the first, by the
// time that they leave a level. There is one a round and at least one a level, and at the
// last there are the rerolls.
func (g *Game) shopsSeen(level Level) []float64 {
	shops := make([]float64, level.Size)
	for p := range g.paces() {
		if p.level > level.Size {
			break
		}
		shops[p.level-1]++
	}
	for i := range shops {
		shops[i] = max(shops[i], 1)
	}
	shops[level.Size-1] += g.rerollGold(level) / float64(g.Shop.Reroll)
	return shops
}

// rerollGold returns what the player spends on rerolls at a level: as much as on their
// board. The most is what staying at that level until half of the players are out leaves
// them, or the worth of a two-star board if that is more.
func (g *Game) rerollGold(level Level) float64 {
	var last pace
	for last = range g.paces() {
		if last.alive(&g.Lobby) <= 0.5 {
			break
		}
	}
	board := g.twoStarGold(level.Size)
	most := max(last.spare(&g.Lobby, level.Size)-board, board)
	if level.Gold > 0 {
		return min(float64(level.Gold), most)
	}
	return most
}

// twoStarGold returns the worth of a full board of a level's average offers, at two stars.
func (g *Game) twoStarGold(level int) float64 {
	cost := 0.0
	for i, chance := range g.Shop.odds(level) {
		cost += float64(chance * float64(i+1))
	}
	return float64(3 * cost * float64(level))
}
