package dataset

import (
	"github.com/lineuplab/muster/dataset/internal/boards"
	"github.com/lineuplab/muster/game"
)

// ReadLineups reads a list of lineups: a text file with one on each line, or a
// table in any of the layouts of docs/matches.md. A name that g lacks is an
// error. Empty lineups are left out and oversized ones cut down, and the notes
// say so in sentences.
func ReadLineups(g *game.Game, path string) (lineups []game.Lineup, notes []string, err error) {
	file, err := boards.Open(path)
	if err != nil {
		return nil, nil, err
	}
	return boards.ReadList(g, file)
}
