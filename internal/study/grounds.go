package study

import (
	"fmt"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/parquet"
)

const groundsFile = "grounds.parquet"

// groundBoard is a row of grounds.parquet. One that only supplies a trait has no share.
type groundBoard struct {
	parquet.Lineup
	parquet.Level
	Share *float64 `parquet:"share,optional"`
	// The rest are the level's.
	Phase  int32   `parquet:"phase"`
	Weight float64 `parquet:"weight"`
	Played bool    `parquet:"played"`
}

func (s *Study) putGrounds(grounds []analysis.Ground) error {
	var rows []groundBoard
	for _, ground := range grounds {
		add := func(l game.Lineup, share *float64) {
			rows = append(rows, groundBoard{
				parquet.Describe(s.Game, l), parquet.At(ground.Level), share,
				int32(ground.Phase), ground.Weight, ground.Played,
			})
		}
		for _, board := range ground.Boards {
			add(board.Lineup, &board.Share)
		}
		for _, other := range ground.Others {
			add(other, nil)
		}
	}
	return putTable(s, groundsFile, rows, 0)
}

func decodeGrounds(g *game.Game, data []byte) (grounds []analysis.Ground, err error) {
	rows, err := parquet.Read[groundBoard](data)
	for i, row := range rows {
		lineup, err := g.ParseLineup(row.Text)
		if err != nil {
			return nil, fmt.Errorf("row %d: %w", i+1, err)
		}
		if i == 0 || row.Level != rows[i-1].Level {
			grounds = append(grounds, analysis.Ground{
				Level: row.OfGame(), Phase: analysis.Phase(row.Phase), Weight: row.Weight, Played: row.Played,
			})
		}
		if ground := &grounds[len(grounds)-1]; row.Share == nil {
			ground.Others = append(ground.Others, lineup)
		} else {
			ground.Boards = append(ground.Boards, game.Build{Lineup: lineup, Share: *row.Share})
		}
	}
	return grounds, err
}
