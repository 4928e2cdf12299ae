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

// DefaultBudget is how long RecommendAgainst takes unless told otherwise.
const DefaultBudget = 200 * time.Millisecond

// The shape of a search for counters.
const (
	contenders    = 32 // Boards that the model proposes.
	firstFights   = 4  // For each contender of a race; doubled as they are halved.
	arrangements  = 16 // Tried in each round.
	confirmFights = 200
	// searchShare of the budget goes to searching, and the rest to confirming.
	searchShare = 0.8
)

// Scouting is an opponent to beat, and how hard to try.
type Scouting struct {
	Opponent game.Lineup
	// Budget is about the most time to take; zero means DefaultBudget. The boards
	// are always raced once and confirmed, which takes about a thousand fights.
	Budget time.Duration
	// Rounds, unless zero, limits the rounds of the search for cells. If they end
	// within the budget, the same Seed gives the same result.
	Rounds int
	Seed   uint64
}

// Counter is an option that was fought against an opponent. Every unit of its
// lineup names a cell.
type Counter struct {
	Option
	// WinRate is measured in Fights fights, on seeds that played no part in choosing it.
	WinRate float64
	Fights  int
}

// RecommendAgainst is Recommend, and also fights an opponent to fill in the
// advice's Counters. Bad input gives a *FieldError.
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
	advice.Counters, err = a.counters(ctx, judge, &s, se.contenders(&s), scouting, deadline)
	return advice, err
}

// counters races the options, and searches the winner's cells until a deadline.
func (a *Advisor) counters(
	ctx context.Context, judge battle.Judge, s *State, options []Option, scouting Scouting, deadline time.Time,
) ([]Counter, error) {
	d := duel{game: a.game, judge: judge, opponent: scouting.Opponent, random: rng.New(scouting.Seed)}
	lineups := make([]game.Lineup, len(options))
	for i := range options {
		options[i].Lineup = battle.Place(a.game, options[i].Lineup)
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

// contenders returns the strongest boards, without reasons.
func (se *search) contenders(s *State) []Option {
	slices.SortFunc(se.boards, se.compare)
	options := make([]Option, min(contenders, len(se.boards)))
	for i := range options {
		options[i] = se.plan(s, se.boards[i])
	}
	return options
}
