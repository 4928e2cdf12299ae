package analysis

import (
	"cmp"
	"context"
	"math"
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
	Lab     *Lab
	Grounds []Ground
	// Boards is how many fights each setting of a knob is tried on.
	Boards int
	// MostChanges bounds the number of knobs that are turned. Default: DefaultChanges.
	MostChanges int
	// Limits may be nil.
	Limits Limits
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
	// Taken lists the outliers that it took on. For some, no knob that is free may have helped.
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

// Plan takes some outliers of the verdicts in order, for as long as it has changes to spare. It turns each
// one's most telling knob just far enough, and another only if that one reaches its limit. With an error,
// it returns the changes that it had settled.
func (p Planner) Plan(ctx context.Context, verdicts Verdicts, outliers []Ruling) (*Plan, error) {
	plan := new(Plan)
	if err := p.Lab.ready(); err != nil {
		return plan, err
	} else if len(p.Grounds) == 0 || p.Boards < 1 {
		return plan, fault.Inputf("a plan needs a ground and a board, but has %d and %d", len(p.Grounds), p.Boards)
	}
	p.MostChanges = cmp.Or(p.MostChanges, DefaultChanges)
	p.Lab.start("Trying knobs", p.MostChanges)
	// Outliers that no knob helps use no change, and yet take fights.
	for _, r := range outliers[:min(len(outliers), 2*p.MostChanges)] {
		if len(plan.Turns) == p.MostChanges {
			break
		}
		t, err := p.turner(ctx, verdicts, r)
		if err != nil {
			return plan, err
		}
		turns, err := t.repair(ctx, p.MostChanges-len(plan.Turns))
		if err == nil || turns != nil {
			plan.Taken, plan.Turns = append(plan.Taken, r.Part), append(plan.Turns, turns...)
		}
		if err != nil {
			return plan, err
		}
		p.Lab.advance(len(turns))
	}
	return plan, nil
}

// turner returns one that aims to leave an outlier a quarter of the band from its peers. A remedy that is
// in band over all is turned for the phase, and from the tier, in which its archetype dominates.
func (p Planner) turner(ctx context.Context, verdicts Verdicts, r Ruling) (t *turner, err error) {
	part, excess, grounds := r.Part, r.Value, p.Grounds
	if d := r.Remedies; d != nil && r.Value <= verdicts.Band {
		part, excess = *d.Remedy, d.Excess
		inPhase := slices.DeleteFunc(slices.Clone(grounds), func(g Ground) bool { return g.Phase != d.Phase })
		if len(inPhase) > 0 {
			grounds = inPhase
		}
	}
	s := p.Lab.newSurvey(newRoster(p.Lab.Game), grounds, p.Lab.seed("plan"))
	for _, other := range verdicts.Rulings {
		if other.Value > grossExcess {
			s.aside = append(s.aside, other.Part)
		}
	}
	t = &turner{Planner: p, part: r.Part, band: verdicts.Band, gross: math.Abs(excess) > grossExcess}
	t.aim = math.Copysign(verdicts.Band/4, excess) - excess
	t.dials = s.layout.dialsOf(part, t.gross, p.Limits)
	if t.dials != nil {
		t.bench, err = s.bench(ctx, p.Boards, part)
	}
	return t, err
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
