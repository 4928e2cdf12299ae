package study

import (
	"cmp"
	"context"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/study/findings"
)

// Assess measures what each piece, trait, item, cost and star is worth on the field.
var Assess = &Stage{
	Name:    "assess",
	Purpose: "Measure what each piece, trait, item and cost is worth on the field",
	withFights: work{
		needs:  sceneFiles,
		makes:  files(valuesFile, holdersFile, stallsFile),
		run:    (*Study).assess,
		gather: (*Study).gatherVerdicts,
	},
	fit: func(b *budget) {
		const leastFightsEach = 50 // Fewer for each piece could show nothing.
		b.assess = analysis.Effort{
			Fights:     b.afford(0.13, 1, 0, b.assess.Fights),
			CaseFights: b.afford(0.015, 1, 0, b.assess.CaseFights),
			ItemFights: b.afford(0.01, max(1, len(b.game.Items)), 0, b.assess.ItemFights),
		}
		if b.assess.Fights < leastFightsEach*len(b.game.Pieces) {
			b.assess = analysis.Effort{}
		}
	},
	cost:    func(p *preset, g *game.Game) int { return p.assess.Cost(g) },
	implied: true,
}

// sceneFiles are those behind a Lab and a Scene.
var sceneFiles = files(poolFile, minedFile, fieldsFile, ModelFile, archetypesFile, matchupsFile, responsesFile)

// Scene returns what is played in the study's game. It reads the study's history, if that has not been.
func (s *Study) Scene(ctx context.Context) (analysis.Scene, error) {
	var errHistory error
	if s.History == nil {
		errHistory = s.ResolveHistory(ctx)
	}
	fields, errFields := s.Fields()
	metas, errMetas := s.Metas()
	finds, errFinds := s.Finds()
	scene := analysis.Scene{Fields: fields, Metas: metas, Finds: finds, History: s.History.Lineups()}
	return scene, cmp.Or(errHistory, errFields, errMetas, errFinds)
}

func (s *Study) assess(ctx context.Context) error {
	if s.preset.assess.Fights == 0 {
		return s.putAppraisal(new(analysis.Appraisal), 0)
	}
	fights := new(judge.Budget)
	lab, errLab := s.Lab("assess", fights)
	scene, errScene := s.Scene(ctx)
	if err := cmp.Or(errLab, errScene); err != nil {
		return err
	}
	appraisal, err := lab.Appraise(ctx, scene.Grounds(s.Game), s.preset.assess)
	if err != nil {
		return err
	}
	return s.putAppraisal(appraisal, fights.Spent())
}

// gatherVerdicts gives none if the budget left them out.
func (s *Study) gatherVerdicts(f *findings.Study) error {
	if f.AllDrawn {
		return nil
	}
	appraisal, err := s.Appraisal()
	if err == nil && appraisal.Assessments != nil {
		f.Verdicts, f.Stalls = analysis.Rule(s.Game, appraisal.Assessments, f.Metas, f.Band), appraisal.Stalls
	}
	return err
}
