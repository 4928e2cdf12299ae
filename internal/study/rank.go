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
		makes: rankFiles,
		run:   func(s *Study, ctx context.Context) error { return s.rank(ctx, nil, s.preset.rank) },
		again: (*Study).rankAgain,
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

var rankFiles = files(rankedFile, rankedLedger)

func rankCost(p *preset, g *game.Game) int {
	if p.rank.Top == 0 {
		return 0
	}
	return len(g.Mining.Levels) * p.rank.Cost(p.poolSize)
}

// rankAgain enters the earlier study's best too. Those, and the meta's builds, have had their cells searched.
func (s *Study) rankAgain(ctx context.Context, e *earlier) error {
	before, err := read(e.Study, rankedFile, decodeFinds)
	if err != nil {
		return err
	}
	plan := s.preset.rank
	if s.preset.meta.Rounds > 0 {
		plan.Generations = 0
	}
	return s.rank(ctx, e.patch.CarriedFinds(before), plan)
}

func (s *Study) rank(ctx context.Context, holders []analysis.Find, plan analysis.RankPlan) error {
	budget := new(judge.Budget)
	keeper, errKeeper := s.keeping(rankedLedger, budget)
	lab, errLab := s.Lab("rank", budget)
	fields, errFields := s.Fields()
	metas, errMetas := s.Metas()
	finds, errFinds := s.Finds()
	if err := cmp.Or(errKeeper, errLab, errFields, errMetas, errFinds); err != nil {
		return err
	}
	if lab.Judge = keeper; plan.Top == 0 {
		fields = nil
	} else {
		s.Progress.Start("Ranking each level's best", len(fields))
	}
	var ranked []analysis.Find
	for _, field := range fields {
		best, err := lab.Rank(ctx, field, analysis.MetaAt(metas, field.Level), slices.Concat(finds, holders), plan)
		if err != nil {
			return err
		}
		ranked = append(ranked, best...)
		s.Progress.Advance(1)
	}
	return cmp.Or(putTable(s, rankedLedger, keeper.Ledger(), 0), s.putFinds(rankedFile, ranked, budget.Spent()))
}

// standings returns those of the sweep's finds and the ranking together.
func (s *Study) standings(finds []analysis.Find, pool []dataset.Row) ([]findings.Standing, error) {
	ranked, err := read(s, rankedFile, decodeFinds)
	return findings.Standings(s.Game, slices.Concat(finds, ranked), pool), err
}
