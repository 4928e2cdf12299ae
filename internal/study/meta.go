package study

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/study/findings"
)

// Meta plays out each level by fights, in pieces and cells, and checks what comes of it.
var Meta = &Stage{
	Name:    "meta",
	Purpose: "Play out the meta of each level by fights, and check it",
	withFights: work{
		needs:  files(poolFile, minedFile, fieldsFile, ModelFile),
		makes:  files(archetypesFile, matchupsFile, responsesFile),
		run:    (*Study).solveMeta,
		gather: (*Study).gatherMetas,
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

func metaCost(p *preset, g *game.Game) int {
	if p.meta.Rounds == 0 {
		return 0
	}
	return len(g.Mining.Levels) * p.meta.Cost()
}

// fitMeta takes the largest of a few plans that a fifth of the budget pays for, or none.
func fitMeta(b *budget) {
	sketch := analysis.MetaPlan{
		Builds: 8, Fights: 12, Rounds: 1, Climbers: 1, Generations: 1, Checks: 1, Archetypes: 5, Margin: b.meta.Margin,
		Check: ga.HuntPlan{Generations: 1, Survivors: 2, Trial: 1, Confirm: 40},
	}
	once := func(meta analysis.MetaPlan) analysis.MetaPlan {
		meta.Checks = 1
		return meta
	}
	for _, meta := range []analysis.MetaPlan{b.meta, once(b.meta), presets[0].meta, once(presets[0].meta), sketch, {}} {
		if b.meta = meta; metaCost(&b.preset, b.game) <= b.fights/5 {
			return
		}
	}
}

func (s *Study) solveMeta(ctx context.Context) error {
	if s.preset.meta.Rounds == 0 {
		return s.putMetas(nil, 0)
	}
	budget := s.allow(metaCost)
	lab, errLab := s.stageLab("meta", budget)
	fields, errFields := s.Fields()
	finds, errFinds := s.Finds()
	if err := cmp.Or(errLab, errFields, errFinds); err != nil {
		return err
	}
	metas, err := lab.Metas(ctx, fields, finds, s.preset.meta)
	if err != nil && !errors.Is(err, judge.ErrSpent) {
		return err
	}
	return s.putMetas(metas, budget.Spent())
}

// gatherMetas sets what is played beside each meta.
func (s *Study) gatherMetas(f *findings.Study) (err error) {
	const playedArchetypes = 5
	if f.AllDrawn {
		return nil
	}
	isPlayed := func(field analysis.Field) bool { return field.Played != nil }
	if f.Metas, err = s.Metas(); err != nil || !slices.ContainsFunc(f.Fields, isPlayed) {
		return err
	}
	lab, err := s.Lab("played", new(judge.Budget))
	if err != nil {
		return err
	}
	for i := range f.Metas {
		lab.Beside(&f.Metas[i], f.FieldAt(f.Metas[i].Level).Played, playedArchetypes)
	}
	return nil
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
