package study

import (
	"context"
	"slices"

	"github.com/lineuplab/muster/advisor"
	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/internal/lobby"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/internal/table"
)

// Judge returns who decides the study's fights.
func (s *Study) Judge() battle.Judge { return s.judge }

// Advisor returns an advisor with the study's preferred model.
func (s *Study) Advisor() (*advisor.Advisor, error) {
	all, err := s.models()
	if err != nil {
		return nil, err
	}
	m, err := all.of("")
	if err != nil {
		return nil, err
	}
	return advisor.New(m), nil
}

// reach is a row of reach.parquet.
type reach struct {
	table.Lineup
	atLevel
	Lobbies   int32   `parquet:"lobbies"`
	AllPieces float64 `parquet:"all_pieces"`
	InFull    float64 `parquet:"in_full"`
	Placement float64 `parquet:"placement"`
	Error     float64 `parquet:"placement_error"`
}

// Reach has a bot go for the best lineup of each level, in lobbies of other bots.
func (s *Study) Reach(ctx context.Context) error {
	if s.Game.HistoryOnly || s.done(reachFile) {
		return nil
	}
	finds, err := read(s.folder, minedFile, s.decodeFinds)
	if err != nil {
		return err
	}
	standings := analysis.Standings(s.Game, finds, nil)
	s.progress.Start("Playing for the best lineups", len(standings)*s.plan.lobbies)
	series := lobby.Series{Game: s.Game, Judge: s.judge, Others: lobby.Bots(), Seed: s.seed("reach"), Workers: s.workers, Played: s.progress.Advance}
	rows, fought := make([]reach, len(standings)), 0
	for i, standing := range standings {
		r, fights, err := series.Chase(ctx, standing.Best[0].Lineup, s.plan.lobbies)
		if err != nil {
			return err
		}
		level := atLevel{int32(standing.Level.Size), int32(standing.Level.Gold)}
		rows[i] = reach{table.Describe(s.Game, r.Lineup), level, int32(r.Matches), r.Pieces, r.Stars, r.Placement.Value, r.Placement.Error}
		fought += fights
	}
	return putTable(s.folder, reachFile, rows, fought)
}

// reaches returns one for each standing, or none if the study cannot simulate.
func (s *Study) reaches(standings []analysis.Standing) ([]lobby.Reach, error) {
	if s.Game.HistoryOnly {
		return nil, nil
	}
	rows, err := read(s.folder, reachFile, table.Read[reach])
	var reaches []lobby.Reach
	for _, standing := range standings {
		if at := slices.IndexFunc(rows, func(r reach) bool { return r.level() == standing.Level }); at >= 0 {
			r := rows[at]
			reaches = append(reaches, lobby.Reach{
				Lineup: standing.Best[0].Lineup, Matches: int(r.Lobbies), Pieces: r.AllPieces, Stars: r.InFull,
				Placement: stat.Estimate{Value: r.Placement, Error: r.Error},
			})
		}
	}
	return reaches, err
}
