package advisor

import (
	"sync"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/model"
)

// Advisor gives advice from one model. It is safe for concurrent use.
type Advisor struct {
	model *model.Model
	game  *game.Game
	finds []model.Find
	// ofCost counts the pieces of each cost that shops sell.
	ofCost   map[int]int
	searches sync.Pool
}

// New returns an advisor for a model's game.
func New(m *model.Model) *Advisor {
	a := &Advisor{model: m, game: m.Game(), finds: m.Finds(), ofCost: map[int]int{}}
	for _, piece := range a.game.Pieces {
		a.ofCost[piece.Cost]++
	}
	for _, id := range a.game.Mining.Without {
		a.ofCost[a.game.Pieces[id].Cost]--
	}
	return a
}

// Model returns the advisor's model.
func (a *Advisor) Model() *model.Model { return a.model }

// chance returns the chance that one offer at a level is a given piece.
func (a *Advisor) chance(piece game.PieceID, level int) float64 {
	cost := a.game.Pieces[piece].Cost
	return a.game.Shop.Odds[min(level, a.game.TeamSize)-1][cost-1] / float64(max(a.ofCost[cost], 1))
}
