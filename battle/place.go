package battle

import (
	"slices"
	"sync"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/mechanics"
)

// spareTeams are for Place. A team is large, and a valuation places many thousands.
var spareTeams = sync.Pool{New: func() any { return new(team) }}

// Place returns a copy of a valid lineup in which every unit names the cell
// where a fight would start it.
func Place(g *game.Game, l game.Lineup) game.Lineup {
	t := spareTeams.Get().(*team)
	defer spareTeams.Put(t)
	t.build(g, l)
	placed := l.Clone()
	for i, unit := range t.units {
		unit.Cell = publicCell(t.members[i].start.cell)
		placed.Units[i] = unit
	}
	return placed
}

func publicCell(cell uint8) game.Cell {
	return game.Cell{Column: cell%mechanics.MaxSide + 1, Row: cell/mechanics.MaxSide + 1}
}

func boardCell(cell game.Cell) uint8 { return (cell.Row-1)*mechanics.MaxSide + cell.Column - 1 }

// place gives each member a cell on the first side: the one that its lineup
// names, or else the best free one for its role, dearer pieces choosing first.
func (t *team) place(board *mechanics.Board) {
	var taken uint64
	waiting := make([]*member, 0, game.MaxUnits)
	for i := range t.members {
		if cell := t.units[i].Cell; cell != (game.Cell{}) {
			t.members[i].start.cell = boardCell(cell)
			taken |= 1 << t.members[i].start.cell
		} else {
			waiting = append(waiting, &t.members[i])
		}
	}
	slices.SortStableFunc(waiting, func(a, b *member) int {
		if a.start.form.Role != b.start.form.Role {
			return int(a.start.form.Role) - int(b.start.form.Role)
		}
		return b.gold - a.gold
	})
	for _, m := range waiting {
		for _, cell := range board.Posts[m.start.form.Role] {
			if taken>>cell&1 == 0 {
				m.start.cell = cell
				taken |= 1 << cell
				break
			}
		}
	}
}
