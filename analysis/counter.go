package analysis

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/rng"
)

// Counter is a lineup that was mined to beat a target, with its win rate
// against that target on seeds that the search never saw.
type Counter struct {
	Lineup game.Lineup
	WinRate
}

// CounterPlan sizes a search for counters. Every count must be at least 1.
type CounterPlan struct {
	Generations int
	// Survivors is how many lineups a generation keeps, and breeds from.
	Survivors int
	// Trial is the fights of a new lineup. Those that do well get more.
	Trial int
	// Confirm is the fights behind each win rate that is returned.
	Confirm int
}

func (p CounterPlan) check() error {
	if min(p.Generations, p.Survivors, p.Trial, p.Confirm) < 1 {
		return fault.Inputf("every count of a search for counters must be at least 1, but they are %+v", p)
	}
	return nil
}

// broodSize is how many children a survivor has in each generation.
const broodSize = 8

// Counters returns the lineups that do best against a target, within some
// constraints and with a bag of items to hand out. There are up to
// plan.Survivors, varied as by ga.Varied. The highest win rate comes first, and
// of equal ones that with the most health left. Impossible constraints give a
// *ga.ConstraintError.
func (l *Lab) Counters(
	ctx context.Context, target game.Lineup, c game.Constraints, bag []game.ItemID, plan CounterPlan,
) ([]Counter, error) {
	if err := cmp.Or(plan.check(), l.Game.Check(target)); err != nil {
		return nil, err
	}
	starts, err := l.strongLineups(ctx, c, bag, plan.Survivors)
	if err != nil {
		return nil, err
	}
	l.start("Searching for counters", plan.Generations)
	return l.newHunt(mix{{target, 1}}, c, plan, l.seed("counters")).run(ctx, starts, func() { l.advance(1) })
}

// strongLineups mines lineups for a hunt to start from: the top strongest
// against the pool, and one for each tier of a trait that the constraints allow.
func (l *Lab) strongLineups(
	ctx context.Context, c game.Constraints, bag []game.ItemID, top int,
) (lineups []game.Lineup, err error) {
	mine := func(c game.Constraints, restarts, top int) error {
		result, err := ga.Mine(ctx, l.Game, l.Model.Strength, c, ga.Options{
			Seed: l.seed("counter starts", uint64(len(lineups))), Workers: l.Workers,
			Population: 16, Generations: 20, Restarts: restarts, Top: top, Items: bag,
		})
		for _, find := range result.Finds {
			lineups = append(lineups, find.Lineup)
		}
		return err
	}
	if err := mine(c, 8, top); err != nil {
		return nil, err
	}
	for id, trait := range l.Game.Traits {
		for _, count := range trait.Tiers {
			forced := c
			forced.Traits = append(slices.Clip(c.Traits), game.TraitCount{Trait: game.TraitID(id), Count: count})
			if err := mine(forced, 1, 1); err != nil && !errors.As(err, new(*ga.ConstraintError)) {
				return nil, err
			}
		}
	}
	return lineups, nil
}

// hunt evolves lineups on their fights against a target. The network knows only
// strength against the pool, so it serves to choose which changes are worth a
// fight, and the fights choose among those.
type hunt struct {
	lab     *Lab
	target  mix
	plan    CounterPlan
	breeder *breeder
	random  rng.Stream
}

func (l *Lab) newHunt(target mix, c game.Constraints, plan CounterPlan, seed uint64) *hunt {
	breeder := newBreeder(l.Game, l.Model.Strength, c, rng.Derive(seed, rng.Key("breed")))
	return &hunt{l, target, plan, breeder, rng.New(seed)}
}

// run hunts from legal lineups, of which there must be one, and confirms the
// survivors. It calls progress after each generation.
func (h *hunt) run(ctx context.Context, starts []game.Lineup, progress func()) ([]Counter, error) {
	var field []contender
	for _, lineup := range starts {
		if h.breeder.meet(lineup) {
			field = append(field, contender{lineup: lineup})
		}
	}
	survivors, err := h.contest(ctx, nil, field)
	if err != nil {
		return nil, err
	}
	for range h.plan.Generations {
		var children []contender
		for _, parent := range survivors {
			for range broodSize {
				if child, ok := h.breeder.child(parent.lineup); ok {
					children = append(children, contender{lineup: child})
				}
			}
		}
		if survivors, err = h.contest(ctx, survivors, children); err != nil {
			return nil, err
		}
		progress()
	}
	return h.confirm(ctx, survivors)
}

// contest returns the next survivors, by successive halving: the newcomers
// fight, and the better half fight twice as much, until few enough are left to
// be compared with the holders. Those keep their records, so luck wears off.
func (h *hunt) contest(ctx context.Context, holders, newcomers []contender) ([]contender, error) {
	if len(newcomers) == 0 {
		return holders, nil
	}
	fights := h.plan.Trial
	for ; len(newcomers) > h.plan.Survivors; fights *= 2 {
		if err := h.lab.challenge(ctx, newcomers, h.target, fights, h.random.Uint64()); err != nil {
			return nil, err
		}
		slices.SortStableFunc(newcomers, byPromise)
		newcomers = newcomers[:max(h.plan.Survivors, len(newcomers)/2)]
	}
	field := slices.Concat(holders, newcomers)
	if err := h.lab.challenge(ctx, field, h.target, max(h.plan.Trial, fights/2), h.random.Uint64()); err != nil {
		return nil, err
	}
	slices.SortStableFunc(field, byPromise)
	return varied(field, h.plan.Survivors), nil
}

// confirm has contenders fight afresh, since the records that chose them flatter them.
func (h *hunt) confirm(ctx context.Context, field []contender) ([]Counter, error) {
	for i := range field {
		field[i].record = record{}
	}
	if err := h.lab.challenge(ctx, field, h.target, h.plan.Confirm, h.random.Uint64()); err != nil {
		return nil, err
	}
	slices.SortStableFunc(field, func(a, b contender) int {
		return cmp.Or(cmp.Compare(b.wins, a.wins), cmp.Compare(b.margin, a.margin))
	})
	counters := make([]Counter, len(field))
	for i, c := range field {
		counters[i] = Counter{c.lineup, c.winRate()}
	}
	return counters, nil
}

// byPromise puts the better record first. It counts the health margin beside
// the wins, since that shows progress even while every fight is lost, or won.
func byPromise(a, b contender) int {
	return cmp.Compare((b.wins+b.margin)/float64(b.fights), (a.wins+a.margin)/float64(a.fights))
}

// varied applies ga.Varied to contenders, who are given best first.
func varied(field []contender, top int) []contender {
	finds := make([]ga.Find, len(field))
	for place, c := range field {
		finds[place] = ga.Find{Lineup: c.lineup, Fitness: float64(-place)}
	}
	var chosen []contender
	for _, find := range ga.Varied(finds, top) {
		chosen = append(chosen, field[int(-find.Fitness)])
	}
	return chosen
}
