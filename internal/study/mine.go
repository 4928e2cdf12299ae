package study

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/study/store"
	"github.com/lineuplab/muster/model"
)

// Query says which lineups to mine.
type Query struct {
	game.Constraints
	Top int
	// Bag holds the items to hand out. If it is nil, they are the usual ones.
	Bag *[]game.ItemID
	// Teacher chooses the model to search with. It may be empty.
	Teacher Teacher
	// Against, unless nil, is a lineup to beat, in place of the pool.
	Against *game.Lineup
	// Fights is the most to spend. Zero means the study's budget, if it has one.
	Fights int
}

// spareFinds is the fewest lineups, beyond those asked for, that fights choose among.
const spareFinds = 5

// Mine returns the best lineups that meet a query: the strongest or, if it is
// against a lineup, those that beat it most often.
func (s *Study) Mine(ctx context.Context, q Query) ([]Evaluation, error) {
	if q.Against != nil && s.Game.HistoryOnly {
		return nil, fault.Inputf("%s has no combat numbers, and only fights can find counters; leave out --against", s.Game.Name)
	}
	all, err := s.models()
	if err != nil {
		return nil, err
	}
	m, err := all.of(q.Teacher)
	if err != nil {
		return nil, err
	}
	bag, err := s.bag(q)
	if err != nil {
		return nil, err
	}
	judge := s.judge
	defer func() { s.judge = judge }()
	q.Fights = cmp.Or(q.Fights, s.settings.Fights)
	s.judge = &countingJudge{judge: judge, fought: new(int), most: q.Fights}
	search := s.strongest
	if q.Against != nil {
		search = s.counters
	}
	evaluations, err := search(ctx, q, bag, all, m)
	if errors.As(err, new(*ga.ConstraintError)) {
		return nil, fault.Input(err)
	} else if errors.Is(err, errSpent) {
		return nil, fault.Inputf("a budget of %s fights is too small for this search; give more with --fights, or ask for fewer lineups with --top", report.Count(q.Fights))
	} else if err != nil {
		return nil, err
	}
	if q.Size > s.Game.TeamSize {
		s.noteOversized()
	}
	if left := len(bag) - evaluations[0].Lineup.ItemCount(); left > 0 && q.Bag != nil {
		s.progress.Notice(fmt.Sprintf("items left in the bag, since no unit of the best lineup has room or use for them: %d", left))
	}
	return evaluations, nil
}

// strongest searches with a model. The network that learned from fights
// proposes more than were asked for, and fights decide. Any other model's finds
// keep its order, since fights are not what it predicts.
func (s *Study) strongest(ctx context.Context, q Query, bag []game.ItemID, all models, m *model.Model) ([]Evaluation, error) {
	return s.shortlist(ctx, m, q.Constraints, ga.Options{Top: q.Top, Items: bag}, m == all.fights, func(lineups []game.Lineup) ([]Evaluation, error) {
		return s.evaluate(ctx, all, lineups, all.fights != nil)
	})
}

// shortlist mines options.Top lineups and evaluates them. If byFights, it mines a
// few more, and keeps those that are strongest in simulation.
func (s *Study) shortlist(ctx context.Context, m *model.Model, c game.Constraints, options ga.Options, byFights bool, evaluate func([]game.Lineup) ([]Evaluation, error)) ([]Evaluation, error) {
	top := options.Top
	if byFights {
		options.Top += max(spareFinds, top/2)
	}
	lineups, err := s.mine(ctx, m.Strength, c, options)
	if err != nil {
		return nil, err
	}
	evaluations, err := evaluate(lineups)
	if err == nil && byFights {
		sortBySimulated(evaluations)
	}
	return evaluations[:min(top, len(evaluations))], err
}

// mine is ga.Mine with the study's seed, and without the pieces that the game keeps from mining.
func (s *Study) mine(ctx context.Context, fitness ga.Fitness, c game.Constraints, options ga.Options) ([]game.Lineup, error) {
	result, err := ga.Mine(ctx, s.Game, fitness, s.minable(c), s.search(options, "mine"))
	lineups := make([]game.Lineup, len(result.Finds))
	for i, find := range result.Finds {
		lineups[i] = find.Lineup
	}
	return lineups, err
}

// counters searches by fighting the query's target, with a model as the guide.
func (s *Study) counters(ctx context.Context, q Query, bag []game.ItemID, all models, m *model.Model) ([]Evaluation, error) {
	lab := analysis.Lab{Game: s.Game, Judge: s.judge, Model: m, Seed: s.seed("mine against"), Workers: s.workers, Progress: s.progress}
	plan, err := s.counterPlan(q)
	if err != nil {
		return nil, err
	}
	counters, err := lab.Counters(ctx, *q.Against, s.minable(q.Constraints), bag, plan)
	if err != nil {
		return nil, err
	}
	lineups := make([]game.Lineup, min(q.Top, len(counters)))
	for i := range lineups {
		lineups[i] = counters[i].Lineup
	}
	evaluations, err := s.evaluate(ctx, all, lineups, all.fights != nil)
	for i := range evaluations {
		evaluations[i].Against = &counters[i].WinRate
	}
	return evaluations, err
}

// counterPlan shrinks the search to what is left of the query's budget once its
// finds have fought the pool. A third goes to confirming them.
func (s *Study) counterPlan(q Query) (analysis.CounterPlan, error) {
	const (
		leastConfirm = 20
		// breeding is the most fights that a generation takes for each survivor, and
		// starting the most for each lineup that the search starts from.
		breeding, starting = 128, 32
	)
	plan := analysis.CounterPlan{Generations: 24, Survivors: q.Top + spareFinds, Trial: 4, Confirm: 1000}
	if q.Fights == 0 {
		return plan, nil
	}
	starts := plan.Survivors
	for _, trait := range s.Game.Traits {
		starts += len(trait.Tiers)
	}
	each := (q.Fights - q.Top*s.plan.poolSize - starts*starting) / plan.Survivors
	plan.Confirm = min(plan.Confirm, each/3)
	if plan.Generations = min(plan.Generations, (each-plan.Confirm)/breeding); plan.Generations < 1 || plan.Confirm < leastConfirm {
		return plan, errSpent
	}
	return plan, nil
}

func (s *Study) bag(q Query) ([]game.ItemID, error) {
	switch {
	case q.Bag != nil && len(*q.Bag) > 0 && !s.Game.Mining.Items:
		return nil, fault.Inputf("the study's network has not learned items; make one that has with muster run --items")
	case q.Bag != nil:
		return *q.Bag, nil
	case !s.Game.Mining.Items:
		return nil, nil
	}
	pool, err := s.rows(poolFile)
	if errors.Is(err, store.ErrMissing) { // A study of a user's own labels has none.
		return nil, nil
	}
	bag := s.usualItems(dataset.Lineups(pool), q.Gold)
	if len(bag) > 0 {
		s.progress.Notice(fmt.Sprintf("each lineup gets the %d items that are usual in the pool at this gold; name others with --bag, or none with --bag ''", len(bag)))
	}
	return bag, err
}

// minable adds to some constraints the pieces that the game keeps from mining,
// but for those that they ask for, by name or through a trait.
func (s *Study) minable(c game.Constraints) game.Constraints {
	unasked := slices.DeleteFunc(slices.Clone(s.Game.Mining.Without), func(piece game.PieceID) bool {
		return slices.Contains(c.With, piece) || slices.ContainsFunc(c.Traits, func(t game.TraitCount) bool {
			return slices.Contains(s.Game.Traits[t.Trait].Pieces, piece) && s.Game.MinedPieces(t.Trait) < t.Count
		})
	})
	c.Without = slices.Concat(c.Without, unasked)
	return c
}
