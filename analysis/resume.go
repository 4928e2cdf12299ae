package analysis

import (
	"context"

	"github.com/lineuplab/muster/game"
)

// How a season goes on after a patch.

const (
	// A meta whose turnover is at most leastTurnover keeps its check, but for one in recheckOneIn,
	// so that small moves cannot add up unseen.
	leastTurnover, recheckOneIn = 0.05, 5
	// upheaval is the turnover past which a league's builds have to climb anew.
	upheaval = 0.2
)

// resume goes on with the league of the field's earlier meta. Its builds have climbed
// already, so one short round will do, unless the patch has overturned them.
func (s *season) resume(ctx context.Context, field Field) error {
	s.league.reset(field.Before.League.where(s.allows))
	s.found(field.Solved)
	if err := s.solve(ctx, roughFights); err != nil {
		return err
	}
	if played := field.Before.Mix(); len(played) == 0 || turnover(s.lab.Game, played, s.league.played()) <= upheaval {
		s.plan.Rounds, s.plan.Climbers, s.plan.Generations = 1, (s.plan.Climbers+2)/3, (s.plan.Generations+2)/3
	}
	for range s.plan.Rounds {
		if err := s.round(ctx); err != nil {
			return err
		}
	}
	if kept, err := s.keepCheck(ctx, field.Before); kept || err != nil {
		return err
	}
	return s.settle(ctx)
}

// keepCheck reports whether the equilibrium is still much as it was, and stands against the
// challenger that was then found. If so, that challenger's new win rate is the last response.
func (s *season) keepCheck(ctx context.Context, before *Meta) (bool, error) {
	if before.Responses == nil || s.random.IntN(recheckOneIn) == 0 {
		return false, nil
	}
	challenger := before.Challenger().Lineup
	if err := s.solve(ctx, s.plan.Fights); err != nil {
		return false, err
	}
	if challenger.Units == nil || !s.allows(challenger) ||
		turnover(s.lab.Game, before.Mix(), s.league.played()) > leastTurnover {
		return false, nil
	}
	counters, err := s.measure(ctx, s.arena(), nil, []game.Lineup{challenger})
	if err != nil || counters[0].gains(s.plan.Margin) {
		return false, err
	}
	s.responses = append(s.responses, counters[0])
	return true, nil
}
