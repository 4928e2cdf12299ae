package report

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/internal/table"
)

// writeCSV starts with a byte order mark, without which Excel misreads UTF-8.
func writeCSV(header string, rows [][]string) ([]byte, error) {
	out := bytes.NewBufferString("\ufeff" + header + "\n")
	err := csv.NewWriter(out).WriteAll(rows)
	return out.Bytes(), err
}

// text keeps a spreadsheet from taking a name for a formula.
func text(s string) string {
	if s != "" && strings.ContainsAny(s[:1], "=+-@\t\r") {
		return "'" + s
	}
	return s
}

func share(x float64) string { return strconv.FormatFloat(x, 'f', 4, 64) }

func usageCSV(usages []analysis.Usage) ([]byte, error) {
	var rows [][]string
	for _, u := range usages {
		rows = append(rows, []string{
			text(u.Name), text(u.Peers), string(u.Verdict), share(u.Mined), strconv.Itoa(u.Lineups),
			share(u.PeerMean), share(u.Uncorrected), share(u.Top), share(u.Played),
		})
	}
	return writeCSV("name,peers,verdict,usage,lineups,peer_mean,uncorrected,top,played", rows)
}

func (f *Findings) lineupsCSV() ([]byte, error) {
	var rows [][]string
	for _, s := range f.Standings {
		for rank, find := range s.Best {
			low, high := stat.Wilson(find.Simulated, find.Fights)
			rows = append(rows, []string{
				strconv.Itoa(s.Level.Size), strconv.Itoa(s.Level.Gold), strconv.Itoa(rank + 1),
				text(f.Game.Format(find.Lineup)), strings.Join(table.Traits(f.Game, find.Lineup), ", "), strconv.Itoa(f.Game.Gold(find.Lineup)),
				share(find.Predicted), share(find.Simulated), share(low), share(high), strconv.Itoa(find.Fights),
			})
		}
	}
	return writeCSV("level_size,level_gold,rank,lineup,traits,gold,predicted,simulated,low,high,fights", rows)
}

func (f *Findings) levelsCSV() ([]byte, error) {
	var rows [][]string
	for _, s := range f.Standings {
		rows = append(rows, []string{
			strconv.Itoa(s.Level.Size), strconv.Itoa(s.Level.Gold), share(s.Best[0].Simulated), share(s.Single.Simulated),
			strconv.Itoa(s.Rivals), strconv.Itoa(s.Beaten), strconv.FormatBool(s.Saturated),
		})
	}
	return writeCSV("level_size,level_gold,sweep,single,rivals,beaten,saturated", rows)
}

func (f *Findings) accuracyCSV() ([]byte, error) {
	var rows [][]string
	for _, a := range f.Accuracies() {
		rows = append(rows, []string{a.Title, strconv.Itoa(a.Lineups), share(a.Within006), share(a.Within003), share(a.MAE), share(a.LabelSD)})
	}
	return writeCSV("subset,lineups,within_006,within_003,mae,label_sd", rows)
}
