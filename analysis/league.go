package analysis

import (
	"context"
	"math"
	"slices"

	"github.com/lineuplab/muster/analysis/internal/equilibrium"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

// league is a growing set of lineups that have all fought one another.
type league struct {
	lab     *Lab
	seed    uint64
	lineups []game.Lineup
	// founders is how many of the first lineups stand for the sweep's archetypes.
	founders int
	// records[i][j], for j < i, is that of lineup i against lineup j.
	records [][]record
	// shares is the equilibrium as of the last solve.
	shares []float64
}

// admit adds a lineup, unless the league has it.
func (g *league) admit(lineup game.Lineup) {
	if g.lineups = appendNew(g.lineups, lineup); len(g.lineups) > len(g.records) {
		g.records = append(g.records, make([]record, len(g.records)))
	}
}

// appendNew appends a mined lineup to a list that lacks it.
func appendNew(lineups []game.Lineup, lineup game.Lineup) []game.Lineup {
	units := unitsOf(lineup)
	if slices.ContainsFunc(lineups, func(l game.Lineup) bool { return unitsOf(l) == units }) {
		return lineups
	}
	return append(lineups, lineup)
}

// featured reports whether a lineup is one that the results show.
func (g *league) featured(i int) bool { return i < g.founders || g.shares[i] > 0 }

// solve brings every pair up to the given number of fights, and finds the equilibrium.
func (g *league) solve(ctx context.Context, fights int) error {
	_, err := g.topUp(ctx, fights, func(int) bool { return true })
	if err == nil {
		g.shares, err = equilibrium.Solve(g.rates())
	}
	return err
}

// firm brings every pair of featured lineups up to the given fights. That moves
// the equilibrium and may feature others, so it goes on until none is short.
func (g *league) firm(ctx context.Context, fights int) error {
	for {
		fought, err := g.topUp(ctx, fights, g.featured)
		if err != nil || !fought {
			return err
		}
		if g.shares, err = equilibrium.Solve(g.rates()); err != nil {
			return err
		}
	}
}

// topUp brings each pair of chosen lineups up to the given fights, and reports
// whether any was short.
func (g *league) topUp(ctx context.Context, fights int, chosen func(int) bool) (bool, error) {
	batch := battle.Batch{Lineups: g.lineups, Opponents: g.lineups}
	for i, row := range g.records {
		for j, r := range row {
			for fight := r.fights; fight < fights && chosen(i) && chosen(j); fight++ {
				seed := rng.Derive(g.seed, uint64(i), uint64(j), uint64(fight))
				batch.Matches = append(batch.Matches, battle.Match{Lineup: int32(i), Opponent: int32(j), Seed: seed})
			}
		}
	}
	if batch.Matches == nil {
		return false, nil
	}
	return true, g.lab.play(ctx, batch, func(m battle.Match) *record { return &g.records[m.Lineup][m.Opponent] })
}

// winRate returns that of one lineup against another.
func (g *league) winRate(i, j int) WinRate {
	if i < j {
		return g.winRate(j, i).reversed()
	}
	return g.records[i][j].winRate()
}

func (g *league) rates() [][]float64 {
	return crossTable(len(g.lineups), 0.5, func(i, j int) (float64, float64) {
		rate := g.winRate(i, j).Rate
		return rate, 1 - rate
	})
}

// crossTable returns a square table. For each j < i, pair gives the cells [i][j] and [j][i].
func crossTable[T any](size int, diagonal T, pair func(i, j int) (T, T)) [][]T {
	table := make([][]T, size)
	for i := range table {
		table[i] = make([]T, size)
		for j := range i {
			table[i][j], table[j][i] = pair(i, j)
		}
		table[i][i] = diagonal
	}
	return table
}

// equilibrium returns the lineups that are played, with their shares.
func (g *league) equilibrium() (played mix) {
	for i, share := range g.shares {
		if share > 0 {
			played = append(played, Build{g.lineups[i], share})
		}
	}
	return played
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
