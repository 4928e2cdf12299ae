package report

import (
	"slices"
	"strconv"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/format/sheet"
	"github.com/lineuplab/muster/internal/stat"
)

// levelCells starts a row of a table that has all levels.
func levelCells(m *analysis.Meta, cells ...string) []string {
	return append([]string{strconv.Itoa(m.Level.Size), strconv.Itoa(m.Level.Gold)}, cells...)
}

func winRateCells(w analysis.WinRate) []string {
	if w.Fights == 0 {
		return []string{"", "", "", "0"}
	}
	return append(estimateCells(w.Estimate()), strconv.Itoa(w.Fights))
}

func estimateCells(e stat.Estimate) []string {
	return []string{share(e.Value), share(e.Low), share(e.High)}
}

func (f Study) metaCSV() ([]byte, error) {
	var rows [][]string
	for _, m := range f.Metas {
		c := m.Challenger()
		rows = append(rows, slices.Concat(
			levelCells(&m, strconv.Itoa(len(m.Archetypes))), estimateCells(m.Viable),
			[]string{
				strconv.Itoa(len(m.Responses)), share(m.Margin),
				strconv.FormatBool(m.Settled()), sheet.Guard(f.Game.Format(c.Lineup)),
			},
			winRateCells(c.WinRate), chanceCells(f.StandingAt(m.Level)),
		))
	}
	return writeCSV(
		"level_size,level_gold,archetypes,viable,viable_low,viable_high,"+
			"rounds,margin,settled,challenger,win_rate,low,high,fights,chance,rare",
		rows)
}

func (f Study) archetypesCSV() ([]byte, error) {
	var rows [][]string
	for _, m := range f.Metas {
		for _, a := range m.Archetypes {
			played := []string{"", ""}
			if a.Played != nil {
				played = []string{share(*a.Played), strconv.FormatBool(a.Unfound())}
			}
			rows = append(rows, slices.Concat(
				levelCells(&m, sheet.Guard(a.Name)), estimateCells(a.Share),
				[]string{
					strconv.Itoa(a.Mined), strconv.Itoa(len(a.Builds)), sheet.Guard(f.Game.Format(a.Builds[0].Lineup)),
					strconv.FormatBool(m.Settled()),
				},
				played, chanceCells(f.StandingAt(m.Level)),
			))
		}
	}
	return writeCSV(
		"level_size,level_gold,archetype,share,low,high,mined,builds,lineup,settled,played,unfound,chance,rare", rows)
}

func (f Study) matchupsCSV() ([]byte, error) {
	var rows [][]string
	for _, m := range f.Metas {
		for i, a := range m.Archetypes {
			for j, opponent := range m.Archetypes {
				if i != j {
					rows = append(rows, slices.Concat(
						levelCells(&m, sheet.Guard(a.Name), sheet.Guard(opponent.Name)), winRateCells(m.Matchups[i][j]),
						[]string{string(m.Edge(i, j))},
					))
				}
			}
		}
	}
	return writeCSV("level_size,level_gold,archetype,opponent,win_rate,low,high,fights,edge", rows)
}
