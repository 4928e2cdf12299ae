package analysis

import (
	"cmp"
	"context"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/stat"
)

// Drift is the change in an archetype's win rate against the pool, with its
// builds played in their shares and left as they were.
type Drift struct {
	Level game.Level
	Name  string
	stat.Estimate
}

// Drifts measures what the patch does to each archetype of which a build still
// exists, on a third of the precision's fights. The largest change comes first.
func (p *Patch) Drifts(ctx context.Context, metas []Meta, precision Precision) ([]Drift, error) {
	const leastDraws, mostDraws, shareOfFights = 4, 128, 3
	precision = precision.withDefaults()
	var drifts []Drift
	var builds [][]game.Build
	for _, meta := range metas {
		for _, a := range meta.Archetypes {
			left := slices.DeleteFunc(slices.Clone(a.Builds), func(b game.Build) bool {
				_, exists := p.twin(b.Lineup)
				return !exists
			})
			if len(left) > 0 {
				drifts, builds = append(drifts, Drift{Level: meta.Level, Name: a.Name}), append(builds, left)
			}
		}
	}
	means, budget := make([]stat.Mean, len(drifts)), precision.Fights/shareOfFights
	drawsEach := min(max(budget/(2*pairsEach*max(len(drifts), 1)), leastDraws), mostDraws)
	p.lab.start("Fighting the archetypes", budget)
	for round, fought := uint64(0), 0; round < mostRounds && fought <= budget; round++ {
		var twins []twin
		var owners []int
		for i := range drifts {
			if round == 0 || drifts[i].HalfWidth() > precision.Within {
				twins = append(twins, p.played(builds[i], drawsEach, p.lab.seed("builds", round, uint64(i)))...)
				owners = append(owners, i)
			}
		}
		if twins == nil {
			break
		}
		gains, fights, err := p.gains(ctx, twins, p.lab.seed("archetype fights", round))
		if err != nil {
			return nil, err
		}
		for i, gain := range gains {
			means[owners[i/drawsEach]].Add(gain, 1)
		}
		for _, i := range owners {
			drifts[i].Estimate = means[i].Measure(p.resolution()).Estimate()
		}
		fought += fights
		p.lab.advance(fights)
	}
	slices.SortStableFunc(drifts, func(a, b Drift) int { return cmp.Compare(b.Size(), a.Size()) })
	return drifts, nil
}

// played draws count of the builds, each in proportion to its share.
func (p *Patch) played(builds []game.Build, count int, seed uint64) []twin {
	total := 0.0
	for _, b := range builds {
		total += b.Share
	}
	r, twins := rng.New(seed), make([]twin, count)
	for i := range twins {
		at, left := 0, float64(r.Float64()*total)-builds[0].Share
		for left >= 0 && at+1 < len(builds) {
			at++
			left -= builds[at].Share
		}
		twins[i], _ = p.twin(builds[at].Lineup)
	}
	return twins
}
