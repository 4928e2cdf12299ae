package analysis

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/lineuplab/muster/analysis/internal/equilibrium"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

// leastShare is that below which a build counts as unplayed.
const leastShare = 0.004

// League is some builds, and how they have done against one another.
type League struct {
	Builds []game.Lineup
	// Records[i][j], for j < i, is that of build i against build j.
	Records [][]Record
}

// Record sums up one side of some fights, of which there may be none yet. A draw is half a win.
type Record struct {
	Wins   float64
	Fights int
}

// only returns the league of the builds that have some indexes, in rising order.
func (g League) only(kept []int) League {
	part := League{make([]game.Lineup, len(kept)), make([][]Record, len(kept))}
	for at, i := range kept {
		part.Builds[at] = g.Builds[i]
		for _, j := range kept[:at] {
			part.Records[at] = append(part.Records[at], g.Records[i][j])
		}
	}
	return part
}

// where returns the league of the builds that pass a test.
func (g League) where(passes func(game.Lineup) bool) League {
	var kept []int
	for i, build := range g.Builds {
		if passes(build) {
			kept = append(kept, i)
		}
	}
	return g.only(kept)
}

// known returns the share of the league's pairs that have fought.
func (g League) known() float64 {
	records := slices.Concat(g.Records...)
	pairs := max(len(records), 1)
	return float64(len(slices.DeleteFunc(records, func(r Record) bool { return r.Fights == 0 }))) / float64(pairs)
}

// join adds a build that has yet to fight.
func (g *League) join(build game.Lineup) {
	g.Builds, g.Records = append(g.Builds, build), append(g.Records, make([]Record, len(g.Records)))
}

// league is a League that is being played: its builds change, and all fight one another.
type league struct {
	League
	lab    *Lab
	random rng.Stream
	// admitted holds the same builds.
	admitted game.Set
	// shares is the softened equilibrium as of the last solve.
	shares []float64
}

// reset takes other builds and records. The league must then be solved again.
func (g *league) reset(to League) {
	g.League, g.admitted, g.shares = to, *game.NewSet(to.Builds...), nil
}

// admit adds those of some lineups that the league lacks. One that was relegated may come back,
// since it may beat a later equilibrium.
func (g *league) admit(lineups ...game.Lineup) {
	for _, lineup := range lineups {
		if g.admitted.Add(lineup) {
			g.join(lineup)
		}
	}
}

// solve brings every pair up to the given number of fights, and finds the equilibrium.
// Every other fight of a pair has one side mirrored.
func (g *league) solve(ctx context.Context, fights int) error {
	batch := eitherWayBatch(g.lab.Game, g.Builds)
	for i, row := range g.Records {
		for j, r := range row {
			for fight := r.Fights; fight < fights; fight++ {
				match := battle.Match{Lineup: int32(i), Opponent: int32(2*j + fight%2), Seed: g.random.Uint64()}
				batch.Matches = append(batch.Matches, match)
			}
		}
	}
	if batch.Matches != nil {
		outcomes, err := battle.Decide(ctx, g.lab.Judge, batch)
		if err != nil {
			return err
		}
		for i, match := range batch.Matches {
			r := &g.Records[match.Lineup][match.Opponent/2]
			r.Wins, r.Fights = r.Wins+outcomes[i].Result.Score(), r.Fights+1
		}
	}
	g.shares = g.soften(g.rate)
	return nil
}

// eitherWayBatch returns one with no matches. Opponent 2j is build j, and the next is its mirror image.
func eitherWayBatch(g *game.Game, builds []game.Lineup) battle.Batch {
	batch := battle.Batch{Lineups: builds}
	for _, build := range builds {
		batch.Opponents = append(batch.Opponents, build, battle.Mirror(g, build))
	}
	return batch
}

// soften returns the equilibrium of some win rates, without the shares that count as none.
func (g *league) soften(rate func(i, j int) float64) []float64 {
	shares, kept := g.table(rate).Soften(temperature), 0.0
	least := min(leastShare, slices.Max(shares))
	for i, share := range shares {
		if share < least {
			shares[i] = 0
		}
		kept += shares[i]
	}
	for i := range shares {
		shares[i] /= kept
	}
	return shares
}

func (g *league) table(rate func(i, j int) float64) equilibrium.Table {
	table := equilibrium.NewTable(len(g.Builds))
	for i := range g.Builds {
		for j := range i {
			won := float32(rate(i, j))
			table.Row(i)[j], table.Row(j)[i] = won, 1-won
		}
		table.Row(i)[i] = 0.5
	}
	return table
}

// winRate returns that of one lineup against another.
func (g *league) winRate(i, j int) WinRate {
	if i < j {
		return g.winRate(j, i).reversed()
	}
	r := g.Records[i][j]
	return WinRate{r.Wins / float64(r.Fights), r.Fights}
}

func (g *league) rate(i, j int) float64 { return g.winRate(i, j).Rate }

// ranking returns the indexes of the lineups by their win rate against the equilibrium, best first.
// That is also the order of their shares.
func (g *league) ranking() []int {
	rates := g.table(g.rate).Against(g.shares)
	order := make([]int, len(rates))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Or(cmp.Compare(g.shares[b], g.shares[a]), cmp.Compare(rates[b], rates[a]))
	})
	return order
}

// leaders returns the best lineups, varied as by ga.Varied: a build's near twins gain from its climb too.
func (g *league) leaders(count int) (leaders []game.Lineup) {
	var finds []ga.Find
	for place, i := range g.ranking() {
		finds = append(finds, ga.Find{Lineup: g.Builds[i], Fitness: float64(-place)})
	}
	for _, find := range ga.Varied(finds, count) {
		leaders = append(leaders, find.Lineup)
	}
	return leaders
}

// keep relegates all but the best lineups. The league must then be solved again.
func (g *league) keep(count int) {
	kept := g.ranking()[:min(count, len(g.Builds))]
	slices.Sort(kept)
	g.reset(g.only(kept))
}

// played returns the equilibrium, the most played first.
func (g *league) played() game.Mix {
	return slices.DeleteFunc(mixOf(g.Builds, g.shares), func(b game.Build) bool { return b.Share == 0 })
}

// member is a lineup of a league, with its share within some group.
type member struct {
	index int
	share float64
}

// between returns the win rate of one group against another that has none of
// its members. The fights are the effective number: that of an unweighted
// series which would be as precise.
func (g *league) between(ours, theirs []member) WinRate {
	rate, variance := 0.0, 0.0
	for _, a := range ours {
		for _, b := range theirs {
			w, weight := g.winRate(a.index, b.index), a.share*b.share
			rate += weight * w.Rate
			variance += weight * weight / float64(w.Fights)
		}
	}
	return WinRate{min(rate, 1), int(math.Round(1 / variance))}
}
