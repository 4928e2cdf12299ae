package study

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/study/setup"
)

// Plan finds the changes that mend the study's outliers, and plays them out on fresh fights.
var Plan = &Stage{
	Name:    "plan",
	Purpose: "Find the changes that mend the outliers, and check them on fresh fights",
	withFights: work{
		needs:  sceneFiles.and(assessFiles),
		makes:  files(planFile, planValuesFile, planArchetypesFile),
		run:    func(s *Study, ctx context.Context) error { return s.plan(ctx, nil) },
		again:  (*Study).planAgain,
		gather: (*Study).gatherPlan,
	},
	fit: func(b *budget) {
		if b.planning = b.planning.within(b.fights/8, analysis.DefaultChanges, b.game); b.assess.Fights == 0 {
			b.planning = planning{}
		}
	},
	cost:     planCost,
	outdated: (*Study).planIsOutdated,
	implied:  true,
}

func planCost(p *preset, g *game.Game) int { return p.planning.cost(analysis.DefaultChanges, g) }

// planning sizes a plan, and its check.
type planning struct {
	// boards is that of an analysis.Planner, and check is the fights that appraise the game under the plan.
	boards, check int
	// sequel finds the meta under the plan, unless it is zero.
	sequel analysis.SequelPlan
}

func (p planning) cost(changes int, g *game.Game) int {
	return analysis.PlanCost(changes, p.boards) + p.checkCost(g)
}

func (p planning) checkCost(g *game.Game) int {
	if p.sequel.Meta.Rounds == 0 {
		return p.check
	}
	return p.check + p.sequel.Cost(len(g.Mining.Levels))
}

// within fits a planning to some fights. The search comes first, then the appraisal, and then the meta.
func (p planning) within(fights, changes int, g *game.Game) planning {
	const leastBoards, leastCheckEach = 30, 50
	fitted := planning{boards: min(p.boards, max(fights/2/analysis.PlanCost(changes, 1), leastBoards))}
	if fitted.cost(changes, g) > fights {
		return planning{boards: fights / analysis.PlanCost(changes, 1)}
	}
	if check := min(p.check, fights-fitted.cost(changes, g)); check >= leastCheckEach*len(g.Pieces) {
		fitted.check = check
	}
	for _, fitted.sequel = range []analysis.SequelPlan{p.sequel, presets[0].planning.sequel, {}} {
		if fitted.check > 0 && fitted.cost(changes, g) <= fights {
			break
		}
	}
	return fitted
}

// SequelPlan returns the size of the search for what is played after a patch. It keeps within the study's
// budget, and has no rounds if that pays for no meta.
func (s *Study) SequelPlan() analysis.SequelPlan {
	if s.Settings.Fights == 0 {
		return s.preset.planning.sequel
	}
	for _, sequel := range []analysis.SequelPlan{s.wholePlanning().sequel, presets[0].planning.sequel} {
		if sequel.Cost(len(s.Game.Mining.Levels)) <= s.Settings.Fights {
			return sequel
		}
	}
	return analysis.SequelPlan{Relabelled: max(1, s.Settings.Fights/40)}
}

// wholePlanning returns that of the study's preset, whatever its budget.
func (s *Study) wholePlanning() planning {
	if whole, err := findPreset(s.Settings.Preset); err == nil {
		return whole.planning
	}
	return s.preset.planning
}

// planAgain has the earlier study's plan for a precedent.
func (s *Study) planAgain(ctx context.Context, e *earlier) error {
	plan, errPlan := e.storedPlan()
	metas, errMetas := read(e.Study, planArchetypesFile, decodeArchetypes)
	if err := cmp.Or(errPlan, errMetas); err != nil {
		return err
	}
	return s.plan(ctx, &analysis.Precedent{Turns: plan.Turns, Metas: e.patch.CarriedMetas(metas)})
}

func (s *Study) plan(ctx context.Context, precedent *analysis.Precedent) error {
	verdicts, err := s.storedVerdicts()
	if err != nil {
		return err
	}
	options := PlanOptions{Fights: s.allow(planCost).Limit, precedent: precedent}
	plan, outcome, fights, err := s.propose(ctx, verdicts, verdicts.Outliers(), s.preset.planning, options)
	if err != nil {
		return err
	}
	return s.putPlan(plan, outcome, verdicts.Band, fights)
}

// storedVerdicts returns those of the study's own band.
func (s *Study) storedVerdicts() (analysis.Verdicts, error) {
	appraisal, errValues := s.Appraisal()
	metas, errMetas := s.Metas()
	if err := cmp.Or(errValues, errMetas); err != nil {
		return analysis.Verdicts{}, err
	}
	return analysis.Rule(s.Game, appraisal.Assessments, metas, s.storedBand()), nil
}

// storedBand returns the study's own band, whatever one command asks for.
func (s *Study) storedBand() float64 { return cmp.Or(s.Folder.Settings().Band, analysis.DefaultBand) }

// PlanOptions are a designer's limits on a plan. The zero value sets none.
type PlanOptions struct {
	MostChanges  int
	Limits       analysis.Limits
	OnlyOutliers bool
	// Fights is the most to spend.
	Fights int

	precedent *analysis.Precedent
}

// Propose makes a plan for some outliers of the study's findings.
// If its fights run out, it returns the best that it has.
func (s *Study) Propose(
	ctx context.Context, f *findings.Study, outliers []analysis.Ruling, options PlanOptions,
) (*findings.Plan, error) {
	size := s.wholePlanning()
	if options.Fights > 0 {
		changes := min(cmp.Or(options.MostChanges, analysis.DefaultChanges), max(1, 2*len(outliers)))
		size = size.within(options.Fights, changes, s.Game)
		size.boards = max(size.boards, 1)
	}
	plan, outcome, fights, err := s.propose(ctx, f.Verdicts, outliers, size, options)
	if err != nil {
		return nil, err
	}
	proposed := findings.NewPlan(f, plan, outcome)
	proposed.Fights = fights
	return proposed, nil
}

func (s *Study) propose(
	ctx context.Context, verdicts analysis.Verdicts, outliers []analysis.Ruling, size planning, options PlanOptions,
) (plan *analysis.Plan, outcome analysis.Outcome, fights int, err error) {
	if len(outliers) == 0 || size.boards == 0 {
		return new(analysis.Plan), outcome, 0, nil
	}
	budget, versions := new(judge.Budget), s.Versions()
	defer versions.Release()
	if options.Fights > 0 { // The search may not eat into its check.
		budget.Limit = max(1, options.Fights-size.checkCost(s.Game))
	}
	lab, errLab := s.Lab("plan", budget)
	scene, errScene := s.Scene(ctx)
	if err := cmp.Or(errLab, errScene); err != nil {
		return nil, outcome, 0, err
	}
	planner := analysis.Planner{
		Lab: lab, Scene: scene, Boards: size.boards, Precedent: options.precedent,
		MostChanges: options.MostChanges, Limits: options.Limits, OnlyOutliers: options.OnlyOutliers,
		Judge: func(planned *game.Game, overrides []string) (battle.Judge, error) {
			version := s.Version()
			version.Game, version.Overrides = planned, slices.Concat(version.Overrides, overrides)
			next := versions.JudgeOf(setup.Version{Version: version})
			return budget.Before(next), next.Open(ctx) // An outside judge may not know every knob.
		},
	}
	if plan, err = planner.Plan(ctx, verdicts, outliers); errors.Is(err, judge.ErrSpent) {
		plan.Cut, err = true, nil
	}
	if budget.Limit = options.Fights; err == nil && plan.Turns != nil && size.check > 0 {
		outcome, err = planner.Check(ctx, plan, size.sequel, size.check)
	}
	return plan, outcome, budget.Spent(), err
}
