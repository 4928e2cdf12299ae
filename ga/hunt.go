package ga

import (
	"context"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
)

// HuntPlan sizes a hunt. Every count must be at least 1.
type HuntPlan struct {
	Generations int
	// Survivors is how many lineups a generation keeps, and breeds from.
	Survivors int
	// Trial is the fights of a new lineup. Those that do well get more.
	Trial int
	// Confirm is the fights behind each record that is returned.
	Confirm int
}

// Check returns an error unless the plan can be followed.
func (p HuntPlan) Check() error {
	if min(p.Generations, p.Survivors, p.Trial, p.Confirm) < 1 {
		return fault.Inputf("every count of a search by fights must be at least 1, but they are %+v", p)
	}
	return nil
}

// Cost returns the most fights that a hunt from some number of lineups takes.
func (p HuntPlan) Cost(starts int) int {
	contest := func(holders, newcomers int) (cost int) {
		fights := p.Trial
		for ; newcomers > p.Survivors; fights *= 2 {
			cost, newcomers = cost+newcomers*fights, max(p.Survivors, newcomers/2)
		}
		return cost + (holders+newcomers)*max(p.Trial, fights/2)
	}
	return contest(0, starts) + p.Generations*contest(p.Survivors, broodSize*p.Survivors) + p.Survivors*p.Confirm
}

// Hunt evolves the lineups that do best against the target, from some legal ones, of which there
// must be one. It returns up to plan.Survivors, varied as by Varied, with records of fresh fights:
// the most wins first, and of equal ones that with the most health left. Unless progress is
// nil, it is called after each generation.
func (a *Arena) Hunt(ctx context.Context, starts []game.Lineup, plan HuntPlan, progress func()) ([]Contender, error) {
	if err := plan.Check(); err != nil {
		return nil, err
	}
	survivors, err := a.contest(ctx, nil, distinct(a.enter(starts)), plan)
	for generation := 0; err == nil && generation < plan.Generations; generation++ {
		var children []Contender
		for _, parent := range survivors {
			children = append(children, a.brood(parent.Lineup)...)
		}
		if survivors, err = a.contest(ctx, survivors, children, plan); progress != nil {
			progress()
		}
	}
	if err != nil {
		return nil, err
	}
	// The records that chose them flatter them.
	survivors, err = a.Measure(ctx, lineupsOf(survivors), plan.Confirm)
	slices.SortStableFunc(survivors, ByWins)
	return survivors, err
}

// Screen returns the plan.Survivors of some lineups that a hunt would start from, best first.
func (a *Arena) Screen(ctx context.Context, lineups []game.Lineup, plan HuntPlan) ([]game.Lineup, error) {
	survivors, err := a.contest(ctx, nil, distinct(a.enter(lineups)), plan)
	return lineupsOf(survivors), err
}

// distinct drops the repeats of a lineup, which would get the same record and crowd out the others.
func distinct(all []Contender) []Contender {
	var seen game.Set
	return slices.DeleteFunc(all, func(c Contender) bool { return !seen.Add(c.Lineup) })
}

// contest returns the next survivors, by successive halving: the newcomers
// fight, and the better half fight twice as much, until few enough are left to
// be compared with the holders. Those keep their records, so luck wears off.
func (a *Arena) contest(ctx context.Context, holders, newcomers []Contender, plan HuntPlan) ([]Contender, error) {
	if len(newcomers) == 0 {
		return holders, nil
	}
	fights := plan.Trial
	for ; len(newcomers) > plan.Survivors; fights *= 2 {
		if err := a.challenge(ctx, fights, newcomers); err != nil {
			return nil, err
		}
		slices.SortStableFunc(newcomers, byPromise)
		newcomers = newcomers[:max(plan.Survivors, len(newcomers)/2)]
	}
	field := slices.Concat(holders, newcomers)
	if err := a.challenge(ctx, max(plan.Trial, fights/2), field); err != nil {
		return nil, err
	}
	slices.SortStableFunc(field, byPromise)
	return varied(field, plan.Survivors), nil
}

// varied applies Varied to contenders, who are given best first.
func varied(field []Contender, top int) (chosen []Contender) {
	finds := make([]Find, len(field))
	for place, c := range field {
		finds[place] = Find{Lineup: c.Lineup, Fitness: float64(-place)}
	}
	for _, find := range Varied(finds, top) {
		chosen = append(chosen, field[int(-find.Fitness)])
	}
	return chosen
}

func lineupsOf(all []Contender) []game.Lineup {
	lineups := make([]game.Lineup, len(all))
	for i := range all {
		lineups[i] = all[i].Lineup
	}
	return lineups
}
