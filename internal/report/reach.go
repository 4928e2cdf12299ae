package report

import (
	"fmt"
	"strconv"

	"github.com/lineuplab/muster/internal/format/sheet"
	"github.com/lineuplab/muster/internal/lobby"
)

// AssumedOdds is the caution for matches of a game whose file has no shop.
const AssumedOdds = "The game file gives no shop odds, so these matches use Muster's default curve."

// ChancePlacement writes the mean placement of players who are all alike.
func (f Study) ChancePlacement() string {
	return fmt.Sprintf("%.1f", float64(f.Game.Lobby.Players+1)/2)
}

// Placement writes that of the bot which went for a lineup.
func (f Study) Placement(r lobby.Reach) Ranged {
	e := r.Placement.Estimate().Within(1, float64(f.Game.Lobby.Players))
	return Ranged{fmt.Sprintf("%.1f", e.Value), fmt.Sprintf("%.1f–%.1f", e.Low, e.High)}
}

func (f Study) reachCSV() ([]byte, error) {
	var rows [][]string
	for i, r := range f.Reaches {
		s := f.Standings[i]
		rows = append(rows, append([]string{
			sheet.Guard(f.Game.Format(r.Lineup)), strconv.Itoa(f.Game.Gold(r.Lineup)), strconv.Itoa(r.Matches),
			share(r.Pieces), share(r.Stars), share(r.Placement.Value),
			strconv.Itoa(s.Level.Size), strconv.Itoa(s.Level.Gold),
		}, chanceCells(s)...))
	}
	return writeCSV("lineup,gold,lobbies,all_pieces,in_full,placement,level_size,level_gold,chance,rare", rows)
}
