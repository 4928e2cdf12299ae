package analysis

import (
	"context"
	"math"
	"slices"
	"sort"

	gonumstat "gonum.org/v1/gonum/stat"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/stat"
)

// contrast is a lineup that has something, and lineups of the same gold that lack it.
type contrast struct {
	with    game.Lineup
	without []game.Lineup
}

// lead is how much more often the lineups with something win.
type lead struct {
	// Error allows for the luck of the fights alone.
	stat.Measure
	pairs int
	// spread is the standard error that also allows for the choice of lineups.
	spread float64
}

// fightContrasts has both sides of the contrasts meet the same opponents on the
// same seeds, which spares most of their luck. It plays about pairs pairs of fights.
func (l *Lab) fightContrasts(
	ctx context.Context, contrasts []contrast, opponents stretch, pairs int, seed uint64,
) (lead, error) {
	each, r := max(2, pairs/len(contrasts)), rng.New(seed)
	batch := battle.Batch{Opponents: l.Pool}
	for _, c := range contrasts {
		first, turn := int32(len(batch.Lineups)), r.IntN(len(c.without))
		batch.Lineups = append(append(batch.Lineups, c.with), c.without...)
		matches := make([]battle.Match, 2*each)
		weakest, count := opponents(c)
		for i := range each {
			opponent := weakest + (i*count+r.IntN(count))/each
			matches[i] = battle.Match{Lineup: first, Opponent: int32(opponent), Seed: r.Uint64()}
			matches[each+i] = matches[i]
			matches[each+i].Lineup += int32(1 + (turn+i)%len(c.without))
		}
		batch.Matches = append(batch.Matches, matches...)
	}
	outcomes, err := l.Judge.Judge(ctx, batch)
	if err != nil {
		return lead{}, err
	}
	means, differences, variance := make([]float64, len(contrasts)), make([]float64, each), 0.0
	for i := range means {
		for j := range differences {
			differences[j] = outcomes[2*i*each+j].Result.Score() - outcomes[(2*i+1)*each+j].Result.Score()
		}
		mean, within := gonumstat.MeanVariance(differences, nil)
		means[i], variance = mean, variance+within/float64(each)
	}
	n := float64(len(means))
	measure := stat.Measure{Value: gonumstat.Mean(means, nil), Error: math.Sqrt(variance) / n}
	result := lead{Measure: measure, pairs: each * len(contrasts)}
	result.spread = result.Error
	if n > 1 {
		result.spread = max(result.Error, gonumstat.StdDev(means, nil)/math.Sqrt(n))
	}
	return result, nil
}

// stretch chooses a contrast's opponents: count lineups of the pool, from index weakest up.
type stretch func(contrast) (weakest, count int)

func (l *Lab) everyone(contrast) (weakest, count int) { return 0, len(l.Pool) }

// equals is the stretch of the pool that is nearest in strength to a
// contrast. A change decides few fights against the rest, whatever its size.
func (l *Lab) equals(c contrast) (weakest, count int) {
	const share = 10
	strength := (l.Model.Strength(c.with) + l.Model.Strength(c.without[0])) / 2
	middle := sort.Search(len(l.Pool), func(i int) bool { return l.Model.Strength(l.Pool[i]) >= strength })
	count = max(1, len(l.Pool)/share)
	return min(max(middle-count/2, 0), len(l.Pool)-count), count
}

// replacing returns a contrast of a lineup against itself with one of the units at
// some places swapped for its standIns. Surplus makes up the counts of the traits
// that leave with it, but for that of dropped.
func (l *Lab) replacing(home game.Lineup, places []int, dropped *game.TraitID, r *rng.Stream) (c contrast, ok bool) {
	const most = 12
	g := l.Game
	c.with = home
	for _, at := range places {
		old := home.Units[at]
		var others []game.PieceID
		for id, piece := range g.Pieces {
			newcomer := game.Unit{Piece: game.PieceID(id), Items: old.Items}
			if piece.MaxStar >= int(old.Star) && l.mined(newcomer.Piece) &&
				!home.Has(newcomer.Piece) && (dropped == nil || !g.HasTrait(&newcomer, *dropped)) {
				others = append(others, newcomer.Piece)
			}
		}
		for _, units := range standIns(g, old, others, r) {
			swapped := home.Clone()
			swapped.Units = slices.Replace(swapped.Units, at, at+1, units...)
			c.without = append(c.without, swapped)
		}
	}
	rng.Shuffle(r, c.without)
	c.without = c.without[:min(most, len(c.without))]
	for i := range c.without {
		keepCounts(g, home, &c.without[i], dropped)
		c.without[i].Sort()
	}
	return c, len(c.without) > 0
}

// keepCounts gives swapped the surplus that keeps each of home's active traits
// at its tier. Neither lineup has a surplus before.
func keepCounts(g *game.Game, home game.Lineup, swapped *game.Lineup, dropped *game.TraitID) {
	var counts game.TraitCounts
	g.CountTraits(*swapped, &counts)
	for _, active := range g.ActiveTraits(home) {
		trait, count := &g.Traits[active.Trait], int(counts[active.Trait])
		if count < active.Count && trait.Tier(count) != trait.Tier(active.Count) &&
			(dropped == nil || active.Trait != *dropped) {
			swapped.Surplus = append(swapped.Surplus, game.TraitCount{Trait: active.Trait, Count: active.Count - count})
		}
	}
}
