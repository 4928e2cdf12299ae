package analysis

import (
	"context"
	"slices"

	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/parallel"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/stat"
)

// MetaPlan sizes the study of a meta. Every count must be at least 1.
type MetaPlan struct {
	// Builds is how many a level's league holds, and Fights how often any two of the result meet.
	Builds, Fights int
	// In each of the Rounds, Climbers builds are improved for Generations.
	Rounds, Climbers, Generations int
	// Check is the search for a lineup that beats the result. If it finds one, that joins the
	// league for another round and another check, up to Checks in all.
	Check  ga.HuntPlan
	Checks int
	// Margin is the gain over an even win rate by which it must beat it.
	Margin float64
	// Archetypes is the fewest that a level shows, as far as its league has them.
	Archetypes int
}

func (p MetaPlan) check() error {
	least := min(p.Builds, p.Fights, p.Rounds, p.Climbers, p.Generations, p.Checks, p.Archetypes)
	if least < 1 || !(p.Margin >= 0 && p.Margin <= 0.5) {
		return fault.Inputf(
			"every count of a meta's plan must be at least 1, and its margin from 0 to 0.5, but they are %+v", p)
	}
	return p.Check.Check()
}

// Meta is what would be played at one level, if every player knew what beats what.
type Meta struct {
	Level game.Level
	// Archetypes are in falling order of share.
	Archetypes []Archetype
	// Matchups[i][j] is the win rate of archetype i against archetype j, over
	// their builds by share. On the diagonal it is a half, of no fights.
	Matchups [][]WinRate
	// Viable is the effective number of archetypes that are played: 1 / Σ share².
	Viable stat.Estimate
	// Responses holds the best response that each round found, with its win rate
	// against that round's equilibrium. The last is the check's, against the one above.
	Responses []Counter
	// Margin is that of the plan.
	Margin float64
	// League holds the builds that it was solved over. It is empty in a study that did not keep them.
	League League
	// Played holds the archetypes that players field most at this level, if history has enough boards.
	Played []Played
}

// MetaAt returns that of a level, or nil if there is none.
func MetaAt(metas []Meta, level game.Level) *Meta {
	if at := slices.IndexFunc(metas, func(m Meta) bool { return m.Level == level }); at >= 0 {
		return &metas[at]
	}
	return nil
}

// Mix returns every build that is played, by its share of the whole, the most played first.
func (m *Meta) Mix() (mix game.Mix) {
	for _, a := range m.Archetypes {
		for _, build := range a.Builds {
			if build.Share *= a.Share.Value; build.Share > 0 {
				mix = append(mix, build)
			}
		}
	}
	return mixOf(mix.Lineups(), mix.Shares())
}

// playedLeague returns a league of the builds that are played, with no records.
func (m *Meta) playedLeague() (league League) {
	for _, build := range m.Mix() {
		league.join(build.Lineup)
	}
	return league
}

// Challenger returns the best lineup that was found against the equilibrium.
func (m *Meta) Challenger() Counter { return m.Responses[len(m.Responses)-1] }

// Names returns the names of some of the archetypes.
func (m *Meta) Names(indexes []int) []string {
	names := make([]string, len(indexes))
	for i, index := range indexes {
		names[i] = m.Archetypes[index].Name
	}
	return names
}

// GainLeft returns how far above a half the challenger wins.
func (m *Meta) GainLeft() stat.Estimate {
	e := m.Challenger().Estimate()
	return stat.Estimate{Value: e.Value - 0.5, Low: e.Low - 0.5, High: e.High - 0.5}
}

// Settled reports whether no lineup that was found gains more than the margin
// against the equilibrium. If one does, the checks ran out.
func (m *Meta) Settled() bool { return !m.Challenger().gains(m.Margin) }

func (c Counter) gains(margin float64) bool { return c.Rate > 0.5+margin }

// Metas returns the meta of each field's level. With an error, it returns those that it had finished.
//
// The network's solution founds a league, whose builds fight one another. Round after round,
// the leading ones and the network's best responses are improved by fights, in pieces and
// cells, against the league's equilibrium. A search by fights alone then checks the result.
// After a patch, the league of the meta before it may go on instead.
func (l *Lab) Metas(ctx context.Context, fields []Field, finds []Find, plan MetaPlan) ([]Meta, error) {
	if err := plan.check(); err != nil {
		return nil, err
	}
	if at := slices.IndexFunc(fields, func(f Field) bool { return len(f.Solved) == 0 }); at >= 0 {
		return nil, fault.Inputf("field %d has no solved lineups to start a meta from", at+1)
	}
	metas := make([]Meta, len(fields))
	l.start("Playing out the meta", len(fields)*(plan.Rounds+plan.Checks-1))
	err := parallel.For(ctx, max(l.Together, 1), len(fields), func(_, i int) error {
		meta, err := l.meta(ctx, fields[i], l.minedAt(fields[i].Level, finds), plan)
		if err == nil {
			metas[i] = meta
		}
		return err
	})
	return slices.DeleteFunc(metas, func(m Meta) bool { return m.Responses == nil }), err
}

// minedAt returns a level's distinct, legal finds.
func (l *Lab) minedAt(level game.Level, finds []Find) (lineups []game.Lineup) {
	var seen game.Set
	limits := l.constraints(level)
	for _, find := range finds {
		if find.Level == level && l.Game.Allows(limits, find.Lineup) && seen.Add(find.Lineup) {
			lineups = append(lineups, find.Lineup)
		}
	}
	return lineups
}

func (l *Lab) meta(ctx context.Context, field Field, mined []game.Lineup, plan MetaPlan) (Meta, error) {
	c, err := l.newCandidates("meta", field.Level)
	if err != nil {
		return Meta{}, err
	}
	c.admit(slices.Concat(field.Solved.Lineups(), mined)...)
	s := season{candidates: c, plan: plan, league: league{lab: l, random: rng.New(l.levelSeed("league", field.Level))}}
	if err := s.play(ctx, field); err != nil {
		return Meta{}, err
	}
	meta := Meta{Level: field.Level, Responses: s.responses, Margin: plan.Margin, League: s.league.League}
	members := s.league.describe(&meta, s.league.groups(nil, plan.Archetypes))
	l.nameArchetypes(meta.Archetypes)
	for _, lineup := range mined {
		at := slices.IndexFunc(meta.Archetypes, func(a Archetype) bool { return akin(a.Builds[0].Lineup, lineup) })
		if at >= 0 {
			meta.Archetypes[at].Mined++
		}
	}
	return meta, s.league.estimate(ctx, &meta, members)
}

func (l *Lab) levelSeed(purpose string, level game.Level) uint64 {
	return l.seed(purpose, uint64(level.Size), uint64(level.Gold))
}
