package study

import (
	"context"
	"errors"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/study/findings"
)

// Meta groups the sweep's finds into archetypes, fights them against one
// another, and mines best responses to their equilibrium.
var Meta = &Stage{
	Name:    "meta",
	Purpose: "Fight the archetypes against one another, and mine best responses",
	withFights: work{
		needs: files(poolFile, minedFile, ModelFile),
		makes: files(archetypesFile, matchupsFile, responsesFile),
		run:   (*Study).solveMeta,
		gather: func(s *Study, f *findings.Study) (err error) {
			if !f.AllDrawn {
				f.Metas, err = s.Metas()
			}
			return err
		},
	},
	fit:     fitMeta,
	cost:    metaCost,
	implied: true,
}

const (
	archetypesFile = "archetypes.parquet"
	matchupsFile   = "matchups.parquet"
	responsesFile  = "responses.parquet"
)

func metaCost(p *plan, g *game.Game) int { return len(g.Mining.Levels) * p.metaCost }

// fitMeta takes the largest of a few plans that a tenth of the budget pays for, or none.
func fitMeta(b *budget) {
	brief := analysis.CounterPlan{Generations: 1, Survivors: 2, Trial: 1, Confirm: 40}
	sketch := plan{metaCost: 1000, meta: analysis.MetaPlan{
		Archetypes: 5, Rounds: 1, Margin: b.meta.Margin, Fights: 24, Search: brief, Check: brief,
	}}
	for _, p := range []plan{b.plan, presets[0], sketch, {}} {
		if metaCost(&p, b.game) <= b.fights/10 {
			b.meta, b.metaCost = p.meta, p.metaCost
			return
		}
	}
}

func (s *Study) solveMeta(ctx context.Context) error {
	if s.plan.meta.Rounds == 0 {
		return s.putMetas(nil, 0)
	}
	finds, err := s.Finds()
	if err != nil {
		return err
	}
	budget := s.allow(metaCost)
	lab, err := s.stageLab("meta", budget)
	if err != nil {
		return err
	}
	metas, err := lab.Metas(ctx, finds, s.plan.meta)
	if err != nil && !errors.Is(err, judge.ErrSpent) {
		return err
	}
	return s.putMetas(metas, budget.Spent())
}

// Metas returns the meta of each level, as far as the study's budget went.
func (s *Study) Metas() ([]analysis.Meta, error) {
	metas, err := read(s, archetypesFile, decodeArchetypes)
	if err != nil {
		return nil, err
	}
	if _, err := read(s, matchupsFile, partialMetas(metas).withMatchups); err != nil {
		return nil, err
	}
	return read(s, responsesFile, partialMetas(metas).withResponses)
}
