package advisor

import (
	"math"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/lobby/inventory"
)

// What the one-step estimates below leave out.
const (
	// levelWorth multiplies a level's gain, since it brings dearer offers too.
	levelWorth = 2
	// discovery is what new offers gain, in log-odds, through pieces not yet fielded.
	discovery = 0.01
	// impatience is above 1 because a star that is far off may never come.
	impatience = 1.3
)

// spend chooses between saving, new offers and experience.
func (t *turn) spend() Action {
	g, s, gold := t.game, &t.state, t.trade.Gold
	reserve := inventory.Reserve(g, s.Health)
	canReroll := gold-g.Shop.Reroll >= max(reserve, t.dearestHoped())
	if s.Level == g.TeamSize {
		return choose(canReroll, Reroll)
	}
	step, price := g.Lobby.Experience.Price, inventory.LevelPrice(g, s.Level, s.Experience)
	switch {
	case inventory.CheapLevel(g, s.Level, s.Experience, gold) && g.Slots(t.trade.Units) > s.Level:
		return BuyExperience
	case !canReroll && gold-step < reserve:
		return End
	case reserve == 0 && gold < price: // There may be no later round in which to finish the level.
		return choose(canReroll, Reroll)
	case t.rerollGain()/float64(g.Shop.Reroll) > levelWorth*t.levelGain()/float64(price):
		return choose(canReroll, Reroll)
	}
	return choose(gold-step >= reserve || gold-price >= reserve/2, BuyExperience)
}

func choose(possible bool, action Action) Action {
	if possible {
		return action
	}
	return End
}

// dearestHoped is the gold without which new offers would be of little use.
func (t *turn) dearestHoped() (cost int) {
	for _, u := range t.hoped.Units {
		cost = max(cost, t.game.Pieces[u.Piece].Cost)
	}
	return cost
}

// odds returns a board's log-odds of winning at a level. Unlike win rates,
// gains in them add up, and do not vanish for a board that is far ahead.
func (t *turn) odds(l game.Lineup, level int) float64 {
	const edge = 1e-9
	strength := min(max(t.model.LevelStrength(l, level), edge), 1-edge)
	return math.Log(strength / (1 - strength))
}

// rerollGain returns what new offers should add to the board, in log-odds. Each
// copy counts for its share of the next star.
func (t *turn) rerollGain() float64 {
	board, level := t.state.Board.Clone(), t.state.Level
	now, gain := t.odds(board, level), 0.0
	for i, u := range board.Units {
		missing := inventory.MergeCount*inventory.Copies(u) - inventory.Count(t.trade.Units, u.Piece)
		if missing > 0 && t.wants(u.Piece) {
			board.Units[i].Star++
			gain += t.chance(u.Piece, level) * (t.odds(board, level) - now) / math.Pow(float64(missing), impatience)
			board.Units[i].Star--
		}
	}
	return float64(t.game.Shop.Offers)*gain + discovery
}

// levelGain returns what one more unit would add to the board, in log-odds. A
// second of its own weakest stands in for one that is still to be bought.
func (t *turn) levelGain() float64 {
	board, level := t.state.Board.Clone(), t.state.Level+1
	if len(board.Units) == 0 {
		return 0
	}
	weakest := slices.MinFunc(board.Units, func(a, b game.Unit) int {
		return t.game.SellPrice(a) - t.game.SellPrice(b)
	})
	now, best := t.odds(board, level), math.Inf(-1)
	benched := inventory.Without(t.trade.Units, board.Units)
	for _, u := range append(benched, game.Unit{Piece: weakest.Piece, Star: weakest.Star}) {
		u.Cell = game.Cell{}
		if larger := board.WithUnits(append(board.Units, u)); t.game.Size(larger) <= level {
			best = max(best, t.odds(larger, level))
		}
	}
	if math.IsInf(best, -1) { // Only large pieces are at hand, and one more slot fits none.
		return 0
	}
	return best - now
}
