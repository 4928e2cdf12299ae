package report

import (
	"slices"
	"strconv"
	"strings"

	"github.com/lineuplab/muster/internal/format/sheet"
	"github.com/lineuplab/muster/internal/study/findings"
)

func writeCSV(header string, rows [][]string) ([]byte, error) {
	return sheet.CSV(append([][]string{strings.Split(header, ",")}, rows...))
}

func share(x float64) string { return strconv.FormatFloat(x, 'f', 4, 64) }

func (f Study) lineupsCSV() ([]byte, error) {
	var rows [][]string
	for _, s := range f.Standings {
		for rank, find := range s.Best {
			l := find.Lineup
			rows = append(rows, slices.Concat([]string{
				strconv.Itoa(s.Level.Size), strconv.Itoa(s.Level.Gold), strconv.Itoa(rank + 1),
				sheet.Guard(f.Game.Format(l)), strings.Join(f.Game.FormatTraits(l), ", "), strconv.Itoa(f.Game.Gold(l)),
				share(find.Prediction()),
			}, winRateCells(find.Simulated), winRateCells(find.Field), chanceCells(s)))
		}
	}
	return writeCSV("level_size,level_gold,rank,lineup,traits,gold,predicted,simulated,low,high,fights,"+
		"field,field_low,field_high,field_fights,chance,rare", rows)
}

func (f Study) levelsCSV() ([]byte, error) {
	var rows [][]string
	for _, s := range f.Standings {
		field := []string{"", "", ""}
		if met := f.Opposition(s); met != nil {
			field = []string{share(s.Best[0].Field.Rate), met.Origin, strconv.Itoa(met.Lineups)}
		}
		rows = append(rows, slices.Concat([]string{
			strconv.Itoa(s.Level.Size), strconv.Itoa(s.Level.Gold),
			share(s.Strongest[0].Strength()), share(s.Single.Strength()),
			strconv.Itoa(s.Rivals), strconv.Itoa(s.Beaten), strconv.FormatBool(s.Saturated),
		}, field, chanceCells(s)))
	}
	return writeCSV("level_size,level_gold,sweep,single,rivals,beaten,saturated,"+
		"field,field_origin,field_lineups,chance,rare", rows)
}

// chanceCells fills the columns chance and rare.
func chanceCells(s findings.Standing) []string {
	return []string{share(s.Chance), strconv.FormatBool(s.Rare())}
}

func (f Study) accuracyCSV() ([]byte, error) {
	var rows [][]string
	for _, a := range f.Accuracies() {
		if a.Lineups > 0 {
			rows = append(rows, []string{
				a.Title, strconv.Itoa(a.Lineups), share(a.Within006),
				share(a.Within003), share(a.MAE), share(a.LabelSD),
			})
		}
	}
	return writeCSV("subset,lineups,within_006,within_003,mae,label_sd", rows)
}
