package analysis

import (
	"cmp"
	"context"
	"slices"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/stat"
)

// Drift is the change in an archetype's win rate against its level's field, with both left as they were.
type Drift struct {
	Level game.Level
	Name  string
	stat.Estimate
}

// Drifts measures what the patch does to each archetype of which a build still exists, on at most a
// third of the precision's fights. The largest change comes first.
func (p *Patch) Drifts(
	ctx context.Context, grounds []Ground, metas []Meta, precision Precision,
) (drifts []Drift, err error) {
	const leastPairs, mostPairs, shareOfFights = 8, 2000, 3
	archetypes := 0
	for _, m := range metas {
		archetypes += len(m.Archetypes)
	}
	pairs := min(max(precision.withDefaults().Fights/shareOfFights/2/max(archetypes, 1), leastPairs), mostPairs)
	p.lab.start("Fighting the archetypes", archetypes)
	for _, m := range metas {
		var field game.Mix
		if at := slices.IndexFunc(grounds, func(g Ground) bool { return g.Level == m.Level }); at >= 0 {
			field, _ = p.twinMixes(EitherWay(p.Before, grounds[at].Boards))
		}
		for i, a := range m.Archetypes {
			if builds, _ := p.twinMixes(a.Builds); builds != nil && field != nil {
				r := rng.New(p.lab.levelSeed("drift", m.Level), uint64(i))
				gain, err := p.gain(ctx, p.drawn(builds, pairs, &r), p.drawn(field, pairs, &r), &r)
				if err != nil {
					return nil, err
				}
				drifts = append(drifts, Drift{m.Level, a.Name, gain.Estimate()})
			}
			p.lab.advance(1)
		}
	}
	slices.SortStableFunc(drifts, func(a, b Drift) int { return cmp.Compare(b.Size(), a.Size()) })
	return drifts, nil
}

// drawn returns count lineups of a mix by their shares, in no order.
func (p *Patch) drawn(mix game.Mix, count int, r *rng.Stream) (drawn []twin) {
	twins := p.twins(mix.Lineups())
	for _, at := range mix.Spread(count, r.Float64()) {
		drawn = append(drawn, twins[at])
	}
	rng.Shuffle(r, drawn)
	return drawn
}

// gain returns how far the patch raises the score of some lineups, each against the opponent of its index and
// on one seed in both games. A pair of fights that no change reaches would end alike, and is not fought.
func (p *Patch) gain(ctx context.Context, lineups, opponents []twin, r *rng.Stream) (stat.Measure, error) {
	var mean stat.Mean
	var matches []battle.Match
	for i := range lineups {
		if lineups[i].reached || opponents[i].reached {
			matches = append(matches, battle.Match{Lineup: int32(i), Opponent: int32(i), Seed: r.Uint64()})
		} else {
			mean.Add(0, 1)
		}
	}
	if matches == nil {
		return stat.Measure{}, nil
	}
	before, after := battle.Batch{Matches: matches}, battle.Batch{Matches: matches}
	before.Lineups, after.Lineups = sides(lineups)
	before.Opponents, after.Opponents = sides(opponents)
	was, err := battle.Decide(ctx, p.lab.Judge, before)
	if err != nil {
		return stat.Measure{}, err
	}
	now, err := battle.Decide(ctx, p.judge, after)
	for i := range now {
		mean.Add(now[i].Result.Score()-was[i].Result.Score(), 1)
	}
	return mean.Measure(1), err
}
