package dataset

import (
	"fmt"
	"io"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/parquet"
)

// measures holds the columns that follow a lineup's own.
type measures struct {
	Origin   string  `parquet:"origin,dict"`
	Strength float64 `parquet:"strength"`
	Margin   float64 `parquet:"margin"`
	Fights   int32   `parquet:"fights"`
	Plays    int32   `parquet:"plays"`
}

// WriteParquet writes rows as a table that pandas and DuckDB open as it is.
// The columns are listed in docs/files.md.
func WriteParquet(w io.Writer, g *game.Game, rows []Row) error {
	type record struct {
		parquet.Lineup
		measures
	}
	records := make([]record, len(rows))
	for i, row := range rows {
		records[i] = record{
			parquet.Describe(g, row.Lineup),
			measures{string(row.Origin), row.Strength, row.Margin, int32(row.Fights), int32(row.Plays)},
		}
	}
	return parquet.Write(w, records)
}

// ReadParquet returns the rows in the content of a file that WriteParquet wrote.
func ReadParquet(data []byte, g *game.Game) ([]Row, error) {
	type record struct {
		Text string `parquet:"lineup"`
		measures
	}
	records, err := parquet.Read[record](data)
	if err != nil {
		return nil, err
	}
	rows := make([]Row, len(records))
	for i, r := range records {
		lineup, err := g.ParseLineup(r.Text)
		if err != nil {
			return nil, fmt.Errorf("row %d: %w", i+1, err)
		}
		if !(r.Strength >= 0 && r.Strength <= 1 && r.Margin >= -1 && r.Margin <= 1 && r.Fights >= 0) {
			return nil, fmt.Errorf("row %d: strength %v, margin %v or fights %d is out of range",
				i+1, r.Strength, r.Margin, r.Fights)
		}
		rows[i] = Row{Entry{lineup, Origin(r.Origin)}, Label{r.Strength, r.Margin, int(r.Fights)}, int(r.Plays)}
	}
	return rows, nil
}
