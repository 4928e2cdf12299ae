package advisor

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

const (
	// DefaultBudget is how long RecommendAgainst takes unless told otherwise.
	DefaultBudget = 200 * time.Millisecond
	// FightingBudget is the least in which it fights, if the model has learned matchups.
	FightingBudget = 20 * time.Millisecond
)

// The shape of a search for counters.
const (
	firstFights   = 4  // For each contender of a race; doubled as they are halved.
	arrangements  = 16 // Tried in each round.
	confirmFights = 200
	// searchShare of the budget goes to searching, and the rest to confirming.
	searchShare = 0.8
)

// Scouting is an opponent to beat, and how hard to try.
type Scouting struct {
	Opponent game.Lineup
	// Budget is about the most time to take; zero means DefaultBudget. If there are
	// fights at all, the boards are raced once and confirmed, which takes about a thousand.
	Budget time.Duration
	// Rounds, unless zero, limits the rounds of the search for cells. If they end
	// within the budget, the same Seed gives the same result.
	Rounds int
	Seed   uint64
}

// Counter is an option that was held against an opponent. Every unit of its
// lineup names a cell.
type Counter struct {
	Option
	// WinRate is measured in Fights fights, on seeds that played no part in choosing it.
	// With no fights it is the model's prediction, which sees no cells.
	WinRate float64
	Fights  int
}

// Predicted reports whether the win rate comes from the model, and not from fights.
func (c Counter) Predicted() bool { return c.Fights == 0 }

func sortCounters(counters []Counter) {
	slices.SortStableFunc(counters, func(a, b Counter) int { return cmp.Compare(b.WinRate, a.WinRate) })
}

// WouldFight reports whether RecommendAgainst fights, given a judge and a Scouting.Budget.
// It cannot if the judge is nil. A budget under FightingBudget is too short, but a model
// that has not learned matchups knows too little of an opponent, and overruns it.
func (a *Advisor) WouldFight(judge battle.Judge, budget time.Duration) bool {
	return judge != nil && (cmp.Or(budget, DefaultBudget) >= FightingBudget || !a.model.HasMatchups())
}

// RecommendAgainst is Recommend, and also fills in the advice's Counters to an opponent:
// by fights if WouldFight, and otherwise from the model. Bad input gives a *FieldError.
func (a *Advisor) RecommendAgainst(
	ctx context.Context, judge battle.Judge, s State, top int, scouting Scouting,
) (advice Advice, err error) {
	deadline := time.Now().Add(time.Duration(searchShare * float64(cmp.Or(scouting.Budget, DefaultBudget))))
	if err := s.check(a.game); err != nil {
		return Advice{}, err
	}
	if err := a.game.Check(scouting.Opponent); err != nil {
		return Advice{}, &FieldError{"against", err}
	}
	se := a.newSearch(&s, s.owned(a.game))
	defer a.release(se)
	advice = se.advise(&s, top)
	options := se.contenders(&s, scouting.Opponent)
	if !a.WouldFight(judge, scouting.Budget) {
		advice.Counters = a.predictCounters(&s, options, scouting.Opponent)
		return advice, nil
	}
	advice.Counters, err = a.fightCounters(ctx, judge, &s, options, scouting, deadline)
	return advice, err
}

// predictCounters returns the contender that the model favours, and the strongest.
func (a *Advisor) predictCounters(s *State, options []Option, opponent game.Lineup) []Counter {
	counters := make([]Counter, min(len(options), 2))
	for i := range counters {
		counters[i] = Counter{Option: options[i], WinRate: a.model.Matchup(options[i].Lineup, opponent)}
		counters[i].Reason = reason(a.game, s.Board, options[i])
	}
	if len(counters) == 1 || !a.model.HasMatchups() || counters[1].WinRate <= counters[0].WinRate {
		return counters[:1]
	}
	sortCounters(counters)
	return counters
}

// fightCounters races the contenders, and searches the winner's cells until a deadline.
func (a *Advisor) fightCounters(
	ctx context.Context, judge battle.Judge, s *State, options []Option, scouting Scouting, deadline time.Time,
) ([]Counter, error) {
	d := duel{game: a.game, judge: judge, opponent: scouting.Opponent, random: rng.New(scouting.Seed)}
	lineups := make([]game.Lineup, len(options))
	for i := range options {
		lineups[i] = options[i].Lineup
	}
	winner, err := d.race(ctx, lineups)
	if err != nil {
		return nil, err
	}
	best := options[winner]
	rounds := cmp.Or(scouting.Rounds, math.MaxInt)
	for round := 0; round < rounds && time.Now().Before(deadline) && len(best.Lineup.Units) > 0; round++ {
		if best.Lineup, err = d.rearrange(ctx, best.Lineup); err != nil {
			return nil, err
		}
	}
	best.Reason = reason(a.game, s.Board, best)
	counters := []Counter{{Option: best}}
	if usual := options[0]; a.game.Format(usual.Lineup) != a.game.Format(best.Lineup) {
		usual.Reason = reason(a.game, s.Board, usual)
		if winner == 0 {
			counters[0].Reason += ", in other cells"
		}
		counters = append(counters, Counter{Option: usual})
	}
	return counters, d.confirm(ctx, counters)
}
