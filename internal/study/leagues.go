package study

import (
	"fmt"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/parquet"
)

// leagueBuild is a row of leagues.parquet. Its lists have a place for each earlier row of its level.
type leagueBuild struct {
	parquet.Lineup
	parquet.Level
	Wins   []float64 `parquet:"wins,list"`
	Fights []int32   `parquet:"fights,list"`
}

func (s *Study) leagueRows(metas []analysis.Meta) (rows []leagueBuild) {
	for _, m := range metas {
		for i, build := range m.League.Builds {
			row := leagueBuild{Lineup: parquet.Describe(s.Game, build), Level: parquet.At(m.Level)}
			for _, record := range m.League.Records[i] {
				row.Wins, row.Fights = append(row.Wins, record.Wins), append(row.Fights, int32(record.Fights))
			}
			rows = append(rows, row)
		}
	}
	return rows
}

func (metas partialMetas) withLeagues(g *game.Game, data []byte) ([]analysis.Meta, error) {
	rows, err := parquet.Read[leagueBuild](data)
	for i, row := range rows {
		build, err := g.ParseLineup(row.Text)
		if err != nil {
			return nil, fmt.Errorf("row %d: %w", i+1, err)
		}
		m := analysis.MetaAt(metas, row.OfGame())
		if m == nil || len(row.Wins) != len(m.League.Builds) || len(row.Fights) != len(row.Wins) {
			return nil, fmt.Errorf("row %d does not have a record against each earlier build of a meta's level", i+1)
		}
		var records []analysis.Record
		for j, wins := range row.Wins {
			records = append(records, analysis.Record{Wins: wins, Fights: int(row.Fights[j])})
		}
		m.League.Builds, m.League.Records = append(m.League.Builds, build), append(m.League.Records, records)
	}
	return metas, err
}
