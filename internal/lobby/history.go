package lobby

import (
	"fmt"
	"strconv"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/sheet"
)

// History writes the final boards of a series as a match table. Its column
// "bot" is what marks them as bot-played. Match ids hold the seed, so that the
// files of several series can be joined.
func (s *Series) History(records []Record) ([]byte, error) {
	rows := [][]string{{"match", "player", "bot", "placement", "round", "lineup"}}
	for i, record := range records {
		for seat, finish := range record.Finishes {
			rows = append(rows, []string{
				fmt.Sprintf("lobby-%d-%d", s.Seed, i+1), strconv.Itoa(seat + 1), string(record.Kinds[seat]),
				strconv.Itoa(finish.Placement), strconv.Itoa(finish.Round), sheet.Guard(s.Game.Format(finish.Lineup)),
			})
		}
	}
	return sheet.CSV(rows)
}

// Usage returns, for each piece and each trait, the share of final boards that
// field it or have it active.
func Usage(g *game.Game, records []Record) (pieces, traits []float64) {
	pieces, traits = make([]float64, len(g.Pieces)), make([]float64, len(g.Traits))
	boards := 0.0
	for _, record := range records {
		for _, finish := range record.Finishes {
			boards++
			for i, u := range finish.Lineup.Units {
				if !(game.Lineup{Units: finish.Lineup.Units[:i]}).Has(u.Piece) {
					pieces[u.Piece]++
				}
			}
			for _, active := range g.ActiveTraits(finish.Lineup) {
				traits[active.Trait]++
			}
		}
	}
	for _, shares := range [][]float64{pieces, traits} {
		for i := range shares {
			shares[i] /= max(boards, 1)
		}
	}
	return pieces, traits
}
