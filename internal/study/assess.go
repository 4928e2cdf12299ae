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
		makes:  assessFiles,
		run:    func(s *Study, ctx context.Context) error { return s.assess(ctx, nil) },
		again:  (*Study).assess,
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

var assessFiles = files(valuesFile, holdersFile, stallsFile, groundsFile, valuesLedger)

// sceneFiles are those behind a Lab and a Scene.
var sceneFiles = files(poolFile, minedFile, fieldsFile, ModelFile).and(metaFiles)

// Scene returns what is played in the study's game, and the grounds that its values were measured on.
// It reads the study's history, if that has not been.
func (s *Study) Scene(ctx context.Context) (analysis.Scene, error) {
	scene, err := s.unsurveyedScene(ctx)
	if err == nil {
		scene.Surveyed, err = read(s, groundsFile, decodeGrounds)
	}
	return scene, err
}

func (s *Study) unsurveyedScene(ctx context.Context) (analysis.Scene, error) {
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

// assess keeps the grounds and the fights of an earlier study, which may be nil, as far as they still hold.
func (s *Study) assess(ctx context.Context, e *earlier) error {
	fights := new(judge.Budget)
	keeper, errKeeper := s.keeping(valuesLedger, fights)
	lab, errLab := s.Lab(surveyPurpose, fights)
	scene, errScene := s.unsurveyedScene(ctx)
	if err := cmp.Or(errKeeper, errLab, errScene); err != nil {
		return err
	}
	fielded := scene.Grounds(s.Game)
	grounds, appraisal := fielded, new(analysis.Appraisal)
	if e != nil {
		before, err := read(e.Study, groundsFile, decodeGrounds)
		if err != nil {
			return err
		}
		grounds = e.patch.Regrounded(before, fielded)
	}
	if lab.Judge = keeper; s.preset.assess.Fights > 0 {
		var err error
		if appraisal, err = lab.AppraiseOn(ctx, grounds, fielded, s.preset.assess); err != nil {
			return err
		}
	}
	return cmp.Or(s.putGrounds(grounds), putTable(s, valuesLedger, keeper.Ledger(), 0),
		s.putAppraisal(appraisal, fights.Spent()))
}

// surveyPurpose is that of the Lab which measures value. Another Lab of it draws the same trials.
const surveyPurpose = "assess"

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
