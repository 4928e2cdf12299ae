package analysis

import (
	"cmp"
	"context"
	"slices"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/stat"
)

// DefaultChanges is the most knobs that a plan turns, unless told otherwise.
const DefaultChanges = 7

// Planner proposes the changes that bring outliers back among their peers.
type Planner struct {
	Lab   *Lab
	Scene Scene
	// Boards is how many fights each setting of a knob is tried on.
	Boards int
	// MostChanges bounds the number of knobs that are turned. Default: DefaultChanges.
	MostChanges int
	// OnlyOutliers keeps it from also moving what is in band, for the sake of the meta.
	OnlyOutliers bool
	// Limits may be nil.
	Limits Limits
	// Precedent may be nil.
	Precedent *Precedent
	// Judge returns a judge of the lab's game with overrides. Default: the built-in engine.
	Judge func(patched *game.Game, overrides []string) (battle.Judge, error)
}

// PlanCost returns about how many fights a plan of some changes takes, on some number of boards.
func PlanCost(changes, boards int) int {
	const benchesForChange = 16
	return changes * benchesForChange * boards
}

// Plan is a patch that is meant to mend a game.
type Plan struct {
	// Turns has the most important first.
	Turns []Turn
	// Taken lists what it took on: outliers, for some of which no free knob may have helped, and
	// anything in band that it moves for the sake of the meta.
	Taken []Part
	// Cut is for the caller to set, if the fights ran out before the search ended.
	Cut bool
}

// Turn is a change to one knob, for the sake of one outlier.
type Turn struct {
	Part
	// For a cost or a star, the knob is one of all its pieces, and has the values of the typical one.
	Old, New game.Knob
	// Set is the override that makes the change.
	Set string
	// Shift is how far it moved the outlier's value, on top of any earlier turn of the same outlier.
	Shift stat.Measure
}

// Overrides returns the plan as overrides of its game.
func (p *Plan) Overrides() (overrides []string) {
	for _, turn := range p.Turns {
		overrides = append(overrides, turn.Set)
	}
	return overrides
}

// TurnsOf returns the turns that are for one outlier.
func (p *Plan) TurnsOf(part Part) (turns []Turn) {
	for _, turn := range p.Turns {
		if turn.Part == part {
			turns = append(turns, turn)
		}
	}
	return turns
}

// Plan proposes changes for some outliers of the verdicts, which come the most important first. For each of
// its aims it turns the most telling knob just far enough, and another only if that one reaches its
// limit. With an error, it returns the changes that it had settled.
func (p Planner) Plan(ctx context.Context, verdicts Verdicts, outliers []Ruling) (*Plan, error) {
	plan := new(Plan)
	if err := p.Lab.ready(); err != nil {
		return plan, err
	}
	grounds := p.Scene.Grounds(p.Lab.Game)
	if len(grounds) == 0 || p.Boards < 1 {
		return plan, fault.Inputf("a plan needs a ground and a board, but has %d and %d", len(grounds), p.Boards)
	}
	p.MostChanges = cmp.Or(p.MostChanges, DefaultChanges)
	p.Lab.start("Choosing what to change", p.MostChanges)
	aims, err := p.aims(ctx, verdicts, outliers, grounds)
	if err != nil {
		return plan, err
	}
	s := p.Lab.newSurvey(newRoster(p.Lab.Game), grounds, p.Lab.seed("plan"))
	for _, r := range verdicts.Rulings {
		if r.Value > grossExcess {
			s.aside = append(s.aside, r.Part)
		}
	}
	turned := map[string]bool{} // By path.
	// An aim that no knob helps uses no change, and yet takes fights.
	for _, a := range aims[:min(len(aims), 2*p.MostChanges)] {
		if len(plan.Turns) == p.MostChanges {
			break
		}
		t := &turner{Planner: p, aim: a, band: verdicts.Band, turned: turned}
		turns, err := t.repair(ctx, s, p.MostChanges-len(plan.Turns))
		if turns != nil || err == nil && verdicts.Of(a.whole()).Verdict != OK {
			plan.Taken, plan.Turns = append(plan.Taken, a.whole()), append(plan.Turns, turns...)
		}
		if err != nil {
			return plan, err
		}
		p.Lab.advance(len(turns))
	}
	return plan, nil
}

// aims steers by the meta where it can, and then takes the outliers that are left. A meta says
// nothing of the game without a gross outlier, so with one of those the outliers are all there is.
func (p Planner) aims(ctx context.Context, verdicts Verdicts, outliers []Ruling, grounds []Ground) ([]aim, error) {
	plain := plainAims(outliers, verdicts.Band)
	if len(p.Scene.Metas) == 0 || !p.Lab.Model.HasMatchups() || len(outliers) == 0 ||
		slices.ContainsFunc(outliers, func(r Ruling) bool { return r.Size() > grossExcess }) {
		return plain, nil
	}
	s := p.Lab.newSteering(verdicts, grounds, p.Scene.Metas)
	s.addLevers(outliers, !p.OnlyOutliers)
	aims, err := s.steer(ctx, outliers, p.MostChanges)
	for _, a := range plain {
		if !slices.ContainsFunc(aims, func(taken aim) bool { return taken.whole() == a.whole() }) {
			aims = append(aims, a)
		}
	}
	return aims, err
}

// version returns the lab's game with some overrides, and its judge. If the game does not allow them, it
// gives an input error.
func (p Planner) version(overrides []string) (*game.Game, battle.Judge, error) {
	before := p.Lab.Game
	after, err := game.Parse(before.Name, before.Resolved(), game.Options{Overrides: overrides, Origin: before.Origin})
	if err != nil {
		return nil, nil, err
	} else if p.Judge == nil {
		return after, battle.NewEngine(after, p.Lab.Workers), nil
	}
	judge, err := p.Judge(after, overrides)
	return after, judge, err
}
