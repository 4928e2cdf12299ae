package dataset

import (
	"strings"

	"github.com/lineuplab/muster/dataset/internal/boards"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
)

// Given is the origin of a lineup that came with the user's own label.
const Given Origin = "given"

// ReadLabels reads a user's own labels: a table of lineups with win rates, or
// with wins and games, as docs/matches.md describes. The path names a Parquet,
// CSV or Excel file, or a folder of such parts. A row's Fights is 0 and its
// Margin NaN where they are not given. The notes say, in sentences, what was
// left out or assumed.
func ReadLabels(g *game.Game, path string) (rows []Row, notes []string, err error) {
	parts, err := boards.LabelFiles(path)
	if err != nil {
		return nil, nil, err
	}
	labels, notes, err := boards.ReadLabels(g, parts)
	if err != nil {
		return nil, nil, err
	} else if len(labels) == 0 {
		sentences := append([]string{path + " has no lineup with a win rate."}, notes...)
		return nil, nil, fault.Inputf("%s", strings.Join(sentences, " "))
	}
	rows = make([]Row, len(labels))
	for i, l := range labels {
		rows[i] = Row{Entry: Entry{l.Lineup, Given}, Label: Label{Strength: l.Rate, Margin: l.Margin, Fights: l.Fights}}
	}
	return rows, notes, nil
}
