package boards

import (
	"encoding/json"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/names"
)

// rules holds what fielding needs to know of a game, beyond its exported fields.
type rules struct {
	room, itemSlots int
	summons         names.Index[struct{}]
}

func rulesOf(g *game.Game) (r rules) {
	board := g.Mechanics().Board
	r.room = min(game.MaxUnits, board.Columns*board.Rows/2)
	r.itemSlots = g.ItemSlots()
	var file struct {
		Summons []struct {
			Name    string
			Aliases []string
		}
	}
	_ = json.Unmarshal(g.Resolved(), &file) // The game wrote this JSON itself.
	for _, summon := range file.Summons {
		for _, name := range append(summon.Aliases, summon.Name) {
			r.summons.Add(name, struct{}{})
		}
	}
	return r
}

func (r *rules) isSummon(name string) bool {
	_, ok := r.summons.Get(name)
	return ok
}
