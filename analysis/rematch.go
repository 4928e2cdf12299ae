package analysis

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/stat"
)

// rematch is how far a patch moves the records of a league. Each pair of builds that it reaches fights
// in both versions, on the same new seeds. The records themselves would not do for the earlier version:
// the builds that lead owe some of that to luck, and would seem to lose by any patch.
type rematch struct {
	twins []twin
	pairs []pairShift
}

// pairShift is the change in the win rate of build i against build j.
type pairShift struct {
	i, j int
	stat.Measure
}

// rematch spends about some fights, in both versions together, on a league's builds.
func (p *Patch) rematch(ctx context.Context, twins []twin, fights int, seed uint64) (*rematch, error) {
	const mostEach = 32
	m := &rematch{twins: twins}
	for i := range twins {
		for j := range i {
			if twins[i].reached || twins[j].reached {
				m.pairs = append(m.pairs, pairShift{i: i, j: j})
			}
		}
	}
	if m.pairs == nil {
		return m, nil
	}
	each := min(2*max(1, fights/4/len(m.pairs)), mostEach) // Half of them are mirrored.
	before, after := sides(twins)
	was, errWas := battle.Decide(ctx, p.lab.Judge, m.batch(p.Before, before, each, seed))
	now, errNow := battle.Decide(ctx, p.judge, m.batch(p.After, after, each, seed))
	if err := cmp.Or(errWas, errNow); err != nil {
		return nil, err
	}
	for at := range m.pairs {
		sum, squares := 0.0, 0.0
		for fight := at * each; fight < (at+1)*each; fight++ {
			change := now[fight].Result.Score() - was[fight].Result.Score()
			sum, squares = sum+change, squares+change*change
		}
		m.pairs[at].Measure = stat.Measure{Value: sum / float64(each), Error: math.Sqrt(squares) / float64(each)}
	}
	return m, nil
}

func (m *rematch) batch(g *game.Game, builds []game.Lineup, each int, seed uint64) battle.Batch {
	batch := eitherWayBatch(g, builds)
	for _, pair := range m.pairs {
		for fight := range each {
			match := battle.Match{Lineup: int32(pair.i), Opponent: int32(2*pair.j + fight%2)}
			match.Seed = rng.Derive(seed, uint64(pair.i), uint64(pair.j), uint64(fight))
			batch.Matches = append(batch.Matches, match)
		}
	}
	return batch
}

// apply moves the records of the league by its shifts.
func (m *rematch) apply(league League) {
	for _, pair := range m.pairs {
		r := &league.Records[pair.i][pair.j]
		r.Wins = min(max(r.Wins+pair.Value*float64(r.Fights), 0), float64(r.Fights))
	}
}

// drift returns the change in the win rate of one mix of the earlier game's builds against another.
func (m *rematch) drift(ours, theirs game.Mix) (drift stat.Measure) {
	a, b := m.shares(ours), m.shares(theirs)
	for _, pair := range m.pairs {
		weight := a[pair.i]*b[pair.j] - a[pair.j]*b[pair.i]
		drift = stat.Measure{Value: drift.Value + weight*pair.Value, Error: math.Hypot(drift.Error, weight*pair.Error)}
	}
	return drift
}

// shares returns that of each build in a mix.
func (m *rematch) shares(mix game.Mix) []float64 {
	shares := make([]float64, len(m.twins))
	for _, build := range mix {
		isBuild := func(t twin) bool { return slices.Equal(t.before.Units, build.Lineup.Units) }
		if at := slices.IndexFunc(m.twins, isBuild); at >= 0 {
			shares[at] += build.Share
		}
	}
	return shares
}
