package report

import (
	"fmt"
	"strings"

	"github.com/lineuplab/muster/internal/format/sheet"
	"github.com/lineuplab/muster/internal/format/words"
)

// UnfoundSentence names the first few strong archetypes that history lacks. It is
// empty if history has too few boards of every level to tell.
func (f Study) UnfoundSentence() string {
	const shown = 4
	if !f.ComparesPlay() {
		return ""
	}
	unfound := f.Unfound()
	if unfound == nil {
		return "Every strong archetype is also seen among the " + f.Source() +
			" boards, where a level has enough of them."
	}
	var names []string
	for _, u := range unfound[:min(shown, len(unfound))] {
		name := fmt.Sprintf("%s at %s gold", u.Name, words.Count(u.Level.Gold))
		if !u.Settled {
			name += " (provisional)"
		}
		names = append(names, name)
	}
	if more := len(unfound) - shown; more > 0 {
		names = append(names, fmt.Sprintf("and %d more", more))
	}
	return "Strong in the solved meta, but hardly seen among the " + f.Source() + " boards: " +
		strings.Join(names, "; ") + "."
}

func (f Study) playedCSV() ([]byte, error) {
	var rows [][]string
	for _, m := range f.Metas {
		for _, p := range m.Played {
			rows = append(rows, levelCells(&m,
				sheet.Guard(p.Name), share(p.Share), share(p.Solved), sheet.Guard(f.Game.Format(p.Lineup))))
		}
	}
	return writeCSV("level_size,level_gold,archetype,played,solved,lineup", rows)
}
