package dataset

import (
	"strings"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/textfile"
)

const (
	maxListBytes = 64 << 20
	// maxListProblems ends the reading of a file that is plainly not a list.
	maxListProblems = 100
)

// ReadLineups reads a text file with a lineup on each line. Blank lines, and
// lines that start with #, are passed over. A line may be in double quotes, as
// a spreadsheet saves a cell that holds commas.
func ReadLineups(g *game.Game, path string) ([]game.Lineup, error) {
	text, err := textfile.Read(path, maxListBytes)
	if err != nil {
		return nil, err
	}
	var lineups []game.Lineup
	problems, number := fault.List{File: path}, 0
	for line := range strings.Lines(string(text)) {
		number++
		if line = strings.Trim(line, " \t\n,;"); line == "" || line[0] == '#' {
			continue
		}
		if len(line) > 1 && line[0] == '"' && line[len(line)-1] == '"' {
			line = strings.ReplaceAll(line[1:len(line)-1], `""`, `"`)
		}
		lineup, err := g.ParseLineup(line)
		if lineups = append(lineups, lineup); err != nil {
			if problems.Add(fault.Place{Line: number}, "%v", err); problems.Len() >= maxListProblems {
				break
			}
		}
	}
	if len(lineups) == 0 {
		problems.Add(fault.Place{}, "the file has no lineup")
	}
	if err := problems.Err(); err != nil {
		return nil, err
	}
	return lineups, nil
}
