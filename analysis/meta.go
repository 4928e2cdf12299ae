package analysis

import (
	"cmp"
	"context"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/parallel"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/stat"
)

// MetaPlan sizes the study of a meta. Every count must be at least 1.
type MetaPlan struct {
	// Archetypes is how many of the sweep's strongest archetypes a level starts with.
	Archetypes int
	// Rounds is the most searches for best responses at a level.
	Rounds int
	// Margin is the gain over an even win rate that a best response must pass.
	Margin float64
	// Fights is how often any two lineups of the result meet.
	Fights int
	// Search is that of most rounds. Check is a larger one, for the last round
	// and for the round after a Search finds no gain. Only a Check ends a level.
	Search, Check CounterPlan
}

func (p MetaPlan) check() error {
	if min(p.Archetypes, p.Rounds, p.Fights) < 1 || !(p.Margin >= 0 && p.Margin <= 0.5) {
		return fault.Inputf(
			"every count of a meta's plan must be at least 1, and its margin from 0 to 0.5, but they are %+v",
			p)
	}
	return cmp.Or(p.Search.check(), p.Check.check())
}

// roughness is how many times fewer fights serve for matchups that only steer a Search.
const roughness = 8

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
	// against that round's equilibrium. The last is against the one above.
	Responses []Counter
	// Margin is that of the plan.
	Margin float64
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
// against the equilibrium. If one does, the rounds ran out.
func (m *Meta) Settled() bool { return !m.Challenger().gains(m.Margin) }

func (c Counter) gains(margin float64) bool { return c.Rate > 0.5+margin }

// Metas returns the meta of each level that has finds. With an error, it returns
// those that it had finished.
//
// It is the double oracle method. The best of each archetype of the finds fight
// one another, and their equilibrium is solved. Lineups that are mined to beat
// that equilibrium join them, and so on until none does by more than the margin.
func (l *Lab) Metas(ctx context.Context, finds []Find, plan MetaPlan) ([]Meta, error) {
	if err := plan.check(); err != nil {
		return nil, err
	}
	levels := l.Game.Mining.Levels
	metas := make([]Meta, len(levels))
	l.start("Playing out the meta", len(levels)*plan.Rounds)
	err := parallel.For(ctx, max(l.Together, 1), len(levels), func(_, i int) error {
		mined := l.minedAt(levels[i], finds)
		if mined == nil || slices.Contains(levels[:i], levels[i]) {
			return nil
		}
		meta, err := l.meta(ctx, levels[i], mined, plan)
		if err == nil {
			metas[i] = meta
			l.advance(plan.Rounds - len(meta.Responses))
		}
		return err
	})
	return slices.DeleteFunc(metas, func(m Meta) bool { return m.Responses == nil }), err
}

// minedAt returns a level's distinct, legal finds. They are in order of the
// least strength that their fights leave likely, so that luck counts for little.
func (l *Lab) minedAt(level game.Level, finds []Find) (lineups []game.Lineup) {
	floor := func(f Find) float64 { return f.Simulated.Estimate().Low }
	for _, find := range slices.SortedStableFunc(slices.Values(finds), func(a, b Find) int {
		return cmp.Or(cmp.Compare(floor(b), floor(a)), cmp.Compare(b.Prediction(), a.Prediction()))
	}) {
		if find.Level == level && l.Game.Check(find.Lineup) == nil && l.Game.Allows(l.constraints(level), find.Lineup) {
			lineups = appendNew(lineups, find.Lineup)
		}
	}
	return lineups
}

func (l *Lab) meta(ctx context.Context, level game.Level, mined []game.Lineup, plan MetaPlan) (Meta, error) {
	league := &league{lab: l, seed: l.levelSeed("league", level)}
	groups := families(mined)
	for _, group := range groups[:min(plan.Archetypes, len(groups))] {
		league.admit(mined[group[0]])
	}
	league.founders = len(league.lineups)

	responses, err := l.respond(ctx, league, level, mined, plan)
	if err != nil {
		return Meta{}, err
	}
	meta := Meta{Level: level, Responses: responses, Margin: plan.Margin}
	meta.Archetypes, meta.Matchups = league.archetypes()
	l.nameArchetypes(meta.Archetypes)
	for _, lineup := range mined {
		at := slices.IndexFunc(meta.Archetypes, func(a Archetype) bool { return akin(a.Builds[0].Lineup, lineup) })
		if at >= 0 {
			meta.Archetypes[at].Mined++
		}
	}
	return meta, meta.estimate(ctx, l.Workers, l.levelSeed("redraw", level))
}

// respond adds best responses to a league, and returns the best of each round.
// It leaves the league at the equilibrium that the last round faced.
func (l *Lab) respond(
	ctx context.Context, league *league, level game.Level, mined []game.Lineup, plan MetaPlan,
) (responses []Counter, err error) {
	for round, quiet := 1, false; ; round++ {
		if err := league.solve(ctx, (plan.Fights+roughness-1)/roughness); err != nil {
			return nil, err
		}
		search, checking := plan.Search, quiet || round == plan.Rounds
		if checking {
			search = plan.Check
			if err := league.firm(ctx, plan.Fights); err != nil {
				return nil, err
			}
		}
		seed := rng.Derive(l.levelSeed("response", level), uint64(round))
		hunt := l.newHunt(league.equilibrium(), l.constraints(level), search, seed)
		counters, err := hunt.run(ctx, slices.Concat(league.lineups, mined), func() {})
		if err != nil {
			return nil, err
		}
		l.advance(1)
		responses, quiet = append(responses, counters[0]), !counters[0].gains(plan.Margin)
		if checking && quiet || round == plan.Rounds {
			return responses, nil
		}
		for _, counter := range counters {
			if counter.gains(plan.Margin) {
				league.admit(counter.Lineup)
			}
		}
	}
}

func (l *Lab) levelSeed(purpose string, level game.Level) uint64 {
	return l.seed(purpose, uint64(level.Size), uint64(level.Gold))
}
