package study

import (
	"cmp"
	"context"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/study/findings"
)

// Rank searches the cells of each level's best lineups, and orders them by their fights against its field.
var Rank = &Stage{
	Name:    "rank",
	Purpose: "Place each level's best lineups, and rank them against its field",
	withFights: work{
		needs: sceneFiles,
		makes: files(rankedFile),
		run:   (*Study).rank,
		gather: func(s *Study, f *findings.Study) (err error) {
			f.Standings, err = s.standings(f.Finds, f.Pool)
			return err
		},
	},
	fit: func(b *budget) {
		const leastFights = 20
		levels := len(b.game.Mining.Levels)
		b.rank.Top = b.afford(0.04, levels*b.rank.Cost(b.poolSize)/b.rank.Top, 1, b.rank.Top)
		if rankCost(&b.preset, b.game) > b.fights/25 {
			b.rank.Generations, b.rank.Fights = 0, b.afford(0.01, levels, leastFights, b.rank.Fights)
		}
		if rankCost(&b.preset, b.game) > b.fights/15 {
			b.rank = analysis.RankPlan{}
		}
	},
	cost:    rankCost,
	implied: true,
}

const rankedFile = "ranked.parquet"

func rankCost(p *preset, g *game.Game) int {
	if p.rank.Top == 0 {
		return 0
	}
	return len(g.Mining.Levels) * p.rank.Cost(p.poolSize)
}

func (s *Study) rank(ctx context.Context) error {
	if s.preset.rank.Top == 0 {
		return s.putFinds(rankedFile, nil, 0)
	}
	budget := new(judge.Budget)
	lab, errLab := s.Lab("rank", budget)
	fields, errFields := s.Fields()
	metas, errMetas := s.Metas()
	finds, errFinds := s.Finds()
	if err := cmp.Or(errLab, errFields, errMetas, errFinds); err != nil {
		return err
	}
	s.Progress.Start("Ranking each level's best", len(fields))
	var ranked []analysis.Find
	for _, field := range fields {
		best, err := lab.Rank(ctx, field, analysis.MetaAt(metas, field.Level), finds, s.preset.rank)
		if err != nil {
			return err
		}
		ranked = append(ranked, best...)
		s.Progress.Advance(1)
	}
	return s.putFinds(rankedFile, ranked, budget.Spent())
}

// standings returns those of the sweep's finds and the ranking together.
func (s *Study) standings(finds []analysis.Find, pool []dataset.Row) ([]findings.Standing, error) {
	ranked, err := read(s, rankedFile, decodeFinds)
	return findings.Standings(s.Game, slices.Concat(finds, ranked), pool), err
}
