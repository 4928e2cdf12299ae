package dataset

import (
	"fmt"
	"io"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/parquet"
)

// fightRecord is a row of a table of single fights.
type fightRecord struct {
	Lineup   string  `parquet:"lineup,dict"`
	Opponent string  `parquet:"opponent,dict"`
	Score    float32 `parquet:"score"`
	Margin   float32 `parquet:"margin"`
	Stale    bool    `parquet:"stale,optional"`
}

// WriteResults writes single fights as a Parquet table, with a row for each.
func WriteResults(w io.Writer, g *game.Game, results game.Results) error {
	texts := make([]string, len(results.Lineups))
	for i, l := range results.Lineups {
		texts[i] = g.Format(l)
	}
	records := make([]fightRecord, len(results.Fights))
	for i, f := range results.Fights {
		records[i] = fightRecord{texts[f.Lineup], texts[f.Opponent], f.Score, f.Margin, f.Stale}
	}
	return parquet.Write(w, records)
}

// ReadResults returns the fights in the content of a file that WriteResults wrote. It lists each lineup once.
func ReadResults(g *game.Game, data []byte) (results game.Results, err error) {
	records, err := parquet.Read[fightRecord](data)
	if err != nil {
		return results, err
	}
	indexes := map[string]int32{}
	indexOf := func(text string) int32 {
		index, known := indexes[text]
		if !known && err == nil {
			var l game.Lineup
			l, err = g.ParseLineup(text)
			index, results.Lineups = int32(len(results.Lineups)), append(results.Lineups, l)
			indexes[text] = index
		}
		return index
	}
	results.Fights = make([]game.Fight, len(records))
	for i, r := range records {
		results.Fights[i] = game.Fight{
			Lineup: indexOf(r.Lineup), Opponent: indexOf(r.Opponent), Score: r.Score, Margin: r.Margin, Stale: r.Stale,
		}
		if err != nil {
			return game.Results{}, fmt.Errorf("row %d: %w", i+1, err)
		} else if !(r.Score >= 0 && r.Score <= 1 && r.Margin >= -1 && r.Margin <= 1) {
			return game.Results{}, fmt.Errorf("row %d: score %v or margin %v is out of range", i+1, r.Score, r.Margin)
		}
	}
	return results, nil
}
