package boards

import (
	"errors"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
)

// ReadList returns the lineups in a file, and notes on what it left out.
func ReadList(g *game.Game, file File) (lineups []game.Lineup, notes []string, err error) {
	l, err := NewFielder(g, Strict).findLayout(file, boardTerms)
	if err != nil {
		return nil, nil, err
	}
	var found problems
	for _, rows := range l.boards(l.Rows) {
		lineup, err := l.field(rows, l.place(rows[0]))
		if errors.Is(err, ErrEmpty) {
			continue
		}
		lineups = append(lineups, lineup)
		if !found.add(err) {
			break
		}
	}
	if err := found.err(file.Name); err != nil {
		return nil, nil, err
	} else if len(lineups) == 0 {
		return nil, nil, fault.Inputf("%s has no lineup", l.Sheet)
	}
	return lineups, slices.Concat(l.notes, l.fielder.Notes("lineups")), nil
}
