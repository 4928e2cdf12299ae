package analysis

import (
	"context"
	"math"
	"slices"

	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/stat"
)

// Glance is the meta of one level after a patch, as far as a few fights can tell.
type Glance struct {
	// Meta keeps the names of the archetypes before the patch, and has their check.
	Meta
	// Moved is unset if chance explains all that the fights showed. Meta is then as it was.
	Moved bool
}

const (
	// A change of leastUpset in any value is worth a search for builds that the league lacks.
	leastUpset = 0.02
	// hopefulsEach is how many such builds each source puts forward.
	hopefulsEach = 12
)

var upstartHunt = ga.HuntPlan{Generations: 2, Survivors: 3, Trial: 6, Confirm: 200}

// Glance finds the meta of a level after the patch, in few fights and without training. The league of the
// meta before it has a rematch. If any of the patch's deltas is large, a short hunt adds builds to it.
// The meta has no archetypes if the patch leaves no known lineup of the level.
func (p *Patch) Glance(ctx context.Context, before *Meta, field Field, deltas []Delta) (Glance, error) {
	lab := *p.lab
	lab.Game, lab.Judge, lab.Seed, lab.Pool = p.After, p.judge, p.lab.seed("glance"), p.Carried(p.lab.Pool)
	if !lab.Model.Suits(p.After) {
		lab.Model = nil
	}
	glance := Glance{Meta: p.carriedMeta(before)}
	c, err := lab.newCandidates("meta", glance.Level)
	if err != nil {
		return Glance{}, err
	}
	builds, twins := p.twinLeague(before, func(l game.Lineup) bool { return p.After.Allows(c.limits, l) })
	if p.Frozen {
		glance.Moved = forgetReached(builds, twins)
	} else if glance.Moved, err = p.replay(ctx, before, builds, twins); err != nil {
		return Glance{}, err
	}
	glance.Moved = glance.Moved || len(twins) < len(before.League.Builds)
	s := season{candidates: c, league: league{lab: &lab, random: rng.New(lab.levelSeed("league", before.Level))}}
	s.league.reset(builds)
	if len(twins) == 0 || slices.ContainsFunc(deltas, Delta.upsets) {
		if err := p.admitUpstarts(ctx, &s, before, field); err != nil {
			return Glance{}, err
		}
	}
	if glance.Moved = glance.Moved || len(s.league.Builds) > len(twins); !glance.Moved {
		return glance, nil
	}
	return glance, s.league.retell(ctx, &glance.Meta, before.fightsEach())
}

// replay moves the records of a meta's carried league by a rematch. It reports whether
// the win rate of any archetype moves by more than chance explains.
func (p *Patch) replay(ctx context.Context, before *Meta, league League, twins []twin) (moved bool, err error) {
	fights := len(twins) * len(twins) * before.fightsEach() / 3 // Two thirds of those that the league had.
	again, err := p.rematch(ctx, twins, fights, p.lab.levelSeed("rematch", before.Level))
	if err != nil {
		return false, err
	}
	again.apply(league)
	return slices.ContainsFunc(before.Archetypes, func(a Archetype) bool {
		return again.drift(a.Builds, before.Mix()).Among(len(before.Archetypes)).ExcludesZero()
	}), nil
}

func (d Delta) upsets() bool { return d.Added() || d.Moved && d.Size() > leastUpset }

// fightsEach returns how often any two builds of the meta's league have met.
func (m *Meta) fightsEach() int {
	if records := m.League.Records; len(records) > 1 {
		return records[1][0].Fights
	}
	return 2 * roughFights
}

// admitUpstarts hunts from builds that the patch may have made good, and admits those that beat the league. One that
// beat the meta before it too stays out: the study's search merely missed it, and it would pass for the patch's doing.
func (p *Patch) admitUpstarts(ctx context.Context, s *season, before *Meta, field Field) error {
	lab := s.lab
	s.admit(p.Carried(field.Solved.Lineups())...)
	if len(s.league.Builds) == 0 { // The patch has ruled out every build, so the field founds another league.
		s.admit(lab.Pool...)
		for _, l := range s.lineups[:min(len(s.lineups), hopefulsEach)] {
			s.league.admit(lab.placed(l))
		}
	}
	if len(s.league.Builds) == 0 {
		return nil
	} else if err := s.league.solve(ctx, before.fightsEach()); err != nil {
		return err
	}
	hopefuls := p.hopefuls(s)
	if hopefuls == nil {
		return nil
	}
	found, err := s.arena().Hunt(ctx, hopefuls, upstartHunt, nil)
	if err != nil {
		return err
	}
	earlier := p.lab.arena(EitherWay(p.Before, before.Mix()), s.random.Uint64())
	for _, upstart := range countersOf(found) {
		if !upstart.gains(math.Sqrt(0.25 / float64(upstart.Fights))) { // By a standard error.
			continue
		}
		if was, existed := p.back.Carry(upstart.Lineup); existed && !p.Frozen {
			measured, err := earlier.Measure(ctx, []game.Lineup{was}, upstart.Fights)
			if err != nil {
				return err
			} else if countersOf(measured)[0].gains(0) {
				continue
			}
		}
		s.league.admit(upstart.Lineup)
	}
	return nil
}

// hopefuls returns legal lineups that hold what the patch changes: the best of
// the field, and the league's leaders, with a change worked in if they have none.
func (p *Patch) hopefuls(s *season) (hopefuls []game.Lineup) {
	g, leaders := p.After, s.league.leaders(hopefulsEach)
	for _, l := range s.lineups {
		if len(hopefuls) < hopefulsEach && p.Reaches(l) {
			hopefuls = append(hopefuls, standLike(g, l, leaders))
		}
	}
	d, changed := newDealer(newRoster(g), Ground{Level: s.level, Boards: game.EvenMix(leaders...)}), p.minable()
	for _, l := range leaders {
		if !p.Reaches(l) && changed != nil {
			l = d.finish(d.graft(l, rng.Pick(&s.random, changed), &s.random), l, &s.random)
		}
		if p.Reaches(l) && g.Check(l) == nil && g.Allows(s.limits, l) {
			hopefuls = append(hopefuls, l)
		}
	}
	return hopefuls
}

// retell solves the league, and gives a meta its archetypes anew. Those that it had keep their names.
func (g *league) retell(ctx context.Context, m *Meta, fightsEach int) error {
	known := m.Archetypes
	m.Archetypes, m.Matchups, m.Viable, m.League = nil, nil, stat.Estimate{}, g.League
	if len(g.Builds) == 0 {
		return nil
	} else if err := g.solve(ctx, fightsEach); err != nil {
		return err
	}
	members := g.describe(m, g.groups(known, 1))
	g.lab.nameArchetypes(m.Archetypes)
	return g.estimate(ctx, m, members)
}
