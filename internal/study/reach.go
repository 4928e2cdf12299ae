package study

import (
	"context"
	"errors"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/parquet"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/lobby"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/internal/study/findings"
)

// Reach has a bot go for the best lineup of each level, in lobbies of other bots.
var Reach = &Stage{
	Name:    "reach",
	Purpose: "Have bots play for the best lineups, to see if they can be had",
	withFights: work{
		needs:  files(minedFile).and(rankFiles),
		makes:  files(reachFile),
		run:    (*Study).chase,
		gather: (*Study).gatherReaches,
	},
	fit: func(b *budget) {
		const leastLobbies = 5 // Fewer could show nothing.
		b.lobbies = b.afford(0.01, len(b.game.Mining.Levels)*lobbyFights, 0, b.lobbies)
		if b.lobbies < leastLobbies {
			b.lobbies = 0
		}
	},
	cost:    reachCost,
	implied: true,
}

const reachFile = "reach.parquet"

// lobbyFights is about the most fights that one lobby takes.
const lobbyFights = 160

func reachCost(p *preset, g *game.Game) int { return p.lobbies * len(g.Mining.Levels) * lobbyFights }

// reach is a row of reach.parquet.
type reach struct {
	parquet.Lineup
	parquet.Level
	Lobbies   int32   `parquet:"lobbies"`
	AllPieces float64 `parquet:"all_pieces"`
	InFull    float64 `parquet:"in_full"`
	Placement float64 `parquet:"placement"`
	Error     float64 `parquet:"placement_error"`
}

func (s *Study) chase(ctx context.Context) error {
	if s.preset.lobbies == 0 {
		return putTable[reach](s, reachFile, nil, 0)
	}
	finds, err := s.Finds()
	if err != nil {
		return err
	}
	standings, err := s.standings(finds, nil)
	if err != nil {
		return err
	}
	budget := s.allow(reachCost)
	s.Progress.Start("Playing for the best lineups", len(standings)*s.preset.lobbies)
	series := lobby.Series{
		Game: s.Game, Judge: budget.Before(s.Session.Judge), Others: lobby.Bots(),
		Seed: s.Seed("reach"), Workers: s.Workers, Played: s.Progress.Advance,
	}
	var rows []reach
	for _, top := range standings {
		r, err := series.Chase(ctx, top.Best[0].Lineup, s.preset.lobbies)
		if errors.Is(err, judge.ErrSpent) {
			break
		} else if err != nil {
			return err
		}
		rows = append(rows, reach{
			Lineup: parquet.Describe(s.Game, r.Lineup), Level: parquet.At(top.Level), Lobbies: int32(r.Matches),
			AllPieces: r.Pieces, InFull: r.Stars, Placement: r.Placement.Value, Error: r.Placement.Error,
		})
	}
	return putTable(s, reachFile, rows, budget.Spent())
}

// gatherReaches gives one for each standing from the first on, as far as the budget went.
func (s *Study) gatherReaches(f *findings.Study) error {
	rows, err := readTable[reach](s, reachFile)
	if f.AllDrawn {
		return err
	}
	for _, top := range f.Standings {
		if at := slices.IndexFunc(rows, func(r reach) bool { return r.OfGame() == top.Level }); at >= 0 {
			r := rows[at]
			f.Reaches = append(f.Reaches, lobby.Reach{
				Lineup: top.Best[0].Lineup, Matches: int(r.Lobbies), Pieces: r.AllPieces, Stars: r.InFull,
				Placement: stat.Measure{Value: r.Placement, Error: r.Error},
			})
		}
	}
	return err
}
