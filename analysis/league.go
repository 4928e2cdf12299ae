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

// league is a changing set of builds that have all fought one another.
type league struct {
	lab     *Lab
	random  rng.Stream
	lineups []game.Lineup
	// admitted holds the same lineups.
	admitted game.Set
	// records[i][j], for j < i, is that of lineup i against lineup j.
	records [][]record
	// shares is the softened equilibrium as of the last solve.
	shares []float64
}

// record sums up one side of some fights.
type record struct {
	wins   float64
	fights int
}

// admit adds those of some lineups that the league lacks. One that was relegated may come back,
// since it may beat a later equilibrium.
func (g *league) admit(lineups ...game.Lineup) {
	for _, lineup := range lineups {
		if g.admitted.Add(lineup) {
			g.lineups, g.records = append(g.lineups, lineup), append(g.records, make([]record, len(g.records)))
		}
	}
}

// solve brings every pair up to the given number of fights, and finds the equilibrium.
// Every other fight of a pair has one side mirrored.
func (g *league) solve(ctx context.Context, fights int) error {
	batch := battle.Batch{Lineups: g.lineups}
	for _, lineup := range g.lineups {
		batch.Opponents = append(batch.Opponents, lineup, battle.Mirror(g.lab.Game, lineup))
	}
	for i, row := range g.records {
		for j, r := range row {
			for fight := r.fights; fight < fights; fight++ {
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
			r := &g.records[match.Lineup][match.Opponent/2]
			r.wins, r.fights = r.wins+outcomes[i].Result.Score(), r.fights+1
		}
	}
	g.shares = g.soften(g.rate)
	return nil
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
	table := equilibrium.NewTable(len(g.lineups))
	for i := range g.lineups {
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
	r := g.records[i][j]
	return WinRate{r.wins / float64(r.fights), r.fights}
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
		finds = append(finds, ga.Find{Lineup: g.lineups[i], Fitness: float64(-place)})
	}
	for _, find := range ga.Varied(finds, count) {
		leaders = append(leaders, find.Lineup)
	}
	return leaders
}

// keep relegates all but the best lineups. The league must then be solved again.
func (g *league) keep(count int) {
	kept := g.ranking()[:min(count, len(g.lineups))]
	slices.Sort(kept)
	lineups, records := make([]game.Lineup, len(kept)), make([][]record, len(kept))
	for at, i := range kept {
		lineups[at] = g.lineups[i]
		for _, j := range kept[:at] {
			records[at] = append(records[at], g.records[i][j])
		}
	}
	g.lineups, g.admitted, g.records, g.shares = lineups, *game.NewSet(lineups...), records, nil
}

// played returns the equilibrium, the most played first.
func (g *league) played() game.Mix {
	return slices.DeleteFunc(mixOf(g.lineups, g.shares), func(b game.Build) bool { return b.Share == 0 })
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
