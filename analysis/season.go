package analysis

import (
	"cmp"
	"context"
	"slices"

	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
)

const (
	// roughFights is how often two builds meet while their league still changes.
	roughFights = 4
	// Of the candidates that the network likes best against a round's equilibrium, one in
	// recruitOneIn joins the league, and that is one for every recruitOneIn builds that climb.
	recruitOneIn = 4
	// responseShare is the share of the check's confirming fights that measures a round's response.
	responseShare = 8
)

// season plays out the meta of one level, by fights.
type season struct {
	*candidates
	plan      MetaPlan
	league    league
	responses []Counter
}

// play leaves the league at the equilibrium that the last response, a check's, has faced.
func (s *season) play(ctx context.Context, field Field) error {
	if before := field.Before; before != nil && before.League.Builds != nil {
		return s.resume(ctx, field)
	}
	s.found(field.Solved)
	if field.Before != nil {
		for _, veteran := range field.Before.Mix().Top(s.plan.Climbers).Lineups() {
			if s.allows(veteran) {
				s.league.admit(veteran)
			}
		}
	}
	for range s.plan.Rounds {
		if err := s.round(ctx); err != nil {
			return err
		}
	}
	return s.settle(ctx)
}

func (s *season) allows(l game.Lineup) bool { return s.lab.Game.Allows(s.limits, l) }

// settle checks the equilibrium until no counter gains more than the margin, or the checks run out.
func (s *season) settle(ctx context.Context) error {
	for check := 1; ; check++ {
		counters, err := s.check(ctx)
		if err != nil || !counters[0].gains(s.plan.Margin) || check == s.plan.Checks {
			return err
		}
		for _, counter := range counters {
			s.league.admit(counter.Lineup)
		}
		if err := s.round(ctx); err != nil {
			return err
		}
	}
}

// found fills up the league from the field: with the best of each of its first archetypes, and
// then with builds by their shares.
func (s *season) found(field game.Mix) {
	lineups := field.Lineups()
	var picks []int
	for _, family := range families(lineups) {
		picks = append(picks, family[0])
	}
	picks = append(picks[:min(len(picks), s.plan.Builds/3)], field.Spread(s.plan.Builds, s.random.Float64())...)
	slices.Sort(picks)
	for _, at := range slices.Compact(picks) {
		if len(s.league.Builds) < s.plan.Builds {
			s.league.admit(s.lab.placed(lineups[at]))
		}
	}
}

// solve relegates the builds that there is no room for, and brings the others up to some fights.
func (s *season) solve(ctx context.Context, fights int) error {
	if err := s.league.solve(ctx, min(roughFights, s.plan.Fights)); err != nil {
		return err
	}
	s.league.keep(s.plan.Builds)
	return s.league.solve(ctx, min(fights, s.plan.Fights))
}

// arena returns one that changes pieces and cells, against the league's equilibrium.
func (s *season) arena() *ga.Arena {
	arena := s.lab.arena(EitherWay(s.lab.Game, s.league.played()), s.random.Uint64())
	arena.Varier = s.varier
	return arena
}

// round has the leading builds, and the network's best responses, climb against the
// equilibrium. What they become joins the league.
func (s *season) round(ctx context.Context) error {
	defer s.lab.advance(1)
	if err := s.solve(ctx, roughFights); err != nil {
		return err
	}
	arena, played := s.arena(), s.league.played()
	arena.Guide = s.lab.guide(played)
	climbers, err := s.recruits(ctx, arena, played.Lineups())
	if err != nil {
		return err
	}
	climbers = append(climbers, s.league.leaders(s.plan.Climbers-len(climbers))...)
	if climbers, err = arena.Climb(ctx, climbers, s.plan.Generations); err != nil {
		return err
	}
	s.league.admit(climbers...)
	best, err := arena.Screen(ctx, climbers, ga.HuntPlan{Survivors: 1, Trial: s.plan.Check.Trial})
	if err != nil {
		return err
	}
	response, err := arena.Measure(ctx, best, 1+s.plan.Check.Confirm/responseShare)
	s.responses = append(s.responses, countersOf(response)...)
	return err
}

// recruits returns the best by fights of the candidates that the network likes best,
// each in the formation of its archetype. No candidate is tried twice.
func (s *season) recruits(ctx context.Context, arena *ga.Arena, played []game.Lineup) ([]game.Lineup, error) {
	wanted := s.plan.Climbers / recruitOneIn
	var hopefuls []game.Lineup
	var tried game.Set
	for _, lineup := range fittest(s.lineups, arena.Guide, recruitOneIn*wanted) {
		tried.Add(lineup)
		hopefuls = append(hopefuls, standLike(s.lab.Game, lineup, played))
	}
	s.lineups = slices.DeleteFunc(s.lineups, tried.Has)
	return arena.Screen(ctx, hopefuls, ga.HuntPlan{Survivors: wanted, Trial: 2 * s.plan.Check.Trial})
}

// check firms up the equilibrium, and hunts for its best response over pieces and cells. It
// uses fights alone, since the network cannot find its own blind spots.
func (s *season) check(ctx context.Context) ([]Counter, error) {
	if err := s.solve(ctx, s.plan.Fights); err != nil {
		return nil, err
	}
	arena := s.arena()
	found, err := arena.Hunt(ctx, s.league.Builds, s.plan.Check, nil)
	if err != nil {
		return nil, err
	}
	counters, err := s.measure(ctx, arena, found, nil)
	if err == nil {
		s.responses = append(s.responses, counters[0])
	}
	return counters, err
}

// measure adds to some contenders the records of more lineups, and returns them all with the best first. Those
// include the league's own best, which gains a little too, and which a hunt may lose sight of.
func (s *season) measure(
	ctx context.Context, arena *ga.Arena, found []ga.Contender, more []game.Lineup,
) ([]Counter, error) {
	measured, err := arena.Measure(ctx, append(more, s.league.leaders(1)...), s.plan.Check.Confirm)
	counters := countersOf(append(found, measured...))
	slices.SortStableFunc(counters, func(a, b Counter) int { return cmp.Compare(b.Rate, a.Rate) })
	return counters, err
}

// Cost returns the most fights that the meta of one level takes.
func (p MetaPlan) Cost() int {
	pairs := func(builds int) int { return builds * (builds - 1) / 2 }
	screen := func(survivors, trial, lineups int) int {
		return ga.HuntPlan{Survivors: max(survivors, 1), Trial: trial}.Cost(lineups)
	}
	joining := (pairs(p.Builds+p.Climbers+p.Check.Survivors) - pairs(p.Builds)) * roughFights
	round := joining + p.Climbers*p.Generations*ga.ClimbCost + 1 + p.Check.Confirm/responseShare +
		screen(p.Climbers/recruitOneIn, 2*p.Check.Trial, p.Climbers) + screen(1, p.Check.Trial, p.Climbers)
	check := pairs(p.Builds)*p.Fights + p.Check.Cost(p.Builds) + p.Check.Confirm
	return pairs(p.Builds+p.Climbers)*roughFights + (p.Rounds+p.Checks-1)*round + p.Checks*check
}
