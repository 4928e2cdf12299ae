package study

import (
	"context"
	"errors"
	"slices"

	"github.com/lineuplab/muster/advisor"
	"github.com/lineuplab/muster/internal/format/parquet"
	"github.com/lineuplab/muster/internal/lobby"
	"github.com/lineuplab/muster/internal/standing"
	"github.com/lineuplab/muster/internal/stat"
)

// Seed returns the study's seed, or the one that was asked for in its place.
func (s *Study) Seed() uint64 { return s.settings.Seed }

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
	parquet.Lineup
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
	standings := standing.All(s.Game, finds, nil)
	var rows []reach
	fought := 0
	if s.plan.lobbies > 0 {
		s.progress.Start("Playing for the best lineups", len(standings)*s.plan.lobbies)
		rows, err = s.chase(ctx, standings, &countingJudge{judge: s.judge, fought: &fought, most: s.plan.most.reach})
	}
	if err != nil && !errors.Is(err, errSpent) {
		return err
	}
	return putTable(s.folder, reachFile, rows, fought)
}

// chase returns, with an error, the rows that it had finished.
func (s *Study) chase(ctx context.Context, standings []standing.Standing, judge *countingJudge) (rows []reach, err error) {
	series := lobby.Series{Game: s.Game, Judge: judge, Others: lobby.Bots(), Seed: s.seed("reach"), Workers: s.workers, Played: s.progress.Advance}
	for _, top := range standings {
		r, err := series.Chase(ctx, top.Best[0].Lineup, s.plan.lobbies)
		if err != nil {
			return rows, err
		}
		level := atLevel{int32(top.Level.Size), int32(top.Level.Gold)}
		rows = append(rows, reach{parquet.Describe(s.Game, r.Lineup), level, int32(r.Matches), r.Pieces, r.Stars, r.Placement.Value, r.Placement.Error})
	}
	return rows, nil
}

// reaches returns one for each standing from the first on, as far as the budget went.
func (s *Study) reaches(standings []standing.Standing) ([]lobby.Reach, error) {
	if s.Game.HistoryOnly {
		return nil, nil
	}
	rows, err := read(s.folder, reachFile, parquet.Read[reach])
	var reaches []lobby.Reach
	for _, top := range standings {
		if at := slices.IndexFunc(rows, func(r reach) bool { return r.level() == top.Level }); at >= 0 {
			r := rows[at]
			reaches = append(reaches, lobby.Reach{
				Lineup: top.Best[0].Lineup, Matches: int(r.Lobbies), Pieces: r.AllPieces, Stars: r.InFull,
				Placement: stat.Estimate{Value: r.Placement, Error: r.Error},
			})
		}
	}
	return reaches, err
}
