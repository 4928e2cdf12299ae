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
		makes:  metaFiles,
		run:    (*Study).foundLeagues,
		again:  (*Study).resumeLeagues,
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
	leaguesFile    = "leagues.parquet"
)

var metaFiles = files(archetypesFile, matchupsFile, responsesFile, leaguesFile)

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

func (s *Study) foundLeagues(ctx context.Context) error {
	fields, err := s.Fields()
	if err != nil {
		return err
	}
	return s.solveMeta(ctx, fields, s.preset.meta, s.Seed("meta"))
}

// resumeLeagues starts from the earlier study's metas, and so needs fewer rounds. The checks are as thorough as ever.
func (s *Study) resumeLeagues(ctx context.Context, e *earlier) error {
	fields, errFields := s.Fields()
	before, errBefore := e.Metas()
	if err := cmp.Or(errFields, errBefore); err != nil {
		return err
	}
	plan := s.preset.meta
	plan.Rounds = (plan.Rounds + 1) / 2
	return s.solveMeta(ctx, e.patch.WithMetas(fields, before), plan, s.laterSeed("meta"))
}

func (s *Study) solveMeta(ctx context.Context, fields []analysis.Field, plan analysis.MetaPlan, seed uint64) error {
	if plan.Rounds == 0 {
		return s.putMetas(nil, 0)
	}
	budget := s.allow(metaCost)
	lab, errLab := s.stageLab("meta", budget)
	finds, errFinds := s.Finds()
	if err := cmp.Or(errLab, errFinds); err != nil {
		return err
	}
	lab.Seed = seed
	metas, err := lab.Metas(ctx, fields, finds, plan)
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
	if _, err := read(s, leaguesFile, partialMetas(metas).withLeagues); err != nil {
		return nil, err
	}
	return read(s, responsesFile, partialMetas(metas).withResponses)
}
