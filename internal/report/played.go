package report

import (
	"fmt"

	"github.com/lineuplab/muster/internal/format/sheet"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/study/findings"
)

// UnfoundSentence names the first few strong archetypes that history lacks. It is
// empty if history has too few boards of every level to tell.
func (f Study) UnfoundSentence() findings.Text {
	const shown = 4
	if !f.ComparesPlay() {
		return nil
	}
	unfound, source := f.Unfound(), plain(f.Source())
	if unfound == nil {
		return say("Every strong archetype is also seen among the {} boards, where a level has enough of them.", source)
	}
	var names []text
	for _, u := range unfound[:min(shown, len(unfound))] {
		name := say("{} at {} gold", findings.ArchetypeTopic(u.Level, u.Name).Text(), plain(words.Count(u.Level.Gold)))
		if !u.Settled {
			name = say("{} (provisional)", name)
		}
		names = append(names, name)
	}
	if more := len(unfound) - shown; more > 0 {
		names = append(names, plain(fmt.Sprintf("and %d more", more)))
	}
	return say("Strong in the solved meta, but hardly seen among the {} boards: {}.",
		source, findings.Join("; ", names...))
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
